// What is stored of a player's progress, and how two such records join.
import * as v from 'valibot';
import { LAST_BOX, lastSeen, reviewed } from './spaced-queue';

const FINITE = v.pipe(v.number(), v.finite());
const BOX = v.object({ box: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_BOX)), due: FINITE });

const FIRST_TRY = v.object({
  at: FINITE,
  right: v.boolean(),
  /** A puzzle from the player's own game has none, and is not rated. */
  difficulty: v.optional(FINITE),
});

/** The first release stored only the first two fields. */
export const PROGRESS_SCHEMA = v.object({
  /** The keys of the lesson exercises that are solved. */
  solved: v.array(v.string()),
  /** The spaced queue. The first release knew its puzzles as the drill, and their ids still hold. */
  drill: v.record(v.string(), v.optional(BOX)),
  /** How the player did on first meeting each puzzle. The rating is worked out from these alone, so it is never stored. */
  firstTries: v.optional(v.record(v.string(), v.optional(FIRST_TRY)), () => ({})),
  /** The last day whose puzzle was tried, as a number such as 20270131. */
  daily: v.optional(v.number(), 0),
});

export type ProgressRecord = v.InferOutput<typeof PROGRESS_SCHEMA>;

export const noProgress = (): ProgressRecord => ({ solved: [], drill: {}, firstTries: {}, daily: 0 });

export function noteTry(record: ProgressRecord, id: string, tried: v.InferOutput<typeof FIRST_TRY>): void {
  const before = record.drill[id];
  if (!before) record.firstTries[id] = tried;
  record.drill[id] = reviewed(before, tried.right, tried.at);
}

/** Every entry of both. Where both have one, the second is taken only if it `beats` the first. */
function joined<T>(
  first: Partial<Record<string, T>>,
  second: Partial<Record<string, T>>,
  beats: (second: T, first: T) => boolean,
): Partial<Record<string, T>> {
  const entries = new Map(Object.entries(first));
  for (const [id, entry] of Object.entries(second)) {
    const held = entries.get(id);
    if (entry && (!held || beats(entry, held))) entries.set(id, entry);
  }
  return Object.fromEntries(entries);
}

/** All that either record knows: each puzzle's earlier first try, and its later place in the queue. */
export const mergedProgress = (a: ProgressRecord, b: ProgressRecord): ProgressRecord => ({
  solved: [...new Set([...a.solved, ...b.solved])],
  drill: joined(a.drill, b.drill, (second, first) => lastSeen(second) > lastSeen(first)),
  firstTries: joined(a.firstTries, b.firstTries, (second, first) => second.at < first.at),
  daily: Math.max(a.daily, b.daily),
});
