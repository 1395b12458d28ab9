// The first use of `Intl` loads its data, which takes a phone a tenth of a second. So a first page does without it.

/** `1 card`, `2 cards`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  const isPlain = Number.isInteger(count) && Math.abs(count) < 1000;
  return `${isPlain ? count : count.toLocaleString('en-GB')} ${Math.abs(count) === 1 ? noun : plural}`;
}

/** `a`, `a and b`, `a, b and c`. */
export const listed = (items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string =>
  [...(items.length > 1 ? [items.slice(0, -1).join(', ')] : []), ...items.slice(-1)].join(` ${joiner} `);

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
