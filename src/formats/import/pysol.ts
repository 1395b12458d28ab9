import type { Card } from '../../rules/card';
import { dealOf, deckOf } from '../../rules/deal';
import { attempt, SpinneretError } from '../../base/error';
import { legalMoves } from '../../rules/legal';
import { DEAL, type Move, shift } from '../../rules/move';
import { settle } from '../../rules/play';
import type { Position } from '../../rules/position';
import { fromSetup, namedCards, type Setup, Tally, toSetup } from '../../rules/setup';
import { type Rules, rulesOf, type VariantId } from '../../rules/variant';
import { endOf, type Game, gameFrom, lineAfter, numberedGame } from '../../game/tree';
import type { Reading } from '../reading';
import { withHistory } from './history';
import { Inert, PickleReader, type Value } from './pickle';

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

type Stack = { card: Card; up: boolean }[];
/** One of PySolFC's own steps. A flip has no `to`. */
type MoveResult = { from: number; to?: number; count: number };

const damaged = (what: string): never => {
  throw new SpinneretError('bad-save', `This PySolFC save is damaged: ${what}`);
};
const whole = (value: Value | undefined, most: number): number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most
    ? value
    : damaged('a number is out of range');
const list = (value: Value | undefined): Value[] =>
  Array.isArray(value) ? value : damaged('its history is not a list');
const field = (record: Value, name: string): Value | undefined =>
  record instanceof Inert && record.state instanceof Map ? record.state.get(name) : undefined;
const firstColumn = (rules: Rules): number => 1 + rules.packs * 4;

function readStacks(reader: PickleReader, rules: Rules): Stack[] {
  const deck = deckOf(rules);
  if (reader.next() !== firstColumn(rules) + rules.columns) damaged(`it does not have the stacks of ${rules.name}`);
  return Array.from({ length: firstColumn(rules) + rules.columns }, () =>
    Array.from({ length: whole(reader.next(), deck.length) }, () => ({
      card: deck[whole(reader.next(), deck.length - 1)],
      up: Boolean(reader.next()),
    })),
  );
}

function stepOf(record: Value, stacks: number): MoveResult[] {
  const stack = (name: string): number => whole(field(record, name), stacks - 1);
  const name = record instanceof Inert ? record.name : '';
  if (name === 'AMoveMove')
    return [{ from: stack('from_stack_id'), to: stack('to_stack_id'), count: whole(field(record, 'ncards'), 156) }];
  return name === 'AFlipMove' || name === 'ASingleFlipMove' ? [{ from: stack('stack_id'), count: 1 }] : [];
}

function moveOf(entry: MoveResult[], first: number): Move[] {
  if (entry.some((step) => step.from === 0)) return [DEAL];
  return entry.flatMap(({ from, to, count }): Move[] => {
    if (to === undefined) return [];
    return [to < first ? { kind: 'collect', column: from - first } : shift(from - first, to - first, count)];
  });
}

/** A save holds the present table, so the opening is found by running its history backwards. */
function openingOf(stacks: Stack[], played: MoveResult[][], rules: Rules): Setup {
  for (const { from, to, count } of played.flat().reverse()) {
    const source = stacks[to ?? from];
    if (source.length < count) damaged('its history does not lead to its table');
    if (to === undefined) source[source.length - 1].up = !source[source.length - 1].up;
    else stacks[from].push(...source.splice(source.length - count));
  }
  const cards = (stack: Stack): Card[] => stack.map(({ card }) => card);
  const columns = stacks.slice(firstColumn(rules)).map((stack) => {
    const down = stack.findLastIndex(({ up }) => !up) + 1;
    return { down: cards(stack.slice(0, down)), up: cards(stack.slice(down)) };
  });
  const collected = stacks
    .slice(1, firstColumn(rules))
    .flatMap((stack) => (stack.length > 0 ? [stack[0].card[1]] : []));
  return { columns, stock: cards(stacks[0]).reverse(), collected: collected as Setup['collected'] };
}

function startOf(rules: Rules, opening: Setup, seed: bigint): Game {
  new Tally(rules, namedCards(opening));
  const linear = (seed >> 1000n) & 1n;
  const value = BigInt.asUintN(999, seed);
  const number = `${linear && value >= 32000n ? 'ms' : ''}${value}`;
  const numbered = attempt(() => dealOf(rules, number));
  const isThatDeal =
    !(numbered instanceof SpinneretError) && JSON.stringify(toSetup(numbered)) === JSON.stringify(opening);
  return isThatDeal ? numberedGame(rules, number) : gameFrom(settle(fromSetup(rules, opening)));
}

/** No set was ever left on the table, so the game reads the same with sets leaving by themselves. */
function collectsAtOnce(game: Game): boolean {
  const hasSet = (position: Position): boolean => legalMoves(position).some((move) => move.kind === 'collect');
  const leftOne = lineAfter(game.root).some(
    ({ action, parent }) => action?.kind !== 'collect' && parent && hasSet(parent.position),
  );
  return !leftOne && !hasSet(endOf(game.root).position);
}

export function readPysol(bytes: Uint8Array): Reading {
  const reader = new PickleReader(bytes);
  const [program, , , , , gameId, seed] = Array.from({ length: 8 }, () => reader.next());
  if (typeof program !== 'string' || !program.startsWith('PySol'))
    throw new SpinneretError('bad-save', 'This is a Python pickle, but not a PySolFC save');
  const variant = GAME_IDS[whole(gameId, 1e9)];
  if (!variant) {
    const name = gameId === 2 ? 'Klondike (game 2)' : `game ${String(gameId)}`;
    throw new SpinneretError(
      'other-game',
      `This PySolFC save is of ${name}, which is not one of Spinneret's Spider variants`,
    );
  }
  const rules = rulesOf(variant);
  const stacks = readStacks(reader, rules);
  const record = Array.from({ length: 5 }, () => reader.next())[4];
  let steps = 0;
  const history = list(field(record, 'history')).map((entry) => {
    if ((steps += list(entry).length) > 1e6) damaged('its history is too long to be real');
    return list(entry).flatMap((step) => stepOf(step, stacks.length));
  });
  while (reader.next() !== 'EOF');
  const played = history.slice(0, whole(field(record, 'index'), history.length));
  const opening = openingOf(stacks, played, rules);

  const replay = (collect: Rules['collect']): Reading => {
    const movesOf = (entries: MoveResult[][]): Move[] =>
      entries
        .flatMap((entry) => moveOf(entry, firstColumn(rules)))
        .filter((move) => collect === 'manual' || move.kind !== 'collect');
    const start = startOf(
      { ...rules, collect },
      opening,
      typeof seed === 'bigint' ? seed : BigInt(whole(seed, 2 ** 32)),
    );
    return withHistory(start, movesOf(history), movesOf(played).length);
  };
  const manual = replay('manual');
  const auto = !manual.error && collectsAtOnce(manual.game) ? replay('auto') : manual;
  return auto.error ? manual : auto;
}
