// Finds mixed-run traps: off-suit joins that still stand at the end of their stretch and bought nothing, because some
// line without them turns the same card, empties as many columns, makes the same suit joins and collects the same sets.
import { sum } from '../base/numbers';
import { onceEach } from '../base/once-each';
import { type Intent, intentsOf, replay } from '../engine/plan/intents';
import { SET_SIZE } from '../rules/card';
import { type Effect, effectOf, joinsNotIn, sameFaces, sameJoin } from '../rules/effect';
import { endKey, type Line, lineOf } from '../rules/line';
import { type Move, moveText } from '../rules/move';
import { playEach, type PlayedMove, previewAll } from '../rules/play';
import { cardsLifted, emptyColumns, type FaceUp, isSmall, type Position } from '../rules/position';
import { isSuitJoin, type Join, joinsOf, runHolding, runLength, suitJoinCount } from '../rules/run';
import { movesOn, type Path, search, singleMoves } from '../rules/search';
import { type Decision, scoreOf } from './decision';
import { A_POINT } from './verdict';

const LONG_RUN = 5;
const TABLES_TRIED = 600;
const LINES_VALUED = 3;
/** A longer line is not searched for traps, so that endless shuffling stays cheap to judge. */
const LONGEST_LINE = 150;

export interface Trap {
  /** The place in the decision of the move that makes it. */
  readonly index: number;
  readonly join: Join;
  /** The run that the move left. */
  readonly run: readonly FaceUp[];
  readonly cause: 'breaks-suit' | 'long';
  /** A line from the start of the decision that does as much without the join. */
  readonly without: readonly Move[];
  /** How much more that line is worth. */
  readonly cost: number;
}

function causeOf({ before, move }: PlayedMove): Pick<Trap, 'run' | 'cause'> | undefined {
  if (move.kind !== 'shift') return undefined;
  const source = before.columns[move.from].up;
  const joined = [...before.columns[move.to].up, ...source.slice(-move.count)];
  const run = joined.slice(-runLength(before.rules, joined));
  const [under, head] = [source.at(-move.count - 1), source[source.length - move.count]];
  if (run.length < SET_SIZE && under && isSuitJoin(before.rules, under.card, head.card))
    return { run, cause: 'breaks-suit' };
  return run.length >= LONG_RUN ? { run, cause: 'long' } : undefined;
}

/** Does the other line buy all that the played one did, without the join and without as bad a one in its place? */
function buysAsMuch(other: Effect, played: Effect, join: Join): boolean {
  const endingOf = ({ turns, deals, sets }: Effect): string => `${turns} ${deals} ${sets}`;
  if (endingOf(other) !== endingOf(played)) return false;
  if (other.gapsAfter.length < played.gapsAfter.length || other.suitJoins < played.suitJoins) return false;
  const standing = joinsOf(other.end);
  // The same join between twins of its cards is no way round it.
  const copiesIn = (joins: readonly Join[]): number => joins.filter((each) => sameFaces(each, join)).length;
  if (standing.some((kept) => sameJoin(kept, join)) || copiesIn(standing) >= copiesIn(joinsOf(played.end)))
    return false;
  if (!played.made.every((made) => !made.suited || standing.some((kept) => sameFaces(kept, made)))) return false;
  const longest = Math.max(LONG_RUN, runHolding(played.end, join.child).length);
  return !joinsNotIn(other.made, played.made).some(
    ({ suited, child }) => !suited && runHolding(other.end, child).length >= longest,
  );
}

/** The played line with the join's move left out or sent elsewhere, and with whatever then fails left out too. */
function* editsOf(start: Position, intents: readonly Intent[], index: number): Generator<Move[]> {
  const intent = intents[index];
  const elsewhere = 'id' in intent ? start.columns.map((_, to) => [{ id: intent.id, to }]) : [];
  for (const instead of [[], ...elsewhere]) {
    const kept = [...intents.slice(0, index), ...instead];
    let line = replay(start, kept);
    if (!line) continue;
    for (const next of intents.slice(index + 1)) {
      const more: ReturnType<typeof replay> = line.end.fresh ? undefined : replay(line.end.position, [next]);
      if (more?.moves.length) line = { moves: [...line.moves, ...more.moves], end: more.end };
    }
    yield line.moves;
  }
}

/** Searches from one table of the played line, trying first the tables that lack least of what that line bought. */
function searchFrom(played: Line, from: number, join: Join, tables: number): Move[][] {
  const before = played.moves.slice(0, from);
  const { fresh } = previewAll(played.start, played.moves);
  const joinsWanted = suitJoinCount(played.end);
  const shortfall = (path: Path): number => {
    const { position } = path.result;
    const lacks =
      Math.max(0, played.gapsAfter.length - emptyColumns(position).length) +
      Math.max(0, joinsWanted - suitJoinCount(position)) +
      sum(played.turns.map((column) => position.columns[column].up.length));
    if (lacks > 0 || path.result.fresh !== fresh) return 1 + lacks;
    return Number(!buysAsMuch(effectOf(played.start, [...before, ...movesOn(path)]), played, join));
  };
  const rank = ({ depth }: Path, short: number): number => depth + short;
  const path = search(previewAll(played.start, before).position, singleMoves, { shortfall, rank }, { tables });
  return typeof path === 'string' ? [] : [[...before, ...movesOn(path)]];
}

/** Lines that do as much as the played one without this join: an edit of it, the plan, or one that a search finds. */
function linesWithout({ plan }: Decision, played: Line, index: number, join: Join, tables: number): Move[][] {
  const { start, moves } = played;
  const tried = [...editsOf(start, intentsOf(start, moves), index), [...plan.moves]];
  const serving = tried.filter((line) => buysAsMuch(effectOf(start, line), played, join));
  if (serving.length > 0) return serving;
  for (const from of new Set([index, moves.length - 1, 0])) {
    const lines = searchFrom(played, from, join, tables);
    if (lines.length > 0) return lines;
  }
  return [];
}

/** An off-suit join that would be a trap if it bought nothing, with the lines that buy as much without it. */
interface Suspect extends Omit<Trap, 'without' | 'cost'> {
  readonly lines: () => Move[][];
}

/** The engine's own plan has none. `tables` is the effort of the search for another line, which is made only if asked for. */
function suspectsIn(decision: Decision, moves: readonly Move[], tables: number): Suspect[] {
  const { start, plan } = decision;
  const isPlan = endKey({ start, moves }) === endKey({ start, moves: plan.moves });
  if (moves.length > LONGEST_LINE || (isPlan && !isSmall(start))) return [];
  const played = lineOf(start, moves);
  const each = playEach(start, moves);
  return played.made.flatMap((join) => {
    const index = join.suited
      ? -1
      : each.findLastIndex(({ before, move }) => cardsLifted(before, move).at(0)?.id === join.child.id);
    const cause = index >= 0 && causeOf(each[index]);
    let found: Move[][] | undefined;
    const lines = (): Move[][] => {
      found ??= linesWithout(decision, played, index, join, tables).slice(0, LINES_VALUED);
      return found;
    };
    return cause ? [{ index, join, ...cause, lines }] : [];
  });
}

function trapOf(decision: Decision, moves: readonly Move[], { lines, ...suspect }: Suspect): Trap | undefined {
  const scoreAfter = (line: readonly Move[]): number => scoreOf(decision.worthOf(line));
  const [without] = lines().toSorted((a, b) => scoreAfter(b) - scoreAfter(a));
  const cost = without && scoreAfter(without) - scoreAfter(moves);
  return without && cost > -A_POINT ? { ...suspect, without, cost } : undefined;
}

export const findTraps = (decision: Decision, moves: readonly Move[], tables = TABLES_TRIED): Trap[] =>
  suspectsIn(decision, moves, tables).flatMap((suspect) => trapOf(decision, moves, suspect) ?? []);

const foundIn = onceEach<Decision, Map<string, Suspect[]>>(() => new Map());

function suspectsFrom(decision: Decision, moves: readonly Move[], from: number): Suspect[] {
  const known = foundIn(decision);
  const key = moves.map(moveText).join();
  const suspects = known.get(key) ?? suspectsIn(decision, moves, TABLES_TRIED);
  known.set(key, suspects);
  return suspects.filter(({ index }) => index >= from);
}

/** The traps that a line's moves make from the place `from` on. */
export const trapsIn = (decision: Decision, moves: readonly Move[], from = 0): Trap[] =>
  suspectsFrom(decision, moves, from).flatMap((suspect) => trapOf(decision, moves, suspect) ?? []);

/** For a line that is to be offered. A join that a quick look finds useless is not given the dear, careful one. */
export function holdsTrap(decision: Decision, moves: readonly Move[], from: number): boolean {
  const glanceAt = (line: readonly Move[]): number => scoreOf(decision.quickEstimate(line));
  return suspectsFrom(decision, moves, from).some(
    (suspect) => suspect.lines().some((line) => glanceAt(line) >= glanceAt(moves)) || trapOf(decision, moves, suspect),
  );
}
