// Finds judgement puzzles. The engine proposes a table on which one plan stands out. Rollouts must then show that the
// plan wins more often than the best plan that ends in another way, and than each lazy answer.
import type { Random } from '../../base/random';
import { Adviser, adviserFor } from '../../engine/adviser';
import type { ThemeId } from '../../lessons/puzzles/themes';
import { type Effect, effectOf } from '../../rules/effect';
import { movesToNewCard } from '../../rules/line';
import type { Move } from '../../rules/move';
import { previewAll, tablesOf } from '../../rules/play';
import { emptyColumns, type Position } from '../../rules/position';
import { shapeOf } from '../../rules/search';
import { blind, knownTableOf } from '../../rules/view';
import { rollouts } from '../rollouts';
import { leadOf } from '../statistics';
import { difficultyOf, type Find } from './mined';

const [FEWEST_MOVES, MOST_MOVES] = [2, 14];
/** The lead in win chance that the engine must see over every other answer, before rollouts are spent on a table. */
const CLEAR_LEAD = 0.08;
/** The rollouts are looked at when they reach each of these numbers. */
const LOOKS = [50, 100, 200, 400];
/** A lead counts at this many standard errors: 2.5% one-sided, shared among the four looks. */
const CONFIRMING_ERRORS = 2.5;
/** A table is given up when a lead is below this many standard errors, at each look in turn. */
const HOPELESS_ERRORS = [0.8, 1.3, 1.9, CONFIRMING_ERRORS];
/** The budgets, in tables evaluated, among which the least that finds the plan gives its difficulty. */
const BUDGETS = [20, 40, 80, 160, 320, 640, 1280, 2560];

type Answer = readonly Move[];

/** A plan, and the answers that it must beat. */
interface Contest {
  readonly theme: ThemeId;
  readonly best: Answer;
  readonly rival: Answer;
  readonly lazy: readonly Answer[];
}

const endShape = (position: Position, line: Answer): string =>
  `${line.at(-1)?.kind} ${shapeOf(previewAll(position, line).position)}`;

const distinct = (position: Position, lines: readonly Answer[]): Answer[] => [
  ...new Map(lines.map((line) => [endShape(position, line), line])).values(),
];

/** Every single move that shows a new card, and the bare deal. Moves to different gaps are one answer. */
export function lazyAnswers(position: Position): Answer[] {
  return distinct(
    position,
    movesToNewCard(position).map((move) => [move]),
  );
}

/** Two plans differ when they turn different columns, or one deals, or they keep different numbers of gaps. */
const wayOf = ({ turns, deals, gapsAfter }: Effect): string => `${turns} ${deals} ${gapsAfter.length}`;

function themeOf(position: Position, best: Answer): ThemeId | undefined {
  const tables = tablesOf({ start: position, moves: best }).slice(0, -1);
  if (tables.some((table) => emptyColumns(table).length > 0)) return 'turn-or-keep-the-gap';
  return best.at(-1)?.kind === 'deal' ? undefined : 'which-column-to-open';
}

/** The contest on this table, if the adviser sees one short plan far ahead of the rest. */
export function contestAt(adviser: Adviser, position: Position): Contest | undefined {
  const known = knownTableOf(position);
  const [plan, ...others] = adviser.candidates({ start: known, moves: [] });
  const best = plan.moves;
  if (best.length < FEWEST_MOVES || best.length > MOST_MOVES || !previewAll(position, best).fresh) return undefined;
  const way = (line: Answer): string => wayOf(effectOf(blind(position), line));
  const different = others.filter(({ moves }) => way(moves) !== way(best) && previewAll(position, moves).fresh);
  const rival = different.sort((a, b) => b.value - a.value).at(0);
  const isFarBehind = ({ chance }: { chance: number | null }): boolean =>
    (plan.chance ?? 0) - (chance ?? 0) >= CLEAR_LEAD;
  const theme = themeOf(position, best);
  if (!theme || !rival || !isFarBehind(rival)) return undefined;
  const lazy = lazyAnswers(position);
  if (!lazy.every((line) => isFarBehind(adviser.against(known, line, plan)))) return undefined;
  return { theme, best, rival: rival.moves, lazy };
}

/** How many standard errors the lead of `a` over `b` comes to, on the same shuffles. */
function errorsAhead(a: readonly boolean[], b: readonly boolean[]): number {
  const { value, low } = leadOf(a, b);
  return value > 0 ? (1.96 * value) / (value - low) : 0;
}

interface Refutation {
  readonly line: Answer;
  readonly games: number;
  readonly wins: number;
  readonly bestWins: number;
}

/** Plays the plan and the answers on the same shuffles, until it has beaten each of them or seems unlikely to. */
export function refute(
  position: Position,
  best: Answer,
  answers: readonly Answer[],
  pick: Random,
): Refutation[] | undefined {
  const refuted: Refutation[] = [];
  const bestGames: boolean[] = [];
  const winsIn = (games: readonly boolean[]): number => games.filter(Boolean).length;
  let standing = answers.map((line) => ({ line, games: [] as boolean[] }));
  for (const [look, games] of LOOKS.entries()) {
    const lines = [best, ...standing.map(({ line }) => line)];
    const [more, ...moreOfOthers] = rollouts(position, lines, games - bestGames.length, pick);
    bestGames.push(...more);
    for (const [index, answer] of standing.entries()) answer.games.push(...moreOfOthers[index]);
    if (standing.some((answer) => errorsAhead(bestGames, answer.games) < HOPELESS_ERRORS[look])) return undefined;
    const beaten = standing.filter((answer) => errorsAhead(bestGames, answer.games) >= CONFIRMING_ERRORS);
    for (const answer of beaten)
      refuted.push({ line: answer.line, games, wins: winsIn(answer.games), bestWins: winsIn(bestGames) });
    standing = standing.filter((answer) => !beaten.includes(answer));
    if (standing.length === 0) break;
  }
  return refuted;
}

/** The least budget from which on the engine always ends its plan on the same table as this one. */
function budgetToFind(position: Position, best: Answer): number {
  const misses = (budget: number): boolean => {
    const { moves } = new Adviser({ budget, limit: budget }).planFrom(knownTableOf(position));
    return endShape(position, moves) !== endShape(position, best);
  };
  return 2 * (BUDGETS.findLast(misses) ?? BUDGETS[0] / 2);
}

/** The judgement puzzle on this table, if the hint engine sees one of a wanted theme and rollouts confirm it. */
export function judgementAt(position: Position, wanted: readonly ThemeId[], pick: Random): Find | undefined {
  const contest = contestAt(adviserFor('quick'), position);
  if (!contest || !wanted.includes(contest.theme)) return undefined;
  const { theme, best, rival, lazy } = contest;
  const refuted = refute(position, best, distinct(position, [rival, ...lazy]), pick);
  if (!refuted) return undefined;
  const leadOver = ({ games, wins, bestWins }: Refutation): number => (bestWins - wins) / games;
  const [nearest] = refuted.toSorted((a, b) => leadOver(a) - leadOver(b));
  return {
    theme,
    goal: 'best',
    line: best,
    difficulty: difficultyOf(budgetToFind(position, best) * best.length),
    refuted: refuted.map(({ line, games, wins, bestWins }) => ({
      line,
      comment: `When a program played on from here, this won ${wins} of ${games} games, and the solution won ${bestWins}.`,
    })),
    rollouts: `The solution won ${nearest.bestWins} of ${nearest.games} rollouts, and the nearest other answer won ${nearest.wins}.`,
  };
}
