// A PySolFC save: a row of Python pickles that hold the present table and the history that led to it. Stack 0 is the
// stock, then come four foundations for each pack, and then the columns.
import { dealOf, deckOf } from '../../rules/deal';
import { attempt, refuse, SpinneretError } from '../../base/error';
import { sum } from '../../base/numbers';
import { DEAL, type Move, shift } from '../../rules/move';
import { settle } from '../../rules/play';
import { fromSetup, namedCards, type Setup, Tally, toSetup } from '../../rules/setup';
import { type Rules, rulesOf, type VariantId } from '../../rules/variant';
import { type Game, gameFrom, numberedGame } from '../../game/tree';
import type { GameOrFault } from '../reading';
import { gameWithHistory } from './saved-moves';
import { Inert, PickleReader, type Value } from './pickle';
import { type SavedPile, setupOf } from './saved-table';

const GAME_IDS: Record<number, VariantId | undefined> = {
  10: 'relaxed-spider',
  11: 'spider',
  14: 'grounds-for-a-divorce',
  24: 'spiderette',
  48: 'will-o-the-wisp',
  49: 'black-widow',
  269: 'spider-1',
  270: 'spider-2',
  384: 'big-spider',
  445: 'big-spider-1',
  446: 'big-spider-2',
  680: 'tarantula',
};

/** The least that PySolFC records: cards go from stack to stack, or one is turned over. A turn has no `to`. */
type StackChange = { from: number; to?: number; count: number };

const damaged = (what: string): never => refuse('bad-save', `This PySolFC save is damaged: ${what}`);
const whole = (value: Value | undefined, most: number): number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most
    ? value
    : damaged('a number is out of range');
const list = (value: Value | undefined): Value[] =>
  Array.isArray(value) ? value : damaged('its history is not a list');
const field = (record: Value, name: string): Value | undefined =>
  record instanceof Inert && record.state instanceof Map ? record.state.get(name) : undefined;
const firstColumn = (rules: Rules): number => 1 + rules.packs * 4;

function readStacks(reader: PickleReader, rules: Rules): SavedPile[] {
  const deck = deckOf(rules);
  if (reader.next() !== firstColumn(rules) + rules.columns) damaged(`it does not have the stacks of ${rules.name}`);
  return Array.from({ length: firstColumn(rules) + rules.columns }, () =>
    Array.from({ length: whole(reader.next(), deck.length) }, () => ({
      card: deck[whole(reader.next(), deck.length - 1)],
      up: Boolean(reader.next()),
    })),
  );
}

function changesOf(record: Value, stacks: number): StackChange[] {
  const stack = (name: string): number => whole(field(record, name), stacks - 1);
  const name = record instanceof Inert ? record.name : '';
  if (name === 'AMoveMove')
    return [{ from: stack('from_stack_id'), to: stack('to_stack_id'), count: whole(field(record, 'ncards'), 156) }];
  return name === 'AFlipMove' || name === 'ASingleFlipMove' ? [{ from: stack('stack_id'), count: 1 }] : [];
}

function moveOf(entry: StackChange[], first: number): Move[] {
  if (entry.some((step) => step.from === 0)) return [DEAL];
  return entry.flatMap(({ from, to, count }): Move[] => {
    if (to === undefined) return [];
    return [to < first ? { kind: 'collect', column: from - first } : shift(from - first, to - first, count)];
  });
}

/** A save holds the present table, so the opening is found by running its history backwards. */
function openingOf(stacks: SavedPile[], played: StackChange[][], rules: Rules): Setup {
  for (const { from, to, count } of played.flat().reverse()) {
    const source = stacks[to ?? from];
    if (source.length < count) damaged('its history does not lead to its table');
    if (to === undefined) source[source.length - 1].up = !source[source.length - 1].up;
    else stacks[from].push(...source.splice(source.length - count));
  }
  return setupOf(stacks.slice(firstColumn(rules)), stacks[0], stacks.slice(1, firstColumn(rules)));
}

/** Bit 1000 of a seed marks a deal by the linear generator, which needs its "ms" only from 32000 on. */
function dealNumberOf(seed: bigint): string {
  const isLinear = (seed >> 1000n) & 1n;
  const value = BigInt.asUintN(999, seed);
  return `${isLinear && value >= 32000n ? 'ms' : ''}${value}`;
}

function startOf(rules: Rules, opening: Setup, seed: bigint): Game {
  // A tally refuses a card of which the packs hold no more.
  new Tally(rules, namedCards(opening));
  const number = dealNumberOf(seed);
  const numbered = attempt(() => dealOf(rules, number));
  const isThatDeal =
    !(numbered instanceof SpinneretError) && JSON.stringify(toSetup(numbered)) === JSON.stringify(opening);
  return isThatDeal ? numberedGame(rules, number) : gameFrom(settle(fromSetup(rules, opening)));
}

function rulesOfGame(gameId: Value): Rules {
  const variant = GAME_IDS[whole(gameId, 1e9)];
  if (variant) return rulesOf(variant);
  const name = gameId === 2 ? 'Klondike (game 2)' : `game ${String(gameId)}`;
  const message = `This PySolFC save is of ${name}, which is not one of Spinneret's Spider variants`;
  throw new SpinneretError('other-game', message);
}

/** Pickles may share their lists, so a small file can claim a vast history. */
const MOST_CHANGES = 1_000_000;

function historyOf(moves: Value, stacks: number): StackChange[][] {
  const entries = list(field(moves, 'history')).map(list);
  if (sum(entries.map(({ length }) => length)) > MOST_CHANGES) damaged('its history is too long to be real');
  return entries.map((entry) => entry.flatMap((record) => changesOf(record, stacks)));
}

export function readPysol(bytes: Uint8Array): GameOrFault {
  const reader = new PickleReader(bytes);
  const next = (count: number): Value[] => Array.from({ length: count }, () => reader.next());
  const [program] = next(1);
  if (typeof program !== 'string' || !program.startsWith('PySol'))
    throw new SpinneretError('bad-save', 'This is a Python pickle, but not a PySolFC save');
  // The program's version in two forms, the kind of save and the version of the rules.
  next(4);
  // The third is the state of the generator.
  const [gameId, seed] = next(3);
  const rules = rulesOfGame(gameId);
  const stacks = readStacks(reader, rules);
  // The stock's round, whether the game is over, and two records of comments and bookmarks.
  next(4);
  const moves = reader.next();
  const history = historyOf(moves, stacks.length);
  while (reader.next() !== 'EOF');

  const played = history.slice(0, whole(field(moves, 'index'), history.length));
  const opening = openingOf(stacks, played, rules);
  const number = typeof seed === 'bigint' ? seed : BigInt(whole(seed, Number.MAX_SAFE_INTEGER));
  const movesOf = (entries: StackChange[][]): Move[] => entries.flatMap((entry) => moveOf(entry, firstColumn(rules)));
  return gameWithHistory((collect) => startOf({ ...rules, collect }, opening, number), {
    played: movesOf(played),
    undone: movesOf(history.slice(played.length)),
  });
}
