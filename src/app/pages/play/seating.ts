// Which game an address brings to the table, and which address brings the table's game back.
import { computed, onScopeDispose, type ShallowRef, shallowRef, watch } from 'vue';
import { type LocationQuery, useRoute, useRouter } from 'vue-router';
import { attempt, SpinneretError } from '../../../base/error';
import { dealAt, dealQuery } from '../../../formats/deal-link';
import type { Game } from '../../../game/tree';
import { readVariant } from '../../../rules/spelling';
import { useSettings } from '../../storage/settings';
import { rewriteAddress } from '../../ui/destination';
import { messageOf } from '../../ui/notices';
import { randomGame } from './deals';
import { useTable } from './table';

export type Seating =
  | { readonly state: 'opening' | 'searching' | 'seated' }
  /** The address names a game that this browser does not have. `deal` is its start, if the address gives that. */
  | { readonly state: 'elsewhere'; readonly deal?: Game }
  | { readonly state: 'failed'; readonly cause: string };

export function useSeating(): { seating: ShallowRef<Seating>; seat(choice: Game | string): Promise<void> } {
  const route = useRoute();
  const router = useRouter();
  const table = useTable();
  const { settings } = useSettings();
  const query = computed(() => {
    const { sitting, isSaved } = table;
    // The deal is there too, for a browser that does not have the game.
    return sitting && { ...dealQuery(sitting.cursor.game), ...(isSaved && { id: sitting.slot.id.value }) };
  });
  const seating = shallowRef<Seating>({ state: 'opening' });
  let opening = new AbortController();

  const isTableAddress = (wanted: LocationQuery): boolean => JSON.stringify(wanted) === JSON.stringify(query.value);

  function showAddress(): void {
    if (seating.value.state === 'seated' && !isTableAddress(route.query))
      rewriteAddress(router, '/play', { query: query.value });
  }

  /** Does one piece of seating, and calls off the one before. */
  async function settle(work: (signal: AbortSignal) => Promise<Seating | void>): Promise<void> {
    opening.abort();
    opening = new AbortController();
    const { signal } = opening;
    const outcome = await work(signal).catch((error: unknown): Seating => ({
      state: 'failed',
      cause: messageOf(error),
    }));
    if (signal.aborted) return;
    seating.value = outcome ?? { state: 'seated' };
    showAddress();
  }

  async function open(wanted: LocationQuery, signal: AbortSignal): Promise<Seating | void> {
    const { id, variant, deal } = wanted;
    const wantedVariant = () => (variant ? readVariant(String(variant)) : settings.variant);
    const numbered = () => dealAt(wanted, wantedVariant());
    if (id) {
      if (await table.resume(String(id), signal)) return;
      const start = deal ? attempt(numbered) : undefined;
      return { state: 'elsewhere', deal: start instanceof SpinneretError ? undefined : start };
    }
    if (deal) return table.start(numbered(), signal);
    if (!variant) {
      const isUntouched = table.sitting !== undefined && !table.isSaved;
      if (isUntouched || (await table.resume(table.latest.id, signal))) return;
    }
    if (settings.winnableOnly && !signal.aborted) seating.value = { state: 'searching' };
    const game = await randomGame(wantedVariant(), settings.winnableOnly, signal);
    if (game) await table.start(game, signal);
  }

  function follow(wanted: LocationQuery): void {
    if (route.path !== '/play') return;
    // On arrival a saved game is read afresh, since a review may have added to it.
    if (seating.value.state === 'seated' && isTableAddress(wanted)) return;
    void settle((signal) => open(wanted, signal));
  }

  /** Starts a game, or goes on with the one that has this id. */
  const seat = (choice: Game | string): Promise<void> =>
    settle((signal) => (typeof choice === 'string' ? open({ id: choice }, signal) : table.start(choice, signal)));

  watch(() => route.query, follow, { immediate: true });
  watch(query, showAddress);
  onScopeDispose(() => opening.abort());
  return { seating, seat };
}
