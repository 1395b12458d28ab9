// What the coach says about a stretch. Every sentence is about the table on screen, where that stretch has got to.
import type { JudgedMove, Note, Step, Why } from '../../../analysis/types';
import type { GameNode } from '../../../game/tree';
import { cardLabel, runLabel } from '../../../rules/card';
import { cardsOf, locate, type Position } from '../../../rules/position';
import { runsOf } from '../../../rules/run';
import { verdictText } from '../../../wording/loss-words';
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

/** A stretch that the engine has judged. */
export interface CoachedStretch {
  /** The ply at which it starts. */
  readonly from: number;
  /** The node after each of its moves, and the judgement of that move. */
  readonly nodes: readonly GameNode[];
  readonly moves: readonly JudgedMove[];
  /** The table on screen. */
  readonly table: Position;
  /** Its last move shows a card. Until then, an off-suit join may be mere parking. */
  readonly hasEnded: boolean;
}

export const strandingWarning = (ply: number): Warning => ({
  title: 'The stock would be stranded',
  text: 'Taking this set leaves too few cards to fill the columns, so the stock could never be dealt.',
  marks: {},
  backTo: ply,
  lesson: 'when-to-take-a-set',
});

/** The join that a move made, as it lies on `table`, with its whole run. Later moves may have split or grown that. */
function describeJoin({ action, position }: GameNode, table: Position): Pick<Warning, 'text' | 'marks'> | undefined {
  if (action?.kind !== 'shift') return undefined;
  const [parent, child] = position.columns[action.to].up.slice(-action.count - 1);
  const place = child && locate(table, child.id);
  if (!place) return undefined;
  const runs = runsOf(table.rules, table.columns[place.column].up);
  const run = runs.find((cards) => cards.some(({ id }, at) => id === parent.id && cards[at + 1]?.id === child.id));
  if (!run) return undefined;
  const join = `${cardLabel(child.card)} on ${cardLabel(parent.card)}`;
  return {
    text: `${join} leaves ${runLabel(cardsOf(run))} in column ${place.column + 1} as a mixed run that you will have to sort. Another line gains as much without that join.`,
    marks: { lit: run.map(({ id }) => id) },
  };
}

/** Where to go back to: the start of the better line, or with none, the table before the move itself. */
function returnFor(
  stretch: CoachedStretch,
  index: number,
  line?: Pick<Note, 'from' | 'steps'>,
): Pick<Warning, 'backTo' | 'better'> {
  if (!line?.steps?.length) return { backTo: stretch.from + index };
  return { backTo: line.from, better: line.steps };
}

function trapWarning(stretch: CoachedStretch, index: number): Warning | undefined {
  const move = stretch.moves[index];
  const trap = move.notes.find(({ kind }) => kind === 'mixed-run-trap');
  const join = trap && stretch.hasEnded ? describeJoin(stretch.nodes[index], stretch.table) : undefined;
  if (!trap || !join) return undefined;
  const back = returnFor(stretch, index, trap);
  return { title: 'A mixed-run trap', ...join, cost: verdictText(move), lesson: trap.lesson, ...back };
}

/** Lights what is wrong with the table. Where the fault is a chance missed, it lights the cards that offered it. */
function marksFor({ lit, steps }: Why, { table, nodes }: CoachedStretch): Marks {
  const cards = lit.played.cards.length > 0 ? lit.played.cards : (steps.at(0)?.cards ?? []);
  return {
    lit: cards.filter((id) => locate(table, id)),
    columns: lit.played.columns,
    deal: nodes.at(-1)?.action?.kind === 'deal' ? 'played' : undefined,
  };
}

function costWarning(stretch: CoachedStretch, index: number): Warning | undefined {
  const move = stretch.moves[index];
  const { verdict, why } = move;
  if (verdict !== 'mistake' && verdict !== 'blunder') return undefined;
  return {
    title: why?.title ?? 'A costly move',
    text: why?.text ?? 'There was a better plan.',
    cost: verdictText(move),
    marks: why ? marksFor(why, stretch) : {},
    lesson: why?.lesson,
    ...returnFor(stretch, index, why),
  };
}

/** The warning for the first move that deserves one, of those after the ply `settled`. */
export function warningFor(stretch: CoachedStretch, settled: number): Warning | undefined {
  return [...stretch.moves.keys()]
    .filter((index) => stretch.from + index >= settled)
    .map((index) => trapWarning(stretch, index) ?? costWarning(stretch, index))
    .find((warning) => warning !== undefined);
}
