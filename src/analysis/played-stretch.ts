import { type Effect, effectOf } from '../rules/effect';
import type { Move } from '../rules/move';
import type { FaceUp, Position } from '../rules/position';
import { type Join, runsOf } from '../rules/run';
import { blind } from '../rules/view';
import type { Choice } from './judge';

/** Notes look no further back than this in a stretch, so that endless shuffling stays cheap to judge. */
const MOVES_NOTED = 150;

/** What the player did in a stretch. */
export interface PlayedStretch {
  readonly choices: readonly Choice[];
  /** The table before the first choice, with its unseen cards wiped. */
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly effect: Effect;
}

export function playedStretch(all: readonly Choice[]): PlayedStretch {
  const choices = all.slice(-MOVES_NOTED);
  const start = blind(choices[0].before);
  const moves = choices.map(({ move }) => move);
  return { choices, start, moves, effect: effectOf(start, moves) };
}

/** The run in which a card lies. */
export const runHolding = ({ rules, columns }: Position, card: FaceUp): FaceUp[] =>
  columns.flatMap(({ up }) => runsOf(rules, up)).find((run) => run.some(({ id }) => id === card.id)) ?? [];

/** The move that last put a join's lower card where it lies. */
export const makerOf = (choices: readonly Choice[], { child }: Join): Choice | undefined =>
  choices.findLast(
    ({ before, move }) => move.kind === 'shift' && before.columns[move.from].up.at(-move.count)?.id === child.id,
  );
