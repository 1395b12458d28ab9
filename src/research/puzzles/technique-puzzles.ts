// Finds technique puzzles. The engine's plan says what is worth doing on a table; each gain that the plan makes
// becomes a target; a plain search then finds a short way to that target, and the way decides the theme.
import { range } from '../../base/numbers';
import { twister } from '../../base/random';
import { THEME_IDS, type ThemeId } from '../../lessons/puzzles/themes';
import { turningColumns } from '../../rules/counts';
import { legalShifts } from '../../rules/legal';
import { isPlayable } from '../../rules/line';
import type { Move } from '../../rules/move';
import type { OpenRunMove } from '../../rules/open-run-moves';
import { preview, tablesOf } from '../../rules/play';
import { hiddenCount, isEmpty, type Position } from '../../rules/position';
import { isMixed, suitJoinsOf } from '../../rules/run';
import { difficultyOf, type Find } from './mined';
import { searchFor, stumblesOn } from './solution';
import { blocksOf, goalTagOf, meets, shortfall, type Survey, surveyOf, type Target, workToSort } from './target';

const FEWEST_RUN_MOVES = 2;
const MOST_RUN_MOVES = 15;
/** A solution of this many run moves is a chain, whatever they are. */
const CHAIN = 8;
const RANDOM_TRIES = 24;
/** A puzzle is dropped if more than this share of random tries solve it. */
const MOST_LUCK = 1 / 8;

/** A target, the themes that its solution could turn out to have, and how many moves the plan took to meet it. */
export interface PuzzleIdea {
  readonly target: Target;
  readonly themes: readonly ThemeId[];
  readonly planMoves: number;
}

const BY_METHOD: ThemeId[] = ['swap-tails', 'use-spare-cards', 'carry-a-mixed-run'];

/** The runs of one suit that the plan puts together, those that took most work first. */
function sortsMade(start: Survey, end: Survey): NonNullable<Target['sort']>[] {
  const made = blocksOf(end).map(({ high, low }) => ({ high, low, work: workToSort(start, high, low) }));
  const worthDoing = made.filter(({ work }) => work >= 3 && work < Infinity).sort((a, b) => b.work - a.work);
  return worthDoing.map(({ high, low }) => [high, low]);
}

/** The suit joins that the plan makes with a card from under other runs, the deepest first. */
function digsMade(start: Survey, end: Survey): NonNullable<Target['sort']>[] {
  const suited = suitJoinsOf(end.position).map(({ parent, child }) => ({ high: parent.card, low: child.card }));
  const isBuried = (card: string): boolean =>
    blocksOf(start).every(({ high, low, depth }) => depth >= 2 || (high !== card && low !== card));
  return suited
    .filter(({ high, low }) => (isBuried(high) || isBuried(low)) && workToSort(start, high, low) > 0)
    .sort((a, b) => workToSort(start, b.high, b.low) - workToSort(start, a.high, a.low))
    .map(({ high, low }) => [high, low]);
}

/** What the plan achieves on its way, each as a target of its own. */
export function ideasOf(position: Position, plan: readonly Move[]): PuzzleIdea[] {
  const surveys = tablesOf({ start: position, moves: plan }).map(surveyOf);
  const [start, end] = [surveys[0], surveys[surveys.length - 1]];
  const kept = (now: Survey): number => Math.min(start.gaps, now.gaps);
  const gained = (now: Survey): number => now.suitJoins - start.suitJoins;
  const turns = turningColumns(end.position).length > 0;
  const collects = end.position.collected.length > position.collected.length;
  const sorting: ThemeId[] = [...BY_METHOD, 'sort-suits', 'shuttle-blocks', 'chain-short-steps'];
  const ideas: PuzzleIdea[] = [];
  const add = (target: Target, ...themes: ThemeId[]): void => {
    const planMoves = surveys.findIndex((now) => shortfall(target, now, start) === 0);
    if (planMoves !== 0) ideas.push({ target, themes, planMoves: planMoves < 0 ? Infinity : planMoves });
  };

  if (hiddenCount(position) + position.stock.length === 0) add({ finish: 'win' }, 'the-endgame');
  if (collects) add({ finish: 'set' }, 'see-the-set');
  if (turns && end.gaps > 0) add({ turn: 'any', gaps: Math.max(1, kept(end)) }, 'borrow-a-gap', 'carry-a-mixed-run');
  if (turns && start.gaps === 0) add({ turn: 'any' }, 'expose-hidden-cards', 'use-spare-cards');
  const mostGaps = Math.max(...surveys.map(({ gaps }) => gaps));
  if (mostGaps > start.gaps && !collects) add({ gaps: mostGaps }, 'empty-a-column', ...BY_METHOD);
  if (collects) return ideas;

  if (plan.at(-1)?.kind === 'deal' && gained(end) >= 2)
    add({ joins: gained(end), finish: 'deal' }, 'tidy-before-the-deal');
  const whole = surveys.filter((now) => now.gaps >= start.gaps);
  const tidiest = whole.reduce((best, now) => (gained(now) > gained(best) ? now : best));
  if (gained(tidiest) >= 2) add({ joins: gained(tidiest), gaps: start.gaps }, ...sorting);
  for (const sort of sortsMade(start, tidiest).slice(0, 1)) add({ sort, gaps: start.gaps }, ...sorting);
  for (const sort of digsMade(start, end).slice(0, 1)) add({ sort, gaps: kept(end) }, 'dig-out-a-card');
  return ideas;
}

/** All that a line achieves, as one target. For a line that ends in a deal, that is being ready to deal. */
export function ideaOfLine(position: Position, line: readonly Move[]): PuzzleIdea {
  const shifts = line.filter(({ kind }) => kind === 'shift');
  const surveys = tablesOf({ start: position, moves: shifts }).map(surveyOf);
  const [start, end] = [surveys[0], surveys[surveys.length - 1]];
  const turn = turningColumns(end.position).at(0);
  const joins = Math.max(0, end.suitJoins - start.suitJoins);
  const deals = shifts.length < line.length;
  const target: Target = { turn, gaps: end.gaps, joins, finish: deals ? 'deal' : undefined };
  const bears: Partial<Record<ThemeId, boolean>> = {
    'borrow-a-gap': turn !== undefined && end.gaps > 0,
    'tidy-before-the-deal': deals && joins > 0,
    'sort-suits': joins > 0,
    'expose-hidden-cards': turn !== undefined,
  };
  const themes = THEME_IDS.filter((theme) => bears[theme]).reverse();
  return { target, themes, planMoves: themes.length > 0 ? shifts.length : 0 };
}

/** In Black Widow: a mixed run moves as one, which the other lift rules would not allow. */
const shuttles = ({ moves: [{ from, count }] }: OpenRunMove, before: Position): boolean =>
  isMixed(before.columns[from].up.slice(-count));

/** Where cards wait on the way, if any must. */
function parkingOf({ moves, from, to }: OpenRunMove, before: Position): 'none' | 'gaps' | 'spare-cards' {
  const stops = moves.filter((move) => move.to !== from && move.to !== to).map((move) => before.columns[move.to]);
  if (stops.length === 0) return 'none';
  return stops.every(isEmpty) ? 'gaps' : 'spare-cards';
}

/** The themes that a solution bears out, the most particular first. */
function themesOf(start: Position, { themes }: PuzzleIdea, line: readonly OpenRunMove[]): ThemeId[] {
  const has = (test: (move: OpenRunMove, before: Position) => boolean): boolean =>
    line.some((move, index) => test(move, line[index - 1]?.result.position ?? start));
  const isShort = line.length < CHAIN;
  const needs: Partial<Record<ThemeId, boolean>> = {
    'chain-short-steps': !isShort,
    'swap-tails': isShort && line.some(({ kind }) => kind === 'swap'),
    'use-spare-cards': isShort && has((move, before) => parkingOf(move, before) === 'spare-cards'),
    'carry-a-mixed-run': isShort && has((move, before) => move.kind === 'carry' && parkingOf(move, before) === 'gaps'),
    'shuttle-blocks': start.rules.lift === 'any' && has(shuttles),
  };
  return [...themes.filter((theme) => needs[theme]), ...themes.filter((theme) => needs[theme] === undefined)];
}

function isPassedLazily(start: Survey, target: Target, length: number, mostLuck: number): boolean {
  if (legalShifts(start.position).some((move) => meets(target, preview(start.position, move).position, start)))
    return true;
  const pick = twister(1n);
  const stumbles = range(0, RANDOM_TRIES).filter(() => stumblesOn(start, target, length + 2, pick));
  return stumbles.length > mostLuck * RANDOM_TRIES;
}

/** The puzzle that an idea makes, once for each theme that fits it. There is none if it is too easy or too long. */
export function techniquesOf(position: Position, idea: PuzzleIdea, mostLuck = MOST_LUCK): Find[] {
  const { target, planMoves } = idea;
  const start = surveyOf(position);
  const found =
    planMoves >= FEWEST_RUN_MOVES ? searchFor(start, target, Math.min(planMoves, MOST_RUN_MOVES)) : undefined;
  if (!found || found.line.length < FEWEST_RUN_MOVES) return [];
  const line = found.line.flatMap(({ moves }) => moves);
  if (!isPlayable({ start: position, moves: line }) || isPassedLazily(start, target, found.line.length, mostLuck))
    return [];
  const puzzle = { goal: goalTagOf(target, start), line, runMoves: found.line.length };
  const difficulty = difficultyOf(found.tables);
  return themesOf(position, idea, found.line).map((theme) => ({ ...puzzle, theme, difficulty }));
}

/** Whatever might be possible on a table, whether or not a plan does it. */
export function ideasOfTable(position: Position): PuzzleIdea[] {
  const { gaps } = surveyOf(position);
  const open = (target: Target, theme: ThemeId): PuzzleIdea => ({ target, themes: [theme], planMoves: MOST_RUN_MOVES });
  const hiding = range(0, position.columns.length).filter((column) => position.columns[column].down.length > 0);
  return [
    open({ gaps: gaps + 1 }, 'empty-a-column'),
    ...hiding.map((turn) => open({ turn }, 'expose-hidden-cards')),
    ...[4, 3, 2].map((joins) => open({ joins }, 'sort-suits')),
  ];
}
