import { isClear } from '../../engine/search/coded-table';
import { advance, type World } from '../../engine/search/world';
import type { AdvicePoint } from '../../analysis/types';
import { type Bed, type Carry, carriesOf, gapsOf, tailOf } from './leaps';

/** The points of advice that a player keeps to. */
export type Habits = ReadonlySet<AdvicePoint>;

interface Line {
  readonly carries: readonly Carry[];
  readonly points: number;
  readonly suitJoins: number;
  readonly gaps: number;
  readonly turns: boolean;
}

const [TURN, GAP, SUIT_JOIN] = [100, 70, 30];
const NEARLY_FINISHED = 6;

/** Points for each kind of bed that a card lies on. Every line that is played gains points, so the player cannot loop. */
function bedPoints(habits: Habits, { stock, up }: World): Record<Bed, number> {
  const wantsGaps = stock === 0 || (habits.has('B4') && (habits.has('S4') || stock <= up.length));
  return {
    suit: SUIT_JOIN,
    'off-suit': habits.has('B1') ? -1 : 5,
    break: 0,
    hidden: habits.has('B3') ? -TURN : -10,
    floor: wantsGaps ? -GAP : 0,
  };
}

/** Lines of just this many moves, in which each move uses a column that an earlier one touched. */
function* linesOf(world: World, depth: number, beds: Record<Bed, number>, so: Line): Generator<Line> {
  const touched = (column: number): boolean => so.carries.some(({ from, to }) => from === column || to === column);
  for (const carry of carriesOf(world)) {
    const { from, to, leaves, lands } = carry;
    if (leaves === 'suit' && depth === 1 && so.carries.length === 0) continue;
    if (so.carries.length > 0 && !touched(from) && !touched(to)) continue;
    const line = {
      carries: [...so.carries, carry],
      points: so.points + beds[lands] - beds[leaves],
      suitJoins: so.suitJoins + Number(lands === 'suit') - Number(leaves === 'suit'),
      gaps: so.gaps + Number(leaves === 'floor') - Number(lands === 'floor'),
      turns: leaves === 'hidden',
    };
    if (depth === 1) yield line;
    else if (!line.turns && leaves !== 'suit') {
      const next = advance(world, [carry], false);
      // A set that leaves can turn a card, which the player cannot yet see.
      if (next.hidden[to] === world.hidden[to]) yield* linesOf(next, depth - 1, beds, line);
    }
  }
}

const START: Line = { carries: [], points: 0, suitJoins: 0, gaps: 0, turns: false };

/** The shortest lines that gain points. One that spends an empty column waits until nothing else is left. */
function gainingLines(world: World, habits: Habits): Line[] {
  const beds = bedPoints(habits, world);
  const onlySorts = (line: Line): boolean => line.points <= line.suitJoins * SUIT_JOIN + line.carries.length;
  const gains = (line: Line): boolean => line.points > 0 && (habits.has('B2') || world.stock === 0 || !onlySorts(line));
  const found: Line[] = [];
  const deepest = gapsOf(world).length > 0 || world.stock === 0 ? 3 : 2;
  for (let depth = 1; depth <= deepest; depth++) {
    for (const line of linesOf(world, depth, beds, START)) if (gains(line)) found.push(line);
    const hasFree = found.some((line) => line.gaps >= 0);
    if (!habits.has('S3') && world.stock > 0 && !found.some((line) => line.turns)) continue;
    if (hasFree) return found.filter((line) => line.gaps >= 0);
  }
  return habits.has('S3') || world.stock === 0 || found.some((line) => line.turns) ? found : [];
}

function rankOf(world: World, line: Line, habits: Habits): number {
  const { from, count } = line.carries[line.carries.length - 1];
  const depth = line.turns ? world.hidden[from] * (habits.has('S1') ? 2 : -2) : 0;
  const head = (world.up[from].at(-count) ?? 0) & 15;
  const suits = habits.has('S2') ? 0 : -line.suitJoins * (SUIT_JOIN + 1);
  // With undo, the player turns the card, sees what it allows, and takes the move back.
  const next = habits.has('S5') && line.turns ? advance(world, line.carries, false) : undefined;
  const beds = bedPoints(habits, world);
  const seen = next ? carriesOf(next).filter((carry) => carry.from === from || carry.to === from) : [];
  return (
    line.points + depth + head / 2 + suits + Math.max(0, ...seen.map(({ lands, leaves }) => beds[lands] - beds[leaves]))
  );
}

/** Fills one empty column: with a nearly finished suit if that is the habit, else with the most awkward run. */
function filler(world: World, habits: Habits): Carry | undefined {
  const cost: Record<Bed, number> = { hidden: 0, break: 1, 'off-suit': 2, suit: 4, floor: 9 };
  const score = ({ from, count, leaves }: Carry): number => {
    const safe =
      habits.has('B5') && leaves !== 'suit' && count >= NEARLY_FINISHED && count === tailOf(world.up[from], 'suit');
    return (safe ? 50 : 0) - 20 * cost[leaves] + ((world.up[from].at(-count) ?? 0) & 15);
  };
  return carriesOf(world)
    .filter(({ lands }) => lands === 'floor')
    .sort((a, b) => score(b) - score(a))[0];
}

function dealt(start: World, habits: Habits): World | undefined {
  let world = start;
  while (gapsOf(world).length > 0) {
    const carry = filler(world, habits);
    if (!carry) return undefined;
    world = advance(world, [carry], false);
  }
  return advance(world, [], true);
}

/** A rule-based player who looks up to three runs ahead, and at no hidden card unless undo is a habit. */
export function clubWins(start: World, habits: Habits): boolean {
  let world: World | undefined = start;
  while (world && !isClear(world)) {
    const now: World = world;
    const [best] = gainingLines(now, habits)
      .map((line) => ({ line, rank: rankOf(now, line, habits) }))
      .sort((a, b) => b.rank - a.rank);
    world = best ? advance(now, best.line.carries, false) : now.stock > 0 ? dealt(now, habits) : undefined;
  }
  return world !== undefined;
}
