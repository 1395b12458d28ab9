// Which game an address brings to the table, and which address brings the table's game back.
import { computed, type ShallowRef, shallowRef, watch } from 'vue';
import { type LocationQuery, useRoute, useRouter } from 'vue-router';
import { attempt, SpinneretError } from '../../../base/error';
import { dealAt, dealQuery } from '../../../formats/deal-link';
import type { Game } from '../../../game/tree';
import { readVariant } from '../../../rules/spelling';
import { useSettings } from '../../storage/settings';
import { rewriteAddress } from '../../ui/destination';
import { jobOf } from '../../ui/job';
import { messageOf } from '../../ui/notices';
import { randomGame } from './deals';
import { useTable } from './table';

export type TableState =
  | { readonly state: 'opening' | 'searching' | 'open' }
  /** The address names a game that this browser does not have. `deal` is its start, if the address gives that. */
  | { readonly state: 'elsewhere'; readonly deal?: Game }
  | { readonly state: 'failed'; readonly cause: string };

export function useTableAddress(): { status: ShallowRef<TableState>; bring(choice: Game | string): Promise<void> } {
  const route = useRoute();
  const router = useRouter();
  const table = useTable();
  const { settings } = useSettings();
  const query = computed(() => {
    const { currentGame, isSaved } = table;
    // The deal is there too, for a browser that does not have the game.
    return (
      currentGame && { ...dealQuery(currentGame.cursor.game), ...(isSaved && { id: currentGame.writer.id.value }) }
    );
  });
  const status = shallowRef<TableState>({ state: 'opening' });

  const isTableAddress = (wanted: LocationQuery): boolean => JSON.stringify(wanted) === JSON.stringify(query.value);

  function showAddress(): void {
    if (status.value.state === 'open' && !isTableAddress(route.query))
      rewriteAddress(router, '/play', { query: query.value });
  }

  /** Does the work of opening a game, and calls off any that is under way. */
  const { run: settle } = jobOf(async (signal, work: (signal: AbortSignal) => Promise<TableState | void>) => {
    const outcome = await work(signal).catch((error): TableState => ({ state: 'failed', cause: messageOf(error) }));
    if (signal.aborted) return;
    status.value = outcome ?? { state: 'open' };
    showAddress();
  });

  async function open(wanted: LocationQuery, signal: AbortSignal): Promise<TableState | void> {
    const { id, variant, deal } = wanted;
    const wantedVariant = () => (variant ? readVariant(String(variant)) : settings.variant);
    const numbered = () => dealAt(wanted, wantedVariant());
    if (id) {
      if (await table.resume(String(id), signal)) return;
      const start = deal ? attempt(numbered) : undefined;
      return { state: 'elsewhere', deal: start instanceof SpinneretError ? undefined : start };
    }
    if (deal) return table.start(numbered(), signal);
    if (!variant && !table.isOutdated) {
      const isUntouched = table.currentGame !== undefined && !table.isSaved;
      if (isUntouched || (await table.resume(table.latest.id, signal))) return;
    }
    if (settings.winnableOnly && !signal.aborted) status.value = { state: 'searching' };
    const game = await randomGame(wantedVariant(), settings.winnableOnly, signal);
    if (game) await table.start(game, signal);
  }

  function follow(wanted: LocationQuery): void {
    if (route.path !== '/play') return;
    // On arrival a saved game is read afresh, since a review may have added to it.
    if (status.value.state === 'open' && isTableAddress(wanted)) return;
    void settle((signal) => open(wanted, signal));
  }

  /** Starts a game, or goes on with the one that has this id. */
  const bring = (choice: Game | string): Promise<void> =>
    settle((signal) => (typeof choice === 'string' ? open({ id: choice }, signal) : table.start(choice, signal)));

  watch(() => route.query, follow, { immediate: true });
  watch(query, showAddress);
  // A deal that has only been looked at gives way to a newly chosen game.
  watch(
    () => table.isOutdated && !table.isSaved,
    (givesWay) => givesWay && settle((signal) => open({}, signal)),
  );
  return { status, bring };
}
