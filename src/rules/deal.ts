import { type Card, makeCard, SET_SIZE, SUITS } from './card';
import { SpinneretError } from '../base/error';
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
  const match = /^(ms)?(\d+)$/.exec(text.toLowerCase().replace(/[\s#\-_.,]/g, ''));
  if (!match) throw bad('use digits, or "ms" and digits');
  if (match[2].length > MOST_DIGITS) throw bad(`it has more than ${MOST_DIGITS} digits`);
  const value = BigInt(match[2]);
  if (value === 0n) throw bad('they start at 1');
  if (match[1] && value > LAST_MS_DEAL) throw bad(`"ms" numbers end at ms${LAST_MS_DEAL}`);
  return `${match[1] ?? ''}${value}`;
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
  const byRank = (): Card[] => Array.from({ length: 52 }, (_, id) => makeCard((id >> 2) + 1, SUITS[id % 4]));
  return shuffled(rules.packs === 1 ? byRank() : deckOf(rules), linear(seed));
}

/** Lays out cards, given in dealing order, as the variant opens. */
export function layOut(rules: Rules, cards: readonly Card[]): Position {
  const columns = rules.hidden.map(() => ({ down: [] as Card[], up: [] as Card[] }));
  let next = 0;
  for (let row = 0; row < Math.max(...rules.hidden); row++) {
    columns.forEach(({ down }, index) => row < rules.hidden[index] && down.push(cards[next++]));
  }
  for (let row = 0; row < rules.openRows; row++) columns.forEach(({ up }) => up.push(cards[next++]));
  return fromSetup(rules, { columns, stock: cards.slice(next), collected: [] });
}

/** Deal N here is deal N in PySolFC. */
export const dealOf = (rules: Rules, number: string): Position =>
  layOut(rules, shuffledDeck(rules, dealNumber(number)).reverse());
