const PLURALS = new Intl.PluralRules('en-GB');
const NUMBERS = new Intl.NumberFormat('en-GB');
const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

/** `1 card`, `2 cards`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  const isOne = PLURALS.select(count) === 'one';
  return `${NUMBERS.format(count)} ${isOne ? noun : plural}`;
}

/** `a`, `a and b`, `a, b and c`. */
export const listed = (items: readonly (string | number)[], joiner: keyof typeof LISTS = 'and'): string =>
  LISTS[joiner].format(items.map(String));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A chance, never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

const LONGEST_QUOTE = 40;

/** A user's text inside a message, cut so that one long line cannot flood it. */
export const quoted = (text: string): string =>
  text.length > LONGEST_QUOTE ? `"${text.slice(0, LONGEST_QUOTE)}…"` : `"${text}"`;

export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace('-', '−'));
