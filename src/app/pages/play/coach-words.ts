// What the coach says about a stretch. Every sentence is about the table on screen, where that stretch has got to.
import type { Step, Why } from '../../../analysis/types';
import type { Answer } from '../../../api/answer';
import { locate, type Position } from '../../../rules/position';
import { lossPoints, pointsText } from '../../../wording/loss-words';
import type { Marks } from '../../board/marks';

export interface Warning {
  readonly title: string;
  readonly text: string;
  /** How much the move costs. */
  readonly cost?: string;
  readonly marks: Marks;
  /** The ply that "Take it back" returns to. */
  readonly backTo: number;
  /** What to play from there instead. */
  readonly better?: readonly Step[];
  readonly lesson?: string;
}

export const strandingWarning = (ply: number): Warning => ({
  title: 'The stock would be stranded',
  text: 'Taking this set leaves too few cards to fill the columns, so the stock could never be dealt.',
  marks: {},
  backTo: ply,
  lesson: 'when-to-take-a-set',
});

/** Lights what is wrong with the table. Where the fault is a chance missed, it lights the cards that offered it. */
function marksFor({ lit, steps, played }: Why, table: Position): Marks {
  const cards = lit.played.cards.length > 0 ? lit.played.cards : (steps.at(0)?.cards ?? []);
  return {
    lit: cards.filter((id) => locate(table, id)),
    columns: lit.played.columns,
    deal: played.at(-1) === 'deal' ? 'played' : undefined,
  };
}

/** The warning for a line's mark, if that comes after the ply `settled`. */
export function warningFor({ why, avoidable }: Answer, table: Position, settled: number): Warning | undefined {
  if (!why || why.from < settled) return undefined;
  const { title, text, from, steps, lesson } = why;
  const cost = `It gives up ${pointsText(lossPoints(avoidable))} of win chance.`;
  return { title, text, cost, marks: marksFor(why, table), lesson, backTo: from, better: steps };
}
