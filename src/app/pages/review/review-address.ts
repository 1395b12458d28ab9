// The address says where a review is: at which move, on which tab, and at which level. Each follows the other.
import { computed, type Ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Level } from '../../../api/replies';
import { nodeAt, pathOf } from '../../../game/path';
import { destinationOf, rewriteAddress } from '../../ui/destination';
import { type Review, type Tab, TABS } from './review';

/** Browsers limit how often the address may change, so it follows only once stepping pauses. */
const PAUSE_MS = 300;

export const isReviewPath = (path: string): boolean => path.startsWith('/review');

/** The start needs naming only to tell its board from the summary. */
function moveNamed({ cursor: { node }, hasSummary, showsSummary }: Review): string | undefined {
  return node.parent || (hasSummary && !showsSummary) ? pathOf(node) : undefined;
}

export function useAddress(review: Review, level: Ref<Level>, id: Ref<string | undefined>): void {
  const route = useRoute();
  const router = useRouter();
  const { cursor } = review;

  /** An address opens on the summary, unless it names a move. */
  const usualTab = (m: unknown): Tab => (m === undefined && review.hasSummary ? 'report' : 'note');
  const move = computed(() => cursor.owner.read(() => moveNamed(review)));
  /** What is usual is left out. */
  const place = computed(() => ({
    m: move.value,
    tab: review.tab === usualTab(move.value) ? undefined : review.tab,
    level: level.value === 'deep' ? 'deep' : undefined,
  }));
  const gameNamed = (): string => JSON.stringify([route.params.name, route.query.g, route.query.id]);
  let ownName = gameNamed();
  /** A review stays on screen for a moment after the address has moved on to another game or page. */
  const isNamed = (): boolean => isReviewPath(route.path) && gameNamed() === ownName;
  let written: typeof place.value | undefined;
  let namesSummary = false;

  function follow(): void {
    if (id.value && route.query.id === id.value) ownName = gameNamed();
    if (!isNamed()) return;
    const { m, tab, level: wanted } = route.query;
    // The reader may have stepped on since this address was written.
    const isOwn = written !== undefined && m === written.m && tab === written.tab && wanted === written.level;
    written = undefined;
    if (isOwn) return;
    if (m !== place.value.m) cursor.goTo(nodeAt(cursor.game.root, String(m ?? 0)));
    const named = TABS.find((name) => name === tab) ?? usualTab(m);
    if (named !== review.tab) review.open(named);
    namesSummary = review.tab === 'report';
    level.value = wanted === 'deep' ? 'deep' : 'quick';
  }

  function write(): void {
    if (!isNamed()) return;
    written = place.value;
    const game = id.value ? { path: '/review', query: { id: id.value } } : route;
    const address = { path: game.path, query: { ...game.query, ...written } };
    // The browser's Back button leads from the board or a question to the summary.
    const leavesSummary = namesSummary && review.tab !== 'report' && game.path === destinationOf(router);
    namesSummary = review.tab === 'report';
    if (leavesSummary) void router.push(address);
    else rewriteAddress(router, route.path, address);
  }

  watch(() => route.query, follow, { immediate: true });
  watch([id, level], write);
  watch(place, (_now, _before, onCleanup) => {
    const timer = setTimeout(write, PAUSE_MS);
    onCleanup(() => clearTimeout(timer));
  });
}
