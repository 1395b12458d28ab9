import type { Adviser } from '../engine/adviser';
import { type Intent, intentsOf, type Line, replay } from '../engine/line';
import type { Worth } from '../engine/chance';
import { SET_SIZE } from '../rules/card';
import { type Effect, effectOf, sameJoin } from '../rules/effect';
import type { Move } from '../rules/move';
import { previewAll } from '../rules/play';
import { emptyColumns, type FaceUp, isSmall, type Position } from '../rules/position';
import { shortestLine } from '../rules/reach';
import { isSuitJoin, type Join, joinsOf, runLength, runsOf } from '../rules/run';
import { blind, sightOf } from '../rules/view';
import { type Choice, keepsTo } from './judge';

const LONG_RUN = 5;
/** A gain in the network's log-odds that clears a join of blame: about three points of win chance in an even game. */
const CLEAR_GAIN = 0.12;
const TABLES_TRIED = 300;

export interface Trap {
  readonly choice: Choice;
  readonly join: Join;
  /** The run that the move left. */
  readonly run: readonly FaceUp[];
  readonly cause: 'king-to-ace' | 'breaks-suit' | 'long';
  /** A line from the start of the stretch that does as much without the join. */
  readonly without: readonly Move[];
}

export const runHolding = (position: Position, join: Join): FaceUp[] =>
  runsOf(position.rules, position.columns[join.column].up).find((run) => run.some(({ id }) => id === join.child.id)) ??
  [];

/** The move that last put this card where it lies. */
export const makerOf = (choices: readonly Choice[], { child }: Join): Choice | undefined =>
  choices.findLast(
    ({ before, move }) => move.kind === 'shift' && before.columns[move.from].up.at(-move.count)?.id === child.id,
  );

function causeOf({ before, move }: Choice): Pick<Trap, 'run' | 'cause'> | undefined {
  if (move.kind !== 'shift') return undefined;
  const source = before.columns[move.from].up;
  const joined = [...before.columns[move.to].up, ...source.slice(-move.count)];
  const run = joined.slice(-runLength(before.rules, joined));
  const [under, head] = [source.at(-move.count - 1), source[source.length - move.count]];
  if (run.length >= SET_SIZE) return { run, cause: 'king-to-ace' };
  if (under && isSuitJoin(before.rules, under.card, head.card)) return { run, cause: 'breaks-suit' };
  return run.length >= LONG_RUN ? { run, cause: 'long' } : undefined;
}

const sameCards = (a: Join, b: Join): boolean => a.parent.card === b.parent.card && a.child.card === b.child.card;

/** Does the other line buy all that the played one did, without the join and without as bad a one in its place? */
function buysAsMuch(other: Effect, played: Effect, join: Join): boolean {
  if (
    other.turns.join() !== played.turns.join() ||
    other.deals !== played.deals ||
    other.sets.join() !== played.sets.join()
  )
    return false;
  if (other.gapsAfter.length < played.gapsAfter.length || other.suitJoins < played.suitJoins) return false;
  const standing = joinsOf(other.end);
  if (standing.some((kept) => sameJoin(kept, join))) return false;
  if (!played.made.every((made) => !made.suited || standing.some((kept) => sameCards(kept, made)))) return false;
  const isNew = (made: Join): boolean => !made.suited && !played.made.some((old) => sameJoin(old, made));
  const longest = Math.max(LONG_RUN, runHolding(played.end, join).length);
  return !other.made.some((made) => isNew(made) && runHolding(other.end, made).length >= longest);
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
      const more: Line | undefined = line.end.fresh ? undefined : replay(line.end.position, [next]);
      if (more?.moves.length) line = { moves: [...line.moves, ...more.moves], end: more.end };
    }
    yield line.moves;
  }
}

function linesWithout(
  start: Position,
  choices: readonly Choice[],
  index: number,
  played: Effect,
  join: Join,
): Move[][] {
  const moves = choices.map(({ move }) => move);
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
  return last ? adviser.after(sightOf(before), last) : adviser.planFrom(sightOf(start));
}

/** The mixed-run traps among the moves that stand at the end of a stretch. */
export function trapsIn(adviser: Adviser, choices: readonly Choice[], played: Effect): Trap[] {
  const start = blind(choices[0].before);
  if (!isSmall(start) && choices.every(keepsTo)) return [];
  const moves = choices.map(({ move }) => move);
  let ownValue: number | undefined;
  return played.made.flatMap((join) => {
    const choice = join.suited ? undefined : makerOf(choices, join);
    const cause = choice && causeOf(choice);
    if (!choice || !cause) return [];
    const lines = linesWithout(start, choices, choices.indexOf(choice), played, join).slice(0, 3);
    if (lines.length === 0) return [];
    const valued = lines.map((line) => ({ line, value: worthOfLine(adviser, start, line).value }));
    const best = valued.reduce((a, b) => (b.value > a.value ? b : a));
    ownValue ??= worthOfLine(adviser, start, moves).value;
    return ownValue - best.value >= CLEAR_GAIN ? [] : [{ choice, join, ...cause, without: best.line }];
  });
}
