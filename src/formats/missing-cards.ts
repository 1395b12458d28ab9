// A layout with fewer cards than the packs is a small board. Teachers make those on purpose; players make them by
// miscounting. This tells the two apart, and guesses at the slip.
import { counted } from '../base/english';
import { sum } from '../base/numbers';
import { SET_SIZE, UNKNOWN } from '../rules/card';
import { coveredPieces, type Position, tableCount } from '../rules/position';
import { deckSize, type Rules } from '../rules/variant';

/** The cards that a numbered deal lays on the table. */
const openingTable = ({ hidden, openRows }: Rules): number => sum(hidden) + hidden.length * openRows;

export const openingStock = (rules: Rules): number => deckSize(rules) - openingTable(rules);

/** The cards in a stock with this many deals left. The last deal of a one-pack game is a short one. */
export function stockForDeals(rules: Rules, deals: number): number {
  const lastDeal = openingStock(rules) % rules.columns || rules.columns;
  return deals > 0 ? (deals - 1) * rules.columns + lastDeal : 0;
}

/** Whether a real game can come to have this many cards in its stock. */
export const isPossibleStock = (rules: Rules, cards: number): boolean =>
  cards <= openingStock(rules) && stockForDeals(rules, Math.ceil(cards / rules.columns)) === cards;

const heldCount = (position: Position): number =>
  tableCount(position) + position.stock.length + position.collected.length * SET_SIZE;

export const missingCount = (position: Position): number => deckSize(position.rules) - heldCount(position);

/** Whether a small board is large enough to be a real game with something left out. */
export function looksLikeRealGame(position: Position): boolean {
  const held = heldCount(position);
  const table = openingTable(position.rules);
  const hasUnknown = coveredPieces(position).some(({ card }) => card === UNKNOWN);
  const lacksWholeSets = missingCount(position) % SET_SIZE === 0 && held >= 2 * SET_SIZE;
  return lacksWholeSets || held >= (hasUnknown ? 0.75 * table : table);
}

/** The likeliest reason why cards are missing, as a sentence. */
export function likelySlip(position: Position): string {
  const { rules, stock } = position;
  const missing = missingCount(position);
  const fullStock = stock.length + missing;
  const deals = Math.ceil(fullStock / rules.columns);
  const stockWouldFit = isPossibleStock(rules, fullStock);
  if (stockWouldFit && stock.length === 0) return `The stock is left out: was "stock: ${fullStock}" meant?`;
  if (stockWouldFit && stock.length === deals)
    return `The stock is counted in cards: for ${counted(deals, 'deal')} left, write "stock: ${fullStock}".`;
  if (missing % SET_SIZE === 0) {
    const sets = counted(missing / SET_SIZE, 'set');
    return `If ${sets} left the table, give a suit for each, as in "collected: S".`;
  }
  if (stockWouldFit) return `The stock may be miscounted: was "stock: ${fullStock}" meant?`;
  if (stock.length === 0 && missing >= rules.columns)
    return 'Check the face-down cards of each column, and add the stock if there is one.';
  return 'A column is probably miscounted: check the number of face-down cards in each.';
}
