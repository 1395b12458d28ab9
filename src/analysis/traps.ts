// Finds mixed-run traps: off-suit joins that still stand at the end of their stretch and bought nothing, because some
// line without them turns the same card, empties as many columns, makes the same suit joins and collects the same sets.
import type { Adviser } from '../engine/adviser';
import type { Worth } from '../engine/chance';
import { type Intent, intentsOf, replay } from '../engine/plan/intents';
import { SET_SIZE } from '../rules/card';
import { type Effect, effectOf, joinsNotIn, sameFaces, sameJoin } from '../rules/effect';
import type { Move } from '../rules/move';
import { previewAll } from '../rules/play';
import { emptyColumns, type FaceUp, isSmall, type Position } from '../rules/position';
import { isSuitJoin, type Join, joinsOf, runLength } from '../rules/run';
import { shortestLine } from '../rules/search';
import { knownTableOf } from '../rules/view';
import { type Choice, keepsTo } from './judge';
import { makerOf, type PlayedStretch, runHolding } from './played-stretch';

const LONG_RUN = 5;
/** A gain in the network's log-odds that clears a join of blame: about three points of win chance in an even game. */
const CLEAR_GAIN = 0.12;
const TABLES_TRIED = 300;
const LINES_VALUED = 3;

export interface Trap {
  readonly choice: Choice;
  readonly join: Join;
  /** The run that the move left. */
  readonly run: readonly FaceUp[];
  readonly cause: 'breaks-suit' | 'long';
  /** A line from the start of the stretch that does as much without the join. */
  readonly without: readonly Move[];
  /** How much better that line is, in log-odds. */
  readonly cost: number;
}

function causeOf({ before, move }: Choice): Pick<Trap, 'run' | 'cause'> | undefined {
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
  if (standing.some((kept) => sameJoin(kept, join))) return false;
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

/** Lines that do as much as the played one without this join: an edit of it, the plan, or the shortest that there is. */
function linesWithout(played: PlayedStretch, maker: Choice, join: Join): Move[][] {
  const { start, choices, moves } = played;
  const index = choices.indexOf(maker);
  const serves = (line: readonly Move[]): boolean => buysAsMuch(effectOf(start, line), played, join);
  const tried = [...editsOf(start, intentsOf(start, moves), index), [...choices[0].plan.moves]].filter(serves);
  if (tried.length > 0) return tried;
  const { fresh } = choices[choices.length - 1].node;
  const found = shortestLine(
    start,
    (step, line) =>
      step.fresh === fresh && emptyColumns(step.position).length >= played.gapsAfter.length && serves(line),
    TABLES_TRIED,
  );
  return Array.isArray(found) ? [found] : [];
}

export function worthOfLine(adviser: Adviser, start: Position, line: readonly Move[]): Worth {
  const last = line.at(-1);
  const before = previewAll(start, line.slice(0, -1)).position;
  return last ? adviser.after(knownTableOf(before), last) : adviser.planFrom(knownTableOf(start));
}

export function trapsIn(adviser: Adviser, played: PlayedStretch): Trap[] {
  const { start, choices, moves, made } = played;
  if (!isSmall(start) && choices.every(keepsTo)) return [];
  return made.flatMap((join) => {
    const choice = join.suited ? undefined : makerOf(choices, join);
    const cause = choice && causeOf(choice);
    if (!choice || !cause) return [];
    const lines = linesWithout(played, choice, join).slice(0, LINES_VALUED);
    if (lines.length === 0) return [];
    const valued = lines.map((line) => ({ line, value: worthOfLine(adviser, start, line).value }));
    const best = valued.reduce((a, b) => (b.value > a.value ? b : a));
    const gain = worthOfLine(adviser, start, moves).value - best.value;
    return gain >= CLEAR_GAIN ? [] : [{ choice, join, ...cause, without: best.line, cost: -gain }];
  });
}
