// A table that is written with a line for each column, with or without labels.
import { range } from '../../base/numbers';
import type { Places } from '../places';
import { cellsIn } from './cells';
import type { TypedColumn } from './column';
import { blanked, type TypedLine } from './lines';
import { COLUMN_WORD, columnIn, END, NUMBER_WORD, pattern, SUIT_SIGN } from './vocabulary';

/** `Column 3`, `3rd pile`, `C3:`, `#3`, `(3)`, `c)`, or a bare `3`. */
const LABEL = pattern(
  `^[\\s,;|]*(${COLUMN_WORD}\\.? *#?|[cpt](?=\\d+ *[:.)=]|\\d+ [-–—] (?![cdhs]))|#(?=\\d+[ :.)]))?([([])?(\\d\\d?|[a-m]|${NUMBER_WORD})((?:st|nd|rd|th) ${COLUMN_WORD})?${END}(?!${SUIT_SIGN})(?:[)\\]](?<=[([].{2,9}))? *([:.)=])?`,
);

export interface Label {
  readonly text: string;
  readonly number: number;
  /** A word or a colon marks it as a label. Otherwise it may be a count, or a card. */
  readonly isSure: boolean;
}

export function labelOf(text: string): Label | undefined {
  const match = LABEL.exec(text);
  if (!match) return undefined;
  const [whole, wordBefore, , name, wordAfter, stop] = match;
  return { text: whole, number: columnIn(name), isSure: Boolean(wordBefore ?? wordAfter ?? stop) };
}

/** Each line's label, if the lines have labels. What only looks like them repeats, as counts do, or is out of order. */
export function labelsOf(lines: readonly TypedLine[]): (Label | undefined)[] | undefined {
  const labels = lines.map(({ text }) => labelOf(text));
  const sure = new Set(labels.flatMap((label) => (label?.isSure ? label.number : [])));
  const countUp = lines.length > 2 && labels.every((label, index) => label?.number === index + 1);
  if (countUp) return labels;
  return sure.size > lines.length / 2 ? labels : undefined;
}

function labelledColumns(
  lines: readonly TypedLine[],
  labels: readonly (Label | undefined)[],
  places: Places,
): TypedColumn[] {
  // Programmers count from 0; others write the tenth column as 0.
  const countsFromZero = labels[0]?.number === 0;
  return lines.map(({ at, text }, index) => {
    const label = labels[index];
    if (!label) throw places.error(at, 'bad-layout', 'This line has no column number, though the others do');
    const number = countsFromZero ? label.number + 1 : label.number || 10;
    return { at, number, cells: cellsIn({ at, text: text.replace(label.text, blanked) }) };
  });
}

export function columnsOfRows(lines: readonly TypedLine[], widths: readonly number[], places: Places): TypedColumn[] {
  const labels = labelsOf(lines);
  if (labels) return labelledColumns(lines, labels, places);
  // Blank lines are empty columns only where that gives the table its full width.
  const first = lines[0];
  const span = lines[lines.length - 1].index - first.index + 1;
  const isDoubleSpaced = span === lines.length * 2 - 1;
  const countsBlanks = !widths.includes(lines.length) && widths.includes(span) && !isDoubleSpaced;
  const inOrder = countsBlanks ? range(first.index, span).map((at) => lines.find(({ index }) => index === at)) : lines;
  return inOrder.map((line, index) => ({
    at: (line ?? first).at,
    number: index + 1,
    cells: line ? cellsIn(line) : [],
  }));
}
