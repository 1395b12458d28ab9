// The kinds of table that the lessons on the method need. These tests only pick out tables on which a lesson's point is
// plain to see: whether the method is right there is for the engine to say.
import { sum } from '../../base/numbers';
import { countOf } from '../../method/count';
import { methodFor, type Sight } from '../../method/method';
import { methodLine, Player } from '../../method/plan';
import type { SightLine, SightStep } from '../../method/steps';
import type { TermId } from '../../method/terms';
import { quickTurns } from '../../rules/line';
import { DEAL, type Move } from '../../rules/move';
import { movesIn, preview, previewAll } from '../../rules/play';
import { emptyColumns, isEmpty, type Position } from '../../rules/position';
import { rulesOf } from '../../rules/variant';

export interface TableKind {
  /** A longer sight than usual, with which to look where the usual one finds no safe step. */
  readonly sight?: Sight;
  readonly shows: (line: SightLine) => boolean;
  /** The line that the lesson warns against, if not the best turn in one move. */
  readonly rival?: (line: SightLine) => readonly Move[];
}

const kindsOf = ({ steps }: SightLine): string => steps.map(({ kind }) => kind).join(' ');
const gainOf = ({ changes }: SightStep): number => sum(changes.map(({ points }) => points));
const isPlain = ({ steps }: SightLine): boolean =>
  steps.every(({ kind, moves, runMoveCount }) => kind === 'deal' || moves.length === runMoveCount);
const endsSimply = (line: SightLine): boolean =>
  /^(safe ){1,2}turn$/.test(kindsOf(line)) && line.moves.length <= line.steps[0].moves.length + 4;

const countAfter = (start: Position, move: Move): number => countOf(preview(start, move).position);
const hiddenUnder = ({ columns }: Position, move: Move): number =>
  move.kind === 'shift' ? columns[move.from].down.length : 0;

/** The turns that take one move, the highest count first. */
const turnsOn = (start: Position): Move[] =>
  quickTurns(start).sort((a, b) => countAfter(start, b) - countAfter(start, a));

/** One move that opens the column which hides fewest, where another turn that passes `isRival` opens a longer one. */
function openingShortest(isRival: (start: Position, other: Move, chosen: Move) => boolean): TableKind {
  const rival = ({ start, moves: [chosen] }: SightLine): Move[] =>
    turnsOn(start)
      .filter((other) => hiddenUnder(start, other) > hiddenUnder(start, chosen) && isRival(start, other, chosen))
      .slice(0, 1);
  const shows = (line: SightLine): boolean =>
    kindsOf(line) === 'turn' &&
    line.moves.length === 1 &&
    turnsOn(line.start).every((other) => hiddenUnder(line.start, other) >= hiddenUnder(line.start, line.moves[0]));
  return { shows, rival };
}

const fillsGap = ({ columns }: Position, move: Move): boolean => move.kind === 'shift' && isEmpty(columns[move.to]);

export const hastyLine = ({ start }: SightLine): Move[] => [turnsOn(start).at(0) ?? DEAL];

/** A safe step of just so many run moves, where a shorter sight finds none. */
const needing = (runMoves: Sight, shorter: Sight): TableKind => ({
  shows: (line) =>
    endsSimply(line) &&
    line.steps[0].runMoveCount === runMoves &&
    line.steps[0].moves.length <= runMoves + 2 &&
    methodLine(line.start, shorter).steps[0]?.kind !== 'safe',
  rival: ({ start }) => methodLine(start, shorter).moves,
});

/** The same, in plain moves, where the step gains this term. */
const gaining = (term: TermId, runMoves: Sight, shorter: Sight): TableKind => {
  const kind = needing(runMoves, shorter);
  const gains = ({ changes, moves }: SightStep): boolean =>
    moves.length === runMoves && changes.some((change) => change.term === term && change.points > 0);
  return { ...kind, shows: (line) => gains(line.steps[0]) && kind.shows(line) };
};

const oneRunMove = (transfers: number): TableKind => ({
  shows(line) {
    const [{ runMoves, moves }] = line.steps;
    return (
      endsSimply(line) && moves.length === 3 && runMoves.length === 1 && runMoves[0].transfers.length === transfers
    );
  },
});

/** What the method for four suits would play in this game. */
const usualLine = ({ start }: SightLine): Move[] => movesIn(new Player(3, methodFor(rulesOf('spider'))).plan(start));

export const TABLE_KINDS: Record<string, TableKind> = {
  one: { shows: (line) => endsSimply(line) && line.moves.length === 2 },
  'look-again': {
    shows: (line) => /^(safe ){3,4}turn$/.test(kindsOf(line)) && line.moves.length <= line.steps.length + 1,
  },
  carry: oneRunMove(1),
  swap: oneRunMove(2),
  two: needing(2, 1),
  'two-gap': gaining('gaps', 2, 1),
  'two-join': gaining('suit-joins', 2, 1),
  three: needing(3, 2),
  'three-gap': gaining('gaps', 3, 2),
  'three-join': gaining('suit-joins', 3, 2),
  four: { ...needing(4, 3), sight: 4 },
  turn: {
    shows: ({ start, moves }) => moves.length === 1 && moves[0].kind === 'shift' && quickTurns(start).length >= 3,
    rival: ({ start }) => turnsOn(start).slice(1, 2),
  },
  open: openingShortest(
    (start, other, chosen) => !fillsGap(start, chosen) && countAfter(start, other) === countAfter(start, chosen),
  ),
  spend: openingShortest((start, other, chosen) => fillsGap(start, chosen) && fillsGap(start, other)),
  'hard-turn': {
    shows: (line) => kindsOf(line) === 'turn' && line.moves.length <= 3 && quickTurns(line.start).length === 0,
  },
  tidy: { shows: (line) => /^(tidy )+deal$/.test(kindsOf(line)) && isPlain(line) && line.moves.length <= 5 },
  fill: { shows: (line) => /^(safe )*fill (tidy )*deal$/.test(kindsOf(line)) && line.moves.length <= 7 },
  endgame: {
    shows: ({ start, moves, steps }) =>
      start.stock.length === 0 && moves.length <= 7 && steps.length > 1 && gainOf(steps[0]) > 0,
  },
  'keep-gap': {
    shows: ({ start, moves }) =>
      moves.length <= 4 &&
      emptyColumns(start).length === 1 &&
      emptyColumns(previewAll(start, moves).position).length === 1,
    rival: ({ start }) =>
      turnsOn(start)
        .filter((move) => emptyColumns(preview(start, move).position).length === 0)
        .slice(0, 1),
  },
  changed: {
    shows: (line) => line.moves.length <= 4 && JSON.stringify(usualLine(line)) !== JSON.stringify(line.moves),
    rival: usualLine,
  },
};
