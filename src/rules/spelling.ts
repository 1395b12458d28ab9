// Cards, suits and variants, in the many ways that people spell them.
import { distance } from 'fastest-levenshtein';
import { quoted } from '../base/english';
import { SpinneretError } from '../base/error';
import type { Card, Suit } from './card';
import { rulesOf, VARIANT_IDS, type VariantId } from './variant';

const SUIT_SIGNS: Record<string, Suit> = {
  '♣': 'C',
  '♧': 'C',
  '♦': 'D',
  '♢': 'D',
  '♥': 'H',
  '♡': 'H',
  '❤': 'H',
  '♠': 'S',
  '♤': 'S',
};
const SIGN = `[${Object.keys(SUIT_SIGNS).join('')}][\\uFE0E\\uFE0F]?`;
const RANK = '(?:10|[2-9atjqk])';

/** A suit, and a card, as people type them. For case-blind patterns. */
const SUIT_PATTERN = `(?:[cdhs]|${SIGN})`;
export const CARD_PATTERN = `(?:${RANK}${SUIT_PATTERN}|${SIGN}${RANK})(?![a-z0-9])`;

const plainSuits = (text: string): string =>
  text
    .toUpperCase()
    .replace(/[\uFE0E\uFE0F]/g, '')
    .replace(/\P{ASCII}/gu, (sign) => SUIT_SIGNS[sign] ?? sign);

export function readCard(text: string): Card | undefined {
  if (!new RegExp(`^${CARD_PATTERN}$`, 'i').test(text)) return undefined;
  const plain = plainSuits(text).replace('10', 'T');
  return (/^[CDHS]/.test(plain) ? plain[1] + plain[0] : plain) as Card;
}

/** Suit letters or signs, with or without spaces. */
export function readSuits(text: string): Suit[] | undefined {
  const plain = plainSuits(text).replace(/[\s,]/g, '');
  return /^[CDHS]*$/.test(plain) ? ([...plain] as Suit[]) : undefined;
}

/** A longer word is no typo for any of our names, and would be slow to compare. */
const LONGEST_TYPO = 60;

/** The choice that a word looks like a typo for. */
export function nearest<T extends string>(
  word: string,
  choices: readonly T[],
  typos = Math.ceil(word.length / 3),
): T | undefined {
  if (word.length > LONGEST_TYPO) return undefined;
  const distances = choices.map((choice) => distance(word.toLowerCase(), choice.toLowerCase()));
  const least = Math.min(...distances);
  return least <= typos ? choices[distances.indexOf(least)] : undefined;
}

const DIGITS: Record<string, string> = { one: '1', two: '2', four: '4' };

/** One form for all spellings of a name: "Two-suit Spider" and "spider-2" both give `spider2`. */
function squeezed(name: string): string {
  const numbered = name.toLowerCase().replace(/one|two|four/, (word) => DIGITS[word]);
  const letters = numbered.replace(/suits?|solitaire|[^a-z0-9]/g, '').replace('ofthe', 'othe');
  const numberLast = letters.replace(/^([124])(.*)/, '$2$1');
  // Four suits is the plain game.
  return numberLast.replace(/4$/, '');
}

const VARIANTS = new Map<string, VariantId>([
  ...VARIANT_IDS.flatMap((id): [string, VariantId][] => [id, rulesOf(id).name].map((name) => [squeezed(name), id])),
  ['scarab', 'black-widow'],
]);

export function readVariant(name: string): VariantId {
  const known = VARIANTS.get(squeezed(name));
  if (known) return known;
  const guess = nearest(squeezed(name), [...VARIANTS.keys()]);
  const help = guess ? `Did you mean "${VARIANTS.get(guess)}"?` : `The variants are ${VARIANT_IDS.join(', ')}`;
  throw new SpinneretError('unknown-variant', `Unknown variant ${quoted(name)}. ${help}`);
}
