// What is stored of a player's progress.
import * as v from 'valibot';
import { LAST_BOX, reviewed } from './spaced-queue';

const FINITE = v.pipe(v.number(), v.finite());
const BOX = v.object({ box: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_BOX)), due: FINITE });

const FIRST_TRY = v.object({
  at: FINITE,
  right: v.boolean(),
  /** A puzzle from the player's own game has none, and is not rated. */
  difficulty: v.optional(FINITE),
  /** The step that a puzzle with no announced goal asked for, which counts towards the player's sight. */
  step: v.optional(v.object({ variant: v.string(), runMoves: FINITE })),
});
export type FirstTry = v.InferOutput<typeof FIRST_TRY>;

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

export function noteTry(record: ProgressRecord, id: string, tried: FirstTry): void {
  const before = record.drill[id];
  if (!before) record.firstTries[id] = tried;
  record.drill[id] = reviewed(before, tried.right, tried.at);
}
