// The jobs that mine puzzles: each looks through one game, or at one table.
import { playerAt, playOut } from '../../api/play-out';
import { range } from '../../base/numbers';
import { type Random, shuffled, twister } from '../../base/random';
import { Adviser } from '../../engine/adviser';
import { readLog } from '../../formats/read';
import { tagValue } from '../../game/tags';
import { appendAll, lineAfter, movesOf, numberedGame } from '../../game/tree';
import { dealOf } from '../../rules/deal';
import { quickTurns } from '../../rules/line';
import { DEAL, type Move } from '../../rules/move';
import { endsPlan, play, previewAll } from '../../rules/play';
import { cardsOf, coveredPieces, mapCovered, type Position } from '../../rules/position';
import { rulesOf, type VariantId } from '../../rules/variant';
import { knownTableOf } from '../../rules/view';
import { type WeakPlayer, weakPlayOut } from '../weak-players';
import { afterSafeSteps, bestPuzzleAt, type Grade, GRADES, isInDoubt, promisesLongStep } from './best-puzzles';
import { type Find, puzzleLog } from './mined';
import { countsTowards, type Quota } from './quotas';
import { ideaOfLine, ideasOf, ideasOfTable, type PuzzleIdea, techniquesOf } from './technique-puzzles';

interface GameToMine {
  readonly variant: VariantId;
  readonly deal: number;
  /** The quotas that still have room, the emptiest first. */
  readonly wanted: readonly Quota[];
}

/** Who plays a deal depends on its number. Weak players leave untidy tables; the engine reaches more endgames. */
const PLAYERS: readonly (WeakPlayer | 'engine')[] = ['engine', 'casual', 'keen', 'engine', 'beginner', 'keen'];
const playerOf = (deal: number): WeakPlayer | 'engine' => PLAYERS[deal % PLAYERS.length];

/** Tables this few stretches apart are too much alike to give a puzzle each. */
const APART = 4;
const MOST_FROM_A_GAME = 5;
/** A game is left after this many searches, so that a rare quota cannot make every game costly. */
const MOST_SEARCHES = 14;

const isApartFrom = (taken: ReadonlyMap<number, string>, index: number): boolean =>
  [...taken.keys()].every((other) => Math.abs(other - index) >= APART);

/** The engine at a small part of a hint's effort. */
const cheapAdviser = (): Adviser => new Adviser({ budget: 800, limit: 4000 });

/** The tables at which each plan of a game begins, with their numbers, in a seeded order. */
function planStarts({ variant, deal }: GameToMine, pick: Random): [index: number, position: Position][] {
  const player = playerOf(deal);
  const { root } = numberedGame(rulesOf(variant), String(deal));
  const { moves } =
    player === 'engine' ? playOut(cheapAdviser(), root.position) : weakPlayOut(player, root.position, pick);
  appendAll(root, moves);
  const tables = [root, ...lineAfter(root)].filter(endsPlan).map(({ position }) => position);
  return shuffled([...tables.entries()], pick);
}

const logOf = ({ variant, deal }: GameToMine, index: number, position: Position, find: Find, player: string): string =>
  puzzleLog(position, find, `${variant}-${deal}-${index}`, `Deal ${deal}, as played by ${player}`);

/** A search costs far more than a plan, so it is made only where the plan's length suits the quota. */
function mayFill({ theme, lengths }: Quota, { themes, planMoves }: PuzzleIdea): boolean {
  const [fewest, most] = lengths ?? [0, 0];
  const suits = planMoves >= 1.3 * fewest && planMoves <= 4 * most;
  return themes.some((each) => each === theme) && (suits || planMoves === Infinity);
}

export function techniquesInGame(game: GameToMine): string[] {
  const player = playerOf(game.deal);
  const source = player === 'engine' ? 'the engine' : `a ${player}-level program`;
  const adviser = cheapAdviser();
  const untried = planStarts(game, twister(BigInt(game.deal))).flatMap(([index, position]) => {
    const { moves } = adviser.planFrom(knownTableOf(position));
    return ideasOf(position, moves).map((idea) => ({ index, position, idea }));
  });
  const taken = new Map<number, string>();
  let searches = 0;
  // Each quota gets a search in turn, and more if there are few quotas.
  for (const quota of range(0, MOST_SEARCHES).flatMap(() => game.wanted)) {
    if (searches === MOST_SEARCHES || taken.size === MOST_FROM_A_GAME) break;
    const next = untried.findIndex(({ index, idea }) => isApartFrom(taken, index) && mayFill(quota, idea));
    if (next < 0) continue;
    const [{ index, position, idea }] = untried.splice(next, 1);
    const finds = techniquesOf(position, idea);
    searches++;
    const find = game.wanted.flatMap((other) => finds.filter((each) => countsTowards(other, each))).at(0);
    if (find) taken.set(index, logOf(game, index, position, find, source));
  }
  return [...taken.values()];
}

const MOST_OF_A_GRADE = 3;
/** Tables with no plain turn make puzzles so readily that they would crowd out the rest. One deal in so many gives them. */
const ONE_DEAL_IN: Record<Grade, number> = { plain: 1, 1: 6, 2: 6, 3: 3, 4: 1 };
/** A long step that matters is rare, and likeliest just after a row. So each row is dealt many times, with other cards. */
const SHUFFLES: Record<Grade, number> = { plain: 0, 1: 0, 2: 12, 3: 30, 4: 300 };

function reshuffled(position: Position, pick: Random): Position {
  const cards = shuffled(cardsOf(coveredPieces(position)), pick);
  return mapCovered(position, (piece) => ({ ...piece, card: cards.pop() ?? piece.card }));
}

/** The method plays the game, which gives a few puzzles of each grade from the decisions that are still in doubt. */
export function bestInGame(game: GameToMine): string[] {
  const { variant, deal, wanted } = game;
  const [rules, pick] = [rulesOf(variant), twister(BigInt(deal))];
  const decisions: [Position, readonly Move[]][] = [];
  playOut(playerAt(rules, 'method'), dealOf(rules, String(deal)), (start, { moves }) => decisions.push([start, moves]));

  const found: { grade: Grade; index: number; log: string }[] = [];
  const gradesFor = (index: number): Grade[] =>
    wanted.flatMap(({ grade = 'plain' }) => {
      const others = found.filter((each) => each.grade === grade);
      const isApart = others.every((other) => Math.abs(other.index - index) >= APART);
      return isApart && others.length < MOST_OF_A_GRADE ? grade : [];
    });
  function take(table: Position, index: number, grade: Grade, source: string): boolean {
    const find = (deal % ONE_DEAL_IN[grade] === 0 || quickTurns(table).length > 0) && bestPuzzleAt(table, grade);
    const number = GRADES.length * index + GRADES.indexOf(grade);
    if (find) found.push({ grade, index, log: logOf(game, number, table, find, source) });
    return Boolean(find);
  }
  /** A step of two or three run moves is looked for on the table that the sight below leaves. */
  function takeOne(start: Position, index: number, grades: readonly Grade[], source: string): void {
    const takes = (table: Position, grade: Grade): boolean =>
      grades.includes(grade) && take(table, index, grade, source);
    if (takes(start, 'plain') || takes(start, 1)) return;
    const table = afterSafeSteps(start, 1);
    if ((grades.includes(4) && promisesLongStep(table) && takes(table, 4)) || takes(table, 2)) return;
    if (grades.includes(3)) takes(afterSafeSteps(table, 2), 3);
  }

  for (const [index, [start, moves]] of shuffled([...decisions.entries()], pick)) {
    if (!isInDoubt(start, moves)) continue;
    takeOne(start, index, gradesFor(index), 'the method');
    if (moves.at(-1)?.kind !== 'deal') continue;
    const { position: beforeRow } = previewAll(start, moves);
    for (const row of range(0, SHUFFLES[4])) {
      const grades = gradesFor(index).filter((grade) => row < SHUFFLES[grade]);
      if (grades.length === 0) break;
      const { position } = play(reshuffled(beforeRow, pick), DEAL);
      takeOne(position, index, grades, 'the method, with the unseen cards shuffled');
    }
  }
  return found.map(({ log }) => log);
}

/** To keep a given table, it may make an easier puzzle than a mined one. */
const MOST_LUCK_ON_GIVEN_TABLE = 1 / 2;

function techniqueOnTable(position: Position, solution: readonly Move[]): Find | undefined {
  const { moves } = cheapAdviser().planFrom(knownTableOf(position));
  const ideas = [ideaOfLine(position, solution), ...ideasOf(position, moves), ...ideasOfTable(position)];
  for (const idea of ideas) {
    const [find] = techniquesOf(position, idea, MOST_LUCK_ON_GIVEN_TABLE);
    if (find) return find;
  }
  return undefined;
}

/** The engine plays on, to the first table that makes a puzzle. */
function nextTechnique(start: Position): [Position, Find] | undefined {
  const later: [Position, readonly Move[]][] = [];
  playOut(cheapAdviser(), start, (position, { moves }) => later.push([position, moves]));
  for (const [position, plan] of later.slice(1)) {
    const [find] = ideasOf(position, plan).flatMap((idea) => techniquesOf(position, idea));
    if (find) return [position, find];
  }
  return undefined;
}

/**
 * A puzzle on a given table, under the same id. It asks for the best plan if the judge confirms one, and otherwise for
 * what the table's solution achieves, or for something else that can be done there. If nothing can, a later
 * table of the same game takes its place.
 */
export function puzzleOnTable({ log }: { variant: VariantId; log: string }): string | null {
  const { tags, root } = readLog(log);
  const { position } = root;
  const [best] = GRADES.flatMap((grade) => bestPuzzleAt(position, grade) ?? []);
  const find = best ?? techniqueOnTable(position, movesOf(lineAfter(root)));
  const made: [Position, Find] | undefined = find ? [position, find] : nextTechnique(position);
  return made ? puzzleLog(...made, tagValue(tags, 'Id') ?? '', tagValue(tags, 'Source') ?? '') : null;
}
