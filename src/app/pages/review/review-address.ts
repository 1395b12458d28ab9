// The address says where a review is: at which move, on which tab, and at which level. Each follows the other.
import { computed, type Ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Level } from '../../../api/replies';
import { nodeAt, pathOf } from '../../../game/path';
import { rewriteAddress } from '../../ui/destination';
import { type Review, TABS } from './review';

/** Browsers limit how often the address may change, so it follows only once stepping pauses. */
const PAUSE_MS = 300;

export const isReviewPath = (path: string): boolean => path.startsWith('/review');

export function useAddress(review: Review, level: Ref<Level>, id: Ref<string | undefined>): void {
  const route = useRoute();
  const router = useRouter();
  const { cursor } = review;

  /** What is usual is left out. */
  const place = computed(() => ({
    m: cursor.node.ply > 0 ? cursor.owner.read(() => pathOf(cursor.node)) : undefined,
    tab: review.tab === 'note' || review.tab === 'moves' ? undefined : review.tab,
    level: level.value === 'deep' ? 'deep' : undefined,
  }));
  const gameNamed = (): string => JSON.stringify([route.params.name, route.query.g, route.query.id]);
  let ownName = gameNamed();
  /** A review stays on screen for a moment after the address has moved on to another game or page. */
  const isNamed = (): boolean => isReviewPath(route.path) && gameNamed() === ownName;
  let written: typeof place.value | undefined;

  function follow(): void {
    if (id.value && route.query.id === id.value) ownName = gameNamed();
    if (!isNamed()) return;
    const { m, tab, level: wanted } = route.query;
    // The reader may have stepped on since this address was written.
    const isOwn = written !== undefined && m === written.m && tab === written.tab && wanted === written.level;
    written = undefined;
    if (isOwn) return;
    if (m !== place.value.m) cursor.goTo(nodeAt(cursor.game.root, String(m ?? 0)));
    if (tab !== place.value.tab) review.open(TABS.find((name) => name === tab) ?? 'note');
    level.value = wanted === 'deep' ? 'deep' : 'quick';
  }

  function write(): void {
    if (!isNamed()) return;
    written = place.value;
    const game = id.value ? { path: '/review', query: { id: id.value } } : route;
    rewriteAddress(router, route.path, { path: game.path, query: { ...game.query, ...written } });
  }

  watch(() => route.query, follow, { immediate: true });
  watch([id, level], write);
  watch(place, (_now, _before, onCleanup) => {
    const timer = setTimeout(write, PAUSE_MS);
    onCleanup(() => clearTimeout(timer));
  });
}
