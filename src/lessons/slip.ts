import { nearest } from '../rules/spelling';

const lettersOf = (word: string): string => [...word.toLowerCase()].sort().join('');

/** The known word that this one is a slip of the fingers for: a letter wrong, or the letters out of order. */
export function slipFor(word: string, known: readonly string[]): string | undefined {
  if (word.length < 3 || known.some((other) => other.toLowerCase() === word.toLowerCase())) return undefined;
  const shuffled = known.find((other) => lettersOf(other) === lettersOf(word));
  const longer = known.filter((other) => other.length >= 3);
  return shuffled ?? nearest(word, longer, word.length >= 7 ? 2 : 1);
}
