// The jobs that mine puzzles: each looks through one game, or at one table.
import { playOut } from '../../api/play-out';
import { range } from '../../base/numbers';
import { type Random, shuffled, twister } from '../../base/random';
import { Adviser } from '../../engine/adviser';
import { readLog } from '../../formats/read';
import { tagValue } from '../../game/tags';
import { appendAll, lineAfter, movesOf, numberedGame } from '../../game/tree';
import { THEME_IDS } from '../../lessons/puzzles/themes';
import type { Move } from '../../rules/move';
import { endsPlan } from '../../rules/play';
import type { Position } from '../../rules/position';
import { rulesOf, type VariantId } from '../../rules/variant';
import { knownTableOf } from '../../rules/view';
import { type WeakPlayer, weakPlayOut } from '../weak-players';
import { contestAt, judgementAt } from './judgement-puzzles';
import { type Find, puzzleLog } from './mined';
import { countsTowards, type Quota } from './quotas';
import { ideaOfLine, ideasOf, ideasOfTable, type PuzzleIdea, techniquesOf } from './technique-puzzles';

export interface Mined extends Pick<Find, 'theme' | 'runMoves'> {
  readonly log: string;
}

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

const isApartFrom = (taken: ReadonlyMap<number, Mined>, index: number): boolean =>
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

function minedFrom({ variant, deal }: GameToMine, index: number, position: Position, find: Find): Mined {
  const player = playerOf(deal);
  const source = `Deal ${deal}, as played by ${player === 'engine' ? 'the engine' : `a ${player}-level program`}`;
  const log = puzzleLog(position, find, `${variant}-${deal}-${index}`, source);
  return { theme: find.theme, runMoves: find.runMoves, log };
}

/** A search costs far more than a plan, so it is made only where the plan's length suits the quota. */
function mayFill({ theme, lengths }: Quota, { themes, planMoves }: PuzzleIdea): boolean {
  const [fewest, most] = lengths ?? [0, 0];
  const suits = planMoves >= 1.3 * fewest && planMoves <= 4 * most;
  return themes.includes(theme) && (suits || planMoves === Infinity);
}

export function techniquesInGame(game: GameToMine): Mined[] {
  const adviser = cheapAdviser();
  const untried = planStarts(game, twister(BigInt(game.deal))).flatMap(([index, position]) => {
    const { moves } = adviser.planFrom(knownTableOf(position));
    return ideasOf(position, moves).map((idea) => ({ index, position, idea }));
  });
  const taken = new Map<number, Mined>();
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
    if (find) taken.set(index, minedFrom(game, index, position, find));
  }
  return [...taken.values()];
}

/** A table must pass the engine at a small effort, then at a hint's, and then the rollouts. */
export function judgementInGame(game: GameToMine): Mined[] {
  const pick = twister(BigInt(game.deal));
  const adviser = cheapAdviser();
  const themes = game.wanted.map(({ theme }) => theme);
  const taken = new Map<number, Mined>();
  for (const [index, position] of planStarts(game, pick)) {
    if (!isApartFrom(taken, index)) continue;
    const theme = contestAt(adviser, position)?.theme;
    const find = theme && themes.includes(theme) ? judgementAt(position, themes, pick) : undefined;
    if (find) taken.set(index, minedFrom(game, index, position, find));
  }
  return [...taken.values()];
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
 * A puzzle on a given table, under the same id. It asks for the best plan if rollouts confirm one, and otherwise for
 * what the table's solution achieves, or for something else that can be done there. If nothing can, a later
 * table of the same game takes its place.
 */
export function puzzleOnTable({ log }: { variant: VariantId; log: string }): string | null {
  const { tags, root } = readLog(log);
  const { position } = root;
  const find = judgementAt(position, THEME_IDS, twister(1n)) ?? techniqueOnTable(position, movesOf(lineAfter(root)));
  const made: [Position, Find] | undefined = find ? [position, find] : nextTechnique(position);
  return made ? puzzleLog(...made, tagValue(tags, 'Id') ?? '', tagValue(tags, 'Source') ?? '') : null;
}
