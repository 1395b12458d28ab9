import { type Line, lineOf } from '../rules/line';
import { cardsLifted, type FaceUp, type Position } from '../rules/position';
import { type Join, runsOf } from '../rules/run';
import { blind } from '../rules/view';
import type { Choice } from './judge';

/** Notes look no further back than this in a stretch, so that endless shuffling stays cheap to judge. */
const MOVES_NOTED = 150;

/** What the player did in a stretch, from the table before the first choice, with its unseen cards wiped. */
export interface PlayedStretch extends Line {
  readonly choices: readonly Choice[];
}

export const lineOfChoices = (choices: readonly Choice[]): Line =>
  lineOf(
    blind(choices[0].before),
    choices.map(({ move }) => move),
  );

export function playedStretch(all: readonly Choice[]): PlayedStretch {
  const choices = all.slice(-MOVES_NOTED);
  return { ...lineOfChoices(choices), choices };
}

/** The run in which a card lies. */
export const runHolding = ({ rules, columns }: Position, card: FaceUp): FaceUp[] =>
  columns.flatMap(({ up }) => runsOf(rules, up)).find((run) => run.some(({ id }) => id === card.id)) ?? [];

/** The move that last put a join's lower card where it lies. */
export const makerOf = (choices: readonly Choice[], { child }: Join): Choice | undefined =>
  choices.findLast(({ before, move }) => cardsLifted(before, move).at(0)?.id === child.id);
