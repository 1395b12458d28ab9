// What the player's line costs beside the line to learn: the one difference that a player can best see on the table.
import { rankOf, SET_SIZE, type Suit, suitOf } from '../rules/card';
import { sameFaces } from '../rules/effect';
import { cardsCollected, type Line } from '../rules/line';
import { type Column, exposedCards, type FaceUp, idsOf, isEmpty, locate, type Position } from '../rules/position';
import { fits, isSuitJoin, type Join, joinsOf, liftLength, liftsTogether, runsOf, splitWhere } from '../rules/run';
import { runMovesOf, type Transfer, transfersIn } from '../rules/run-moves';
import type { CountName, Lead } from './differences';

/** A run and the card that it can go on. */
export interface OpenMove {
  readonly cards: readonly FaceUp[];
  readonly onto?: FaceUp;
}

export type Cost =
  /** `pieces` are its cards as they lie at the start, from the King down. */
  | { readonly kind: 'set'; readonly suit: Suit; readonly pieces: readonly (readonly FaceUp[])[] }
  /** `easy` turns some card at once. */
  | { readonly kind: 'turn'; readonly columns: readonly number[]; readonly easy?: OpenMove }
  | { readonly kind: 'gap'; readonly columns: readonly number[]; readonly isKept: boolean }
  /** `follows` turns this column after the better line. The player turned it first, or lost it, perhaps by `culprit`. */
  | { readonly kind: 'next-turn'; readonly column: number; readonly follows?: OpenMove; readonly culprit?: Transfer }
  | { readonly kind: 'suit-joins' | 'off-suit-joins'; readonly extra: number; readonly joins: readonly Join[] }
  /** The move is still open after the better line. `isLast`: it leaves no card of its home's rank showing. */
  | { readonly kind: 'can-wait'; readonly move: Transfer; readonly isLast: boolean }
  | { readonly kind: 'ranks'; readonly cards: readonly FaceUp[]; readonly culprit?: Transfer }
  /** The better line's column has fewer hidden cards than the player's, or more blocks to clear. */
  | { readonly kind: 'short-column' | 'awkward-column'; readonly better: Sized; readonly own: Sized }
  /** The player's King can leave its gap only in a set. */
  | { readonly kind: 'king-in-gap'; readonly king: FaceUp; readonly other?: FaceUp }
  | { readonly kind: 'long-run' | 'one-block'; readonly cards: readonly FaceUp[] }
  | { readonly kind: 'open-move'; readonly follows: OpenMove }
  /** The better line is shorter, and leaves more to be chosen once the card shows. */
  | { readonly kind: 'haste' };

interface Sized {
  readonly column: number;
  readonly size: number;
}

interface Carried extends Transfer {
  readonly after: Position;
}

interface Compared {
  readonly played: Line;
  readonly better: Line;
  /** What the player's run moves carry, in order. */
  readonly own: readonly Carried[];
  lead(name: CountName): Lead | undefined;
}

const FEW_HIDDEN = 2;

const extraIn = (lead?: Lead): number => (lead ? lead.more - lead.fewer : 0);

/** A single move that takes these last cards of a column onto another card, of their own suit if there is one. */
function openMove(table: Position, column: number, cards: readonly FaceUp[]): OpenMove | undefined {
  const { rules, columns } = table;
  if (cards.length === 0 || liftLength(rules, columns[column].up) < cards.length) return undefined;
  const homes = exposedCards(table).filter((home) => fits(rules, home.card, cards[0].card) && !cards.includes(home));
  const onto = homes.find(({ card }) => isSuitJoin(rules, card, cards[0].card)) ?? homes.at(0);
  return onto && { cards, onto };
}

/** To cover a King is what a King is for, so it is no loss worth naming. */
const coversLast = ({ onto, after }: Carried, end: Position): boolean =>
  onto !== undefined &&
  rankOf(onto.card) < SET_SIZE &&
  ![after, end].some((table) => exposedCards(table).some(({ card }) => rankOf(card) === rankOf(onto.card)));

const easyTurn = (table: Position, column: number): OpenMove | undefined =>
  table.columns[column].down.length > 0 ? openMove(table, column, table.columns[column].up) : undefined;

function set({ better, lead }: Compared): Cost | undefined {
  if (!lead('sets')) return undefined;
  const [suit] = better.sets;
  const { rules, columns } = better.start;
  const leaving = cardsCollected(better).filter(({ card }) => suitOf(card) === suit);
  const pieces = columns
    .flatMap(({ up }) => splitWhere(rules, up, isSuitJoin))
    .map((run) => run.filter((piece) => leaving.includes(piece)))
    .filter((run) => run.length > 0);
  return { kind: 'set', suit, pieces: pieces.sort(([a], [b]) => rankOf(b.card) - rankOf(a.card)) };
}

function turn({ played, better: { start, turns }, lead }: Compared): Cost | undefined {
  const columns = turns.filter((column) => !played.turns.includes(column));
  const [easy] = start.columns.flatMap((_, column) => easyTurn(start, column) ?? []);
  return lead('turns') && { kind: 'turn', columns, easy };
}

function gap({ played, better, lead }: Compared): Cost | undefined {
  const columns = lead('gaps')?.columns.slice(0, extraIn(lead('gaps')));
  const isKept = better.gapsAfter.length <= played.gapsBefore.length;
  return (
    columns && { kind: 'gap', columns, isKept: isKept && columns.every((at) => isEmpty(better.start.columns[at])) }
  );
}

const columnsUsed = ({ moves }: Line): number[] =>
  moves.flatMap((move) => (move.kind === 'shift' ? [move.from, move.to] : []));

/** The player's turn would have kept, and the other does not. */
function bothTurns({ played, better }: Compared): Cost | undefined {
  const [[column], [other]] = [played.turns, better.turns];
  if (column === undefined || other === undefined || easyTurn(played.end, other)) return undefined;
  // Lines that use different columns can be played in either order.
  if (!columnsUsed(better).some((used) => columnsUsed(played).includes(used))) return undefined;
  const follows = easyTurn(better.end, column);
  return follows && { kind: 'next-turn', column, follows };
}

function sureTurn({ played, better, own, lead }: Compared): Cost | undefined {
  const columns = lead('sure-turns')?.columns.filter((column) => !played.turns.includes(column)) ?? [];
  const costs = columns.map((column) => {
    const follows = easyTurn(better.end, column);
    // Only a turn that was there from the start can have been spoiled.
    const suspects = follows && easyTurn(better.start, column) ? own : [];
    const culprit =
      suspects.find(({ to }) => to === column) ?? suspects.find(({ onto }) => onto?.id === follows?.onto?.id);
    return { kind: 'next-turn', column, follows, culprit } as const;
  });
  const plainness = ({ column, culprit, follows }: (typeof costs)[number]): number =>
    [culprit?.to === column, culprit, follows].filter(Boolean).length;
  return costs.sort((a, b) => plainness(b) - plainness(a)).at(0);
}

/** The joins that are named are those that the better line makes, and the table has nowhere yet. */
const joins =
  (kind: 'suit-joins' | 'off-suit-joins', least: number) =>
  ({ better, lead }: Compared): Cost | undefined => {
    const made = lead(kind)?.joins.filter((join) => !joinsOf(better.start).some((old) => sameFaces(old, join))) ?? [];
    return extraIn(lead(kind)) >= least ? { kind, extra: extraIn(lead(kind)), joins: made } : undefined;
  };

function canWait({ played, better: { start, moves, end, deals, sets }, own, lead }: Compared): Cost | undefined {
  if (deals + sets.length > 0 || !(lead('ranks-showing') ?? lead('homes'))) return undefined;
  const movedToo = transfersIn(runMovesOf(start, moves)).map(({ cards: [head] }) => head.id);
  const isOpen = ({ cards, onto }: Transfer): boolean => {
    const place = locate(end, cards[0].id);
    if (place?.count !== cards.length || movedToo.includes(cards[0].id)) return false;
    return (
      liftLength(end.rules, end.columns[place.column].up) >= place.count &&
      idsOf(exposedCards(end)).includes(onto?.id ?? -1)
    );
  };
  const open = own.slice(0, -1).filter(isOpen);
  const last = open.find((move) => coversLast(move, played.end));
  const move = last ?? open.at(0);
  return move && { kind: 'can-wait', move, isLast: last !== undefined };
}

const ranks =
  (least: number) =>
  ({ played, own, lead }: Compared): Cost | undefined => {
    const extra = extraIn(lead('ranks-showing'));
    const cards = lead('ranks-showing')?.cards.filter(({ card }) => rankOf(card) < SET_SIZE) ?? [];
    const culprit = own.findLast((move) => idsOf(cards).includes(move.onto?.id ?? -1) && coversLast(move, played.end));
    if (Math.min(extra, cards.length) < least) return undefined;
    return { kind: 'ranks', cards: cards.slice(0, extra), culprit: extra === 1 ? culprit : undefined };
  };

function kingInGap({ played, better }: Compared): Cost | undefined {
  const basesOn = ({ columns }: Position): FaceUp[] =>
    columns.flatMap(({ down, up }) => (down.length === 0 ? up.slice(0, 1) : []));
  const isKing = ({ card }: FaceUp): boolean => rankOf(card) === SET_SIZE;
  const [own, others] = [played, better].map(({ start, end }) =>
    basesOn(end).filter((base) => !basesOn(start).includes(base)),
  );
  const king = own.find(isKing);
  return king && !played.start.rules.wraps && !others.some(isKing)
    ? { kind: 'king-in-gap', king, other: others.at(0) }
    : undefined;
}

/** The columns that the better line and the player's turn, each with its size by some measure. */
const turnedIn = ({ played, better }: Compared, sizeOf: (column: Column) => number): Sized[] =>
  [better, played].flatMap(({ start, turns }) =>
    turns.slice(0, 1).map((column) => ({ column, size: sizeOf(start.columns[column]) })),
  );

function shortColumn(compared: Compared): Cost | undefined {
  const [better, own] = turnedIn(compared, ({ down }) => down.length);
  return own && better.size < own.size && better.size <= FEW_HIDDEN ? { kind: 'short-column', better, own } : undefined;
}

function awkwardColumn(compared: Compared): Cost | undefined {
  const [better, own] = turnedIn(
    compared,
    ({ up }) => splitWhere(compared.better.start.rules, up, liftsTogether).length,
  );
  return own && better.size > own.size ? { kind: 'awkward-column', better, own } : undefined;
}

function open({ better: { end }, lead }: Compared): Cost | undefined {
  const lastRun = (column: number): FaceUp[] => runsOf(end.rules, end.columns[column].up).at(-1) ?? [];
  const [follows] = (lead('homes')?.columns ?? []).flatMap((column) => openMove(end, column, lastRun(column)) ?? []);
  return follows && { kind: 'open-move', follows };
}

function longRun({ better: { end }, lead }: Compared): Cost | undefined {
  const runs = (lead('long-run-cards')?.columns ?? []).flatMap((at) =>
    splitWhere(end.rules, end.columns[at].up, isSuitJoin),
  );
  const cards = runs.sort((a, b) => b.length - a.length).at(0);
  return cards && { kind: 'long-run', cards };
}

function oneBlock({ better: { end }, lead }: Compared): Cost | undefined {
  const cards = lead('one-block-columns')
    ?.columns.map((column) => end.columns[column].up)
    .find((up) => up.length > 1);
  return cards && { kind: 'one-block', cards };
}

const haste = ({ played, better }: Compared): Cost | undefined =>
  better.turns.length > 0 && better.moves.length < played.moves.length ? { kind: 'haste' } : undefined;

/** Plainest first. */
const FINDERS = [
  set,
  turn,
  gap,
  bothTurns,
  joins('suit-joins', 3),
  sureTurn,
  joins('suit-joins', 2),
  kingInGap,
  canWait,
  ranks(2),
  shortColumn,
  joins('suit-joins', 1),
  awkwardColumn,
  ranks(1),
  longRun,
  open,
  oneBlock,
  joins('off-suit-joins', 1),
  haste,
];

/** Undefined where only the engine can tell the two lines apart. */
export function costOf(played: Line, better: Line, leads: readonly Lead[]): Cost | undefined {
  const own = runMovesOf(played.start, played.moves).flatMap(({ transfers, after }) =>
    transfers.length === 1 ? { ...transfers[0], after } : [],
  );
  const compared = { played, better, own, lead: (name: CountName) => leads.find((lead) => lead.name === name) };
  for (const find of FINDERS) {
    const cost = find(compared);
    if (cost) return cost;
  }
  return undefined;
}
