// Each run move is spelled out by itself, so a line can park a card that it has only just put back. And the search
// chooses by chance among tables that are worth the same. This mends both, by editing a line one move at a time.
import { legalShifts } from '../../rules/legal';
import type { Move } from '../../rules/move';
import { endsPlan, type MoveResult, playEach, preview } from '../../rules/play';
import { emptyColumns, type Position, tableKey, topOf } from '../../rules/position';
import { isSuitJoin, suitJoinCount } from '../../rules/run';
import { type Intent, intentsOf, replay, type ShiftIntent } from './intents';
import { type SpeltLine, wayBack } from './line';

/** Cuts out the moves between two visits to one table. */
function withoutCircles(start: Position, moves: readonly Move[]): Move[] {
  const tables = [tableKey(start)];
  const kept: Move[] = [];
  let position = start;
  for (const move of moves) {
    const result = preview(position, move);
    position = result.position;
    const table = tableKey(position);
    const firstVisit = result.fresh ? -1 : tables.indexOf(table);
    if (firstVisit >= 0) {
      tables.splice(firstVisit + 1);
      kept.splice(firstVisit);
    } else {
      tables.push(table);
      kept.push(move);
    }
  }
  return kept;
}

/** Other ways to play the rest of a line, from its first move on. */
type Edits = (position: Position, first: ShiftIntent, rest: Intent[]) => Iterable<Intent[]>;

/** Leaves the first move out. If its card moves again, it may go there straight at any moment before that. */
function* shortcuts(start: Position, first: ShiftIntent, rest: Intent[]): Generator<Intent[]> {
  yield rest;
  const again = rest.findIndex((intent) => 'id' in intent && intent.id === first.id);
  let position: Position | undefined = start;
  for (let at = 0; position && at < again; at++) {
    if (replay(position, [rest[again]])) yield rest.toSpliced(again, 1).toSpliced(at, 0, rest[again]);
    position = replay(position, [rest[at]])?.end.position;
  }
}

/** Leaves the first move out, or sends it to a card of its own suit. */
function* plainerMoves({ rules, columns }: Position, first: ShiftIntent, rest: Intent[]): Generator<Intent[]> {
  yield rest;
  const head = columns.flatMap(({ up }) => up).find(({ id }) => id === first.id);
  for (const [to, top] of columns.map(topOf).entries())
    if (head && top && to !== first.to && isSuitJoin(rules, top.card, head.card)) yield [{ id: head.id, to }, ...rest];
}

/** Goes from the end of a line to its start, and takes each edit that makes it better. */
function edited(
  start: Position,
  line: SpeltLine,
  edits: Edits,
  isBetter: (edit: SpeltLine, old: SpeltLine) => boolean,
): SpeltLine {
  const intents = intentsOf(start, line.moves);
  let best = line;
  for (const [index, { before }] of [...playEach(start, line.moves).entries()].reverse()) {
    const first = intents[index];
    if (!('id' in first)) continue;
    for (const edit of edits(before, first, intents.slice(index + 1))) {
      const rest = replay(before, edit);
      const whole = rest && { moves: [...best.moves.slice(0, index), ...rest.moves], end: rest.end };
      if (!whole || !stopAlike(whole.end, best.end) || !isBetter(whole, best)) continue;
      best = whole;
      intents.splice(index, Infinity, ...intentsOf(before, rest.moves));
      break;
    }
  }
  return best;
}

const stopAlike = (a: MoveResult, b: MoveResult): boolean => a.fresh === b.fresh && a.sets.length === b.sets.length;

const isShortcut = (edit: SpeltLine, old: SpeltLine): boolean =>
  edit.moves.length < old.moves.length && tableKey(edit.end.position) === tableKey(old.end.position);

/** Drops every move without which the line still ends on the same table, in the same way. */
export function shorten(start: Position, line: SpeltLine): SpeltLine {
  if (line.moves.length < 2) return line;
  const direct = { moves: withoutCircles(start, line.moves), end: line.end };
  const shorter = edited(start, direct, shortcuts, isShortcut);
  return shorter === direct ? direct : shorten(start, shorter);
}

/** Two tables are worth the same if a move that can be taken straight back leads from one to the other. */
function areWorthTheSame(one: Position, other: Position): boolean {
  const goal = tableKey(other);
  return legalShifts(one).some((move) => {
    const result = preview(one, move);
    return tableKey(result.position) === goal && wayBack(move, result) !== undefined;
  });
}

function isPlainer(edit: SpeltLine, old: SpeltLine): boolean {
  const [mine, theirs] = [edit.end.position, old.end.position];
  const gain = suitJoinCount(mine) - suitJoinCount(theirs) || old.moves.length - edit.moves.length;
  return gain > 0 && emptyColumns(mine).length >= emptyColumns(theirs).length && areWorthTheSame(mine, theirs);
}

/**
 * Shortens a line, and then looks for one that is worth the same with more suit joins, or with as many in fewer moves.
 * A deal covers every column, so no two tables before it are worth the same.
 */
export function plainest(start: Position, line: SpeltLine): SpeltLine {
  const short = shorten(start, line);
  if (!endsPlan(short.end) || short.moves.some(({ kind }) => kind === 'deal')) return short;
  const plainer = edited(start, short, plainerMoves, isPlainer);
  return plainer === short ? short : plainest(start, plainer);
}
