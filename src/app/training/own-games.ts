// Brings the stored digests up to date with the library, in the background, for as long as a page that wants them is open.
import { promiseTimeout } from '@vueuse/core';
import { shallowReactive, watch } from 'vue';
import { VARIANT_IDS, type VariantId } from '../../rules/variant';
import { analysisOf } from '../storage/analyses';
import { useLibrary } from '../storage/games/library';
import { type GameRecord, soundGameOf } from '../storage/games/record';
import { useProgress } from '../storage/progress';
import { useSettings } from '../storage/settings';
import { jobOf } from '../ui/job';
import { engineWorkers } from '../workers/engine-workers';
import { type Digest, mistakesIn, OWN_PREFIX, tablesIn } from './digest';
import { useDigests } from './digest-store';

/** Of each variant. Habits change, and an older game says little of how one plays now. */
const [GAMES_COUNTED, GAMES_JUDGED] = [30, 10];

/** Reading a large library holds up the page, so the page gets this long to show itself first. */
const TIME_TO_PAINT_MS = 300;

const latestOf = (games: readonly GameRecord[], variant: VariantId, most: number): GameRecord[] =>
  games.filter((game) => game.variant === variant).slice(0, most);

/** Lists the latest games, with what is known of each. The mistakes that are in the queue outlast their digests. */
function relist(games: readonly GameRecord[]): void {
  const store = useDigests();
  const { drill } = useProgress().progress;
  const titles = new Map(games.map(({ id, title }) => [id, title]));
  const queued = store.own.filter(({ id, game }) => drill[id] && titles.has(game.id));
  const latestIn = (most: number): Set<GameRecord> => new Set(VARIANT_IDS.flatMap((id) => latestOf(games, id, most)));
  const [counted, judged] = [latestIn(GAMES_COUNTED), latestIn(GAMES_JUDGED)];
  store.update(({ digests }) => ({
    repeats: [...new Map(queued.map((table) => [table.id, table])).values()],
    digests: games.flatMap((record) => {
      const { id, title, variant } = record;
      if (!counted.has(record)) return [];
      const { steps, marks } = digests.find(({ game }) => game.id === id) ?? {};
      return { game: { id, title }, variant, steps, marks: judged.has(record) ? marks : undefined };
    }),
  }));
}

/** A repeat may come from another browser, or from a mark that is no longer given. Its id is enough to find its table. */
async function findRepeats(games: readonly GameRecord[], signal: AbortSignal): Promise<void> {
  const store = useDigests();
  const began = Date.now();
  const known = new Set(store.own.map(({ id }) => id));
  const lost = new Set(
    Object.keys(useProgress().progress.drill).filter((id) => id.startsWith(OWN_PREFIX) && !known.has(id)),
  );
  const since = Math.min(...[...lost].map((id) => store.held.sought[id] ?? 0));
  for (const record of games.filter(({ updated }) => updated >= since)) {
    if (lost.size === 0) break;
    await promiseTimeout(0);
    signal.throwIfAborted();
    const game = soundGameOf(record);
    const found = game ? tablesIn(record, game).filter(({ id }) => lost.delete(id)) : [];
    if (found.length > 0) store.update(({ repeats }) => ({ repeats: [...repeats, ...found] }));
  }
  if (since < Infinity) store.update(() => ({ sought: Object.fromEntries([...lost].map((id) => [id, began])) }));
}

type Part = 'steps' | 'marks';

/** A log that no longer reads has nothing in it. The library reports it. */
async function partOf(part: Part, record: GameRecord, stamp: string, signal: AbortSignal): Promise<Partial<Digest>> {
  const game = soundGameOf(record);
  if (part === 'steps') {
    const tallies = game ? await engineWorkers.analysis.ask((engine) => engine.stepsFound(record.log)) : [];
    return { steps: { stamp, tallies } };
  }
  const mistakes = game ? mistakesIn(record, game, await analysisOf(game, { inBackground: true, signal })) : [];
  return { marks: { stamp, mistakes } };
}

/** Counts the steps of the player's own variant, which is quick, and then judges games, those of that variant first. */
async function digest(
  games: readonly GameRecord[],
  signal: AbortSignal,
  onLeft: (games: number) => void,
): Promise<void> {
  if (games.length === 0) return;
  const store = useDigests();
  const { variant, sight } = useSettings().settings;
  const analyst = await engineWorkers.analysis.ask((engine) => engine.analystId('spider', 'quick'));
  const wanted = (part: Part, records: GameRecord[]): { part: Part; record: GameRecord; stamp: string }[] =>
    records.flatMap((record) => {
      const stamp = [analyst, record.rev, part === 'marks' && sight].join();
      const made = store.held.digests.find(({ game }) => game.id === record.id)?.[part];
      return made?.stamp === stamp ? [] : { part, record, stamp };
    });
  const work = [
    ...wanted('steps', latestOf(games, variant, GAMES_COUNTED)),
    ...[...new Set([variant, ...VARIANT_IDS])].flatMap((each) => wanted('marks', latestOf(games, each, GAMES_JUDGED))),
  ];
  for (const [done, { part, record, stamp }] of work.entries()) {
    signal.throwIfAborted();
    onLeft(new Set(work.slice(done).map((each) => each.record)).size);
    const made = await partOf(part, record, stamp, signal);
    store.update(({ digests }) => ({
      digests: digests.map((each) => (each.game.id === record.id ? { ...each, ...made } : each)),
    }));
  }
}

export interface CatchingUp {
  /** The digests may still change. */
  isBusy: boolean;
  /** How many games are known to be waiting. */
  left: number;
  /** Why the games cannot be judged, if they cannot. */
  fault?: string;
}

/** Call it in a component. Nothing is read until the page `isShown`. */
export function keepDigestsFresh(isShown: () => boolean): Readonly<CatchingUp> {
  const library = useLibrary();
  const { settings } = useSettings();
  const state = shallowReactive<CatchingUp>({ isBusy: true, left: 0 });

  const catchUp = jobOf(async (signal) => {
    await Promise.all([useDigests().read(), promiseTimeout(TIME_TO_PAINT_MS)]);
    await library.load();
    signal.throwIfAborted();
    // An empty list from a blocked database does not mean that the games are gone.
    if (library.blocked) return;
    const games = library.ownGames.toSorted((a, b) => b.created - a.created);
    relist(games);
    const onLeft = (left: number): void => void Object.assign(state, { left });
    await Promise.all([findRepeats(games, signal), digest(games, signal, onLeft)]);
  });
  watch(
    () => catchUp.state,
    (now) => Object.assign(state, { isBusy: now === 'running', left: 0, fault: catchUp.fault }),
  );
  watch(
    () => isShown() && [library.ownGames, settings.variant, settings.sight],
    (isWanted) => isWanted && catchUp.run(),
    { immediate: true },
  );
  return state;
}
