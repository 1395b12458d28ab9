// What a player has done at one question: the try on the board, and what all their tries have earned. It is plain data.
import * as v from 'valibot';
import type { Ruling } from './question';

const COUNT = v.pipe(v.number(), v.integer());
const MOVE = v.union([
  v.object({ kind: v.literal('shift'), from: COUNT, to: COUNT, count: COUNT }),
  v.object({ kind: v.literal('collect'), column: COUNT }),
  v.object({ kind: v.literal('deal') }),
]);

export const TRY_SCHEMA = v.object({
  moves: v.array(MOVE),
  /** The first ruling, or call for help. Nothing after it changes this. */
  result: v.optional(v.picklist(['right', 'missed'])),
  /** The win chance that the first whole line gave up, if that came before any help. */
  loss: v.optional(v.number()),
  /** The most help that was taken before it was solved. */
  help: v.optional(v.picklist(['hint', 'solution'])),
  /** By a line of the player's own. */
  isSolved: v.optional(v.boolean()),
});

export type Try = Readonly<v.InferOutput<typeof TRY_SCHEMA>>;

export const UNTRIED: Try = { moves: [] };

export function afterRuling(tried: Try, { state, answer }: Ruling): Try {
  if (state === 'open') return tried;
  const first = { result: state === 'solved' ? 'right' : 'missed', loss: answer?.avoidable ?? 0 } as const;
  return { ...tried, ...(!tried.result && first), isSolved: tried.isSolved || state === 'solved' };
}

/** Help costs nothing once the question is solved. */
export function afterHelp(tried: Try, help: Try['help']): Try {
  if (tried.isSolved || tried.help === 'solution') return tried;
  return { ...tried, result: tried.result ?? 'missed', help };
}

/** There is nothing left to find. */
export const isFinished = ({ isSolved = false, help }: Try): boolean => isSolved || help === 'solution';
