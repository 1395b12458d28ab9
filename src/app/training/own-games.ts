// The digests of the player's own games. They come from stored analyses; the latest games that have none are analysed
// in the background, for as long as a page that wants them is open.
import { computed, type ComputedRef, ref, shallowReactive, watch } from 'vue';
import { VARIANT_IDS } from '../../rules/variant';
import { analysisOf, storedAnalysis } from '../storage/analyses';
import { useLibrary } from '../storage/games/library';
import { type GameRecord, soundGameOf } from '../storage/games/record';
import { jobOf } from '../ui/job';
import { type Digest, digestOf } from './digest';
import { LATEST_ANALYSED } from './trends';

export interface OwnGames {
  /** The latest first. */
  readonly digests: ComputedRef<readonly Digest[]>;
  /** Every stored analysis has been read. */
  readonly isRead: ComputedRef<boolean>;
  /** How many games are still to be analysed. */
  readonly waiting: ComputedRef<number>;
  /** Why the games cannot be analysed, if they cannot. */
  readonly fault: ComputedRef<string | undefined>;
}

const versionOf = ({ id, rev, title }: GameRecord): string => `${id} ${rev} ${title}`;
/** By version. They last from page to page. */
const made = shallowReactive(new Map<string, Digest>());

async function digest(record: GameRecord, analyse: typeof storedAnalysis): Promise<void> {
  // The library reports a log that no longer reads.
  const game = soundGameOf(record);
  const analysis = game && (await analyse(game));
  if (game && analysis) made.set(versionOf(record), digestOf(record, game, analysis));
}

const undigested = (records: readonly GameRecord[]): GameRecord[] =>
  records.filter((record) => !made.has(versionOf(record)));

const latestOfEachVariant = (records: readonly GameRecord[]): GameRecord[] =>
  VARIANT_IDS.flatMap((id) => records.filter(({ variant }) => variant === id).slice(0, LATEST_ANALYSED)).sort(
    (a, b) => b.updated - a.updated,
  );

/** Call it in a component. */
export function useOwnGames(): OwnGames {
  const library = useLibrary();
  const isRead = ref(false);
  const waiting = ref(0);

  const catchUp = jobOf(async (signal) => {
    await library.load();
    for (const record of undigested(library.ownGames)) {
      signal.throwIfAborted();
      await digest(record, storedAnalysis);
    }
    signal.throwIfAborted();
    const missing = undigested(latestOfEachVariant(library.ownGames));
    waiting.value = missing.length;
    isRead.value = true;
    for (const record of missing) {
      await digest(record, (game) => analysisOf(game, { inBackground: true, signal }));
      signal.throwIfAborted();
      waiting.value--;
    }
  });
  const versions = (): string => library.ownGames.map(versionOf).join();
  watch(versions, () => catchUp.run(), { immediate: true });

  return {
    digests: computed(() => library.ownGames.flatMap((record) => made.get(versionOf(record)) ?? [])),
    isRead: computed(() => isRead.value || catchUp.fault !== undefined),
    waiting: computed(() => (catchUp.fault === undefined ? waiting.value : 0)),
    fault: computed(() => catchUp.fault),
  };
}
