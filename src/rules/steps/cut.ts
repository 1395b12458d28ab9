// Cuts any line of moves into steps, by the rules alone. A step ends on a gain: a set, a turn, a gap or a suit join.
// Moves that reach no gain soon enough stand as a step of their own, which says what it prepares.
import type { Move } from '../move';
import { type Position, topOf } from '../position';
import { type PlayedRunMove, runMovesOf } from '../run-moves';
import { movesIn } from '../play';
import { gainOf, gapsWon, isDeal } from './gain';
import type { Aim, AimedMoves, Gain } from './step';

/** As many run moves as a player can hold in mind at once. */
const LONGEST_STEP = 4;
/** A suit join made on the way to a bigger gain stays in that gain's step, up to this many single moves in all. */
const LONGEST_WAY = 7;

type RunMoves = readonly PlayedRunMove[];

const columnsOf = ({ transfers }: PlayedRunMove): number[] => transfers.flatMap(({ from, to }) => [from, to]);
const singleMovesIn = (line: RunMoves): number => movesIn(line).length;
const showsOrCollects = (runMove: PlayedRunMove): boolean =>
  isDeal(runMove) || runMove.turns.length + runMove.sets.length > 0;

/** The run moves that the last one builds on, itself included: those that share a column with it, or with such a one. */
function leadingUpTo(line: RunMoves): PlayedRunMove[] {
  const last = line[line.length - 1];
  if (isDeal(last)) return line.filter((runMove) => runMove === last || gapsWon([runMove]) < 0);
  const needed = [last];
  const columns = new Set(last.moves.flatMap((move) => (move.kind === 'shift' ? [move.from, move.to] : [])));
  for (const runMove of line.slice(0, -1).reverse()) {
    if (!columnsOf(runMove).some((column) => columns.has(column))) continue;
    needed.push(runMove);
    for (const column of columnsOf(runMove)) columns.add(column);
  }
  return needed;
}

/** Each way to end a step that starts this line on a gain, shortest first. */
function gainsAhead(line: RunMoves): { aim: Gain; runMoves: RunMoves }[] {
  const found = [];
  for (let length = 1; length <= Math.min(LONGEST_STEP, line.length); length++) {
    const runMoves = line.slice(0, length);
    const aim = gainOf(runMoves);
    if (aim && leadingUpTo(runMoves).includes(line[0])) found.push({ aim, runMoves });
    if (showsOrCollects(line[length - 1])) break;
  }
  return found;
}

function gainingStep(line: RunMoves): AimedMoves | undefined {
  const gains = gainsAhead(line);
  const big = gains.find(({ aim }) => aim.kind !== 'join');
  const isDirect = big && leadingUpTo(big.runMoves).length === big.runMoves.length;
  if (big && isDirect && singleMovesIn(big.runMoves) <= LONGEST_WAY) return big;
  // A borrowed gap is given back within the step, where it can be.
  return gains.find(({ aim, runMoves }) => aim.kind !== 'join' || gapsWon(runMoves) === 0) ?? gains.at(0);
}

/** Run moves that gain nothing yet stay together while they dig in one column. */
function diggingAt(line: RunMoves): RunMoves {
  const column = line[0].transfers.at(0)?.from;
  let length = 1;
  while (length < Math.min(LONGEST_STEP, line.length)) {
    if (line[length].transfers.at(0)?.from !== column || gainingStep(line.slice(length))) break;
    length++;
  }
  return line.slice(0, length);
}

function isGain(aim: Aim): aim is Gain {
  return aim.kind !== 'uncover' && aim.kind !== 'prepare' && aim.kind !== 'move';
}

/** The first later gain that builds on these run moves, before the next new card. */
function gainServed(runMoves: RunMoves, later: readonly AimedMoves[]): Gain | undefined {
  const line = [...runMoves];
  for (const step of later) {
    line.push(...step.runMoves);
    if (isGain(step.aim) && leadingUpTo(line).some((needed) => runMoves.includes(needed))) return step.aim;
    if (step.runMoves.some(showsOrCollects)) break;
  }
  return undefined;
}

/** What a step with no gain of its own is for. */
function purposeOf(runMoves: RunMoves, later: readonly AimedMoves[]): Aim {
  const { transfers, after } = runMoves[runMoves.length - 1];
  const card = transfers.length === 1 ? topOf(after.columns[transfers[0].from]) : undefined;
  const nextThere = later
    .flatMap((step) => step.runMoves)
    .find((runMove) => isDeal(runMove) || columnsOf(runMove).includes(transfers[0]?.from));
  const landing = card && nextThere?.transfers.find(({ onto }) => onto?.id === card.id);
  if (card && landing) return { kind: 'uncover', card, wantedBy: landing.cards[0] };
  const gain = gainServed(runMoves, later);
  if (gain) return { kind: 'prepare', gain };
  return card ? { kind: 'uncover', card } : { kind: 'move' };
}

/** Two short steps that make suit joins, or that prepare the same gain, read better as one. */
function merged(first: AimedMoves, second: AimedMoves): AimedMoves | undefined {
  const runMoves = [...first.runMoves, ...second.runMoves];
  if (runMoves.length > LONGEST_STEP || singleMovesIn(runMoves) > LONGEST_WAY) return undefined;
  if (first.aim.kind === 'prepare' && second.aim.kind === 'prepare')
    return first.aim.gain === second.aim.gain ? { aim: first.aim, runMoves } : undefined;
  if (first.aim.kind !== 'join' || second.aim.kind !== 'join') return undefined;
  const aim = gainOf(runMoves);
  return aim?.kind === 'join' ? { aim, runMoves } : undefined;
}

/** The moves must be legal. A line may go on past a new card only if the position knows that card. */
export function cutIntoSteps(start: Position, moves: readonly Move[]): AimedMoves[] {
  const line = runMovesOf(start, moves);
  const cut: AimedMoves[] = [];
  for (let at = 0; at < line.length; at += cut[cut.length - 1].runMoves.length) {
    const ahead = line.slice(at, at + 2 * LONGEST_STEP);
    cut.push(gainingStep(ahead) ?? { aim: { kind: 'move' }, runMoves: diggingAt(ahead) });
  }
  const steps: AimedMoves[] = [];
  cut.forEach(({ aim, runMoves }, index) => {
    const step = { aim: isGain(aim) ? aim : purposeOf(runMoves, cut.slice(index + 1)), runMoves };
    const both = steps.length > 0 ? merged(steps[steps.length - 1], step) : undefined;
    if (both) steps[steps.length - 1] = both;
    else steps.push(step);
  });
  return steps;
}
