import { type Card, makeCard, SET_SIZE, SUITS } from './card';
import { SpinneretError } from '../base/error';
import { range } from '../base/numbers';
import type { Position } from './position';
import { linear, shuffled, twister } from '../base/random';
import { fromSetup } from './setup';
import type { Rules } from './variant';
import { quoted } from '../base/english';

const FIRST_TWISTER_DEAL = 32000n;
const LAST_MS_DEAL = 2n ** 33n - 1n;
const MOST_DIGITS = 100;

/** A deal number in its plain form, from any way that PySolFC prints or takes it: `#12345-67890`, `MS 7`. */
export function dealNumber(text: string): string {
  const bad = (why: string): SpinneretError =>
    new SpinneretError('bad-deal', `${quoted(text)} is not a deal number: ${why}`);
  if (/^\s*[-−]/.test(text)) throw bad('they start at 1');
  // A point or a comma may only part the thousands.
  if (/[.,](?!\d{3}(?!\d)|\d\d,|\s*$)|^\W*[.,]/.test(text)) throw bad('use a whole number');
  const match = /^(ms)?(\d+)$/.exec(text.toLowerCase().replace(/[\s#\-_.,]/g, ''));
  if (!match) throw bad('use digits, or "ms" and digits');
  const [, prefix = '', digits] = match;
  if (digits.length > MOST_DIGITS) throw bad(`it has more than ${MOST_DIGITS} digits`);
  const value = BigInt(digits);
  if (value === 0n) throw bad('they start at 1');
  if (prefix && value > LAST_MS_DEAL) throw bad(`"ms" numbers end at ms${LAST_MS_DEAL}`);
  return `${prefix}${value}`;
}

/** Every card of the packs, in the order of PySolFC's card ids. */
export function deckOf({ packs, suits }: Rules): Card[] {
  return Array.from({ length: packs * 52 }, (_, id) => {
    const quarter = Math.floor(id / SET_SIZE) % 4;
    return makeCard((id % SET_SIZE) + 1, suits[Math.floor((quarter * suits.length) / 4)]);
  });
}

function shuffledDeck(rules: Rules, number: string): Card[] {
  const seed = BigInt(number.replace('ms', ''));
  if (!number.startsWith('ms') && seed >= FIRST_TWISTER_DEAL) return shuffled(deckOf(rules), twister(seed));
  // The older generator shuffles a single pack from Microsoft FreeCell's order: the four Aces, the four Twos and so on.
  const byRank = (): Card[] => range(1, SET_SIZE).flatMap((rank) => SUITS.map((suit) => makeCard(rank, suit)));
  return shuffled(rules.packs === 1 ? byRank() : deckOf(rules), linear(seed));
}

/** Lays out cards, given in dealing order, as the variant opens. */
export function layOut(rules: Rules, cards: readonly Card[]): Position {
  const columns = rules.hidden.map(() => ({ down: [] as Card[], up: [] as Card[] }));
  const stock = [...cards];
  for (let row = 0; row < Math.max(...rules.hidden); row++) {
    const reached = columns.filter((_, index) => row < rules.hidden[index]);
    for (const { down } of reached) down.push(...stock.splice(0, 1));
  }
  for (let row = 0; row < rules.openRows; row++) {
    for (const { up } of columns) up.push(...stock.splice(0, 1));
  }
  return fromSetup(rules, { columns, stock, collected: [] });
}

/** Deal N here is deal N in PySolFC. */
export const dealOf = (rules: Rules, number: string): Position =>
  layOut(rules, shuffledDeck(rules, dealNumber(number)).reverse());
