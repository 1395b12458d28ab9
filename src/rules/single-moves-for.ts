// A run move as a player asks for it: some cards, and the column where they should end. This finds its single moves.
import { runLabel } from './card';
import { carry } from './carry';
import { legalShifts, type Refusal, refusalOf } from './legal';
import { type Shift, shift } from './move';
import { carryAll } from './open-run-moves';
import { preview } from './play';
import { cardsLifted, cardsOf, type FaceUp, type Position } from './position';
import { fits, hasSet, runLength } from './run';
import { movesOn, type Option, type Path, search } from './search';

/** The most tables that are searched for one run move. */
const MOST_TABLES = 2000;

/** Why the cards could not go there even if every run lifted. */
const misfit = (position: Position, wanted: Shift): Refusal | undefined =>
  refusalOf({ ...position, rules: { ...position.rules, lift: 'any' } }, wanted);

/** The cards that come back the other way: none in a carry, a tail in a swap. Undefined if the move is neither. */
function cardsComingBack(position: Position, wanted: Shift): FaceUp[] | undefined {
  if (!misfit(position, wanted)) return [];
  const { rules, columns } = position;
  const { from, to, count } = wanted;
  const [source, target] = [columns[from].up, columns[to].up];
  // Each tail must fit the card that the other lies on.
  if (from === to || count >= runLength(rules, source)) return undefined;
  const run = target.slice(-runLength(rules, target));
  const home = run.slice(0, -1).findLastIndex(({ card }) => fits(rules, card, source[source.length - count].card));
  return home < 0 ? undefined : run.slice(home + 1);
}

/** The ways that keep each block whole. In a swap, either tail waits in a third column while the other crosses. */
function plainWays(position: Position, wanted: Shift, back: number): (Shift[] | undefined)[] {
  if (back === 0) return [carry(position, wanted)];
  const { from, to, count } = wanted;
  return [...position.columns.keys()]
    .filter((park) => park !== from && park !== to)
    .flatMap((park) => [
      carryAll(position, [shift(from, park, count), shift(to, from, back), shift(park, to, count)]),
      carryAll(position, [shift(to, park, back), wanted, shift(park, from, back)]),
    ]);
}

/** The fewest single moves, of those that lift only the run move's own cards. They may split a block. */
function searchedWay(position: Position, wanted: Shift, back: FaceUp[], tables: number): Shift[] | undefined {
  const cards = cardsLifted(position, wanted);
  const own = new Set([...cards, ...back]);
  const lyingIn = ({ columns }: Position, column: number, tail: readonly FaceUp[]): number =>
    tail.filter((piece) => columns[column].up.includes(piece)).length;
  const optionsAt = (table: Position): Option[] =>
    legalShifts(table)
      .filter((move) => own.has(cardsLifted(table, move)[0]))
      // A run move goes on past a card that it uncovers.
      .map((move) => ({ moves: [move], result: { ...preview(table, move), fresh: false } }));
  function shortfall({ result: { position: table } }: Path): number {
    const astray = own.size - lyingIn(table, wanted.to, cards) - lyingIn(table, wanted.from, back);
    const losesCards = position.rules.collect === 'auto' && table.columns.some(({ up }) => hasSet(table.rules, up));
    return astray > 0 && losesCards ? Infinity : astray;
  }
  const keyOf = ({ columns }: Position): string => columns.map(({ up }) => up.map(({ id }) => id)).join(' ');
  const start: Position = { ...position, rules: { ...position.rules, collect: 'manual' } };
  const found = search(start, optionsAt, { shortfall, keyOf }, { tables });
  return typeof found === 'string' ? undefined : (movesOn(found) as Shift[]);
}

/** A set that left part of the way would take cards that have yet to arrive. */
function keepsItsCards(position: Position, moves: readonly Shift[]): boolean {
  let table = position;
  return moves.slice(0, -1).every((move) => {
    table = preview(table, move).position;
    return table.collected.length === position.collected.length;
  });
}

/** Undefined where the cards do not fit, or have too little room. */
export function singleMovesFor(position: Position, wanted: Shift, tables = MOST_TABLES): Shift[] | undefined {
  if (!refusalOf(position, wanted)) return [wanted];
  const back = cardsComingBack(position, wanted);
  if (!back) return undefined;
  const [shortest] = plainWays(position, wanted, back.length)
    .filter((way): way is Shift[] => way !== undefined && keepsItsCards(position, way))
    .sort((a, b) => a.length - b.length);
  return shortest ?? searchedWay(position, wanted, back, tables);
}

/** Why `singleMovesFor` found none. */
export function runMoveRefusal(position: Position, wanted: Shift): Refusal | undefined {
  const back = cardsComingBack(position, wanted);
  if (!back) return misfit(position, wanted);
  const cards = runLabel(cardsOf(cardsLifted(position, wanted)));
  const job = back.length > 0 ? `swap ${cards} with ${runLabel(cardsOf(back))}` : `carry the mixed run ${cards}`;
  const message = `No room to ${job}: it needs another gap or spare card`;
  return { code: 'no-room', message, columns: [wanted.from, wanted.to] };
}
