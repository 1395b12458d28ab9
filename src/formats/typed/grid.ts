// A table that is drawn as it lies, with its columns running down the page: in a spreadsheet's cells, in a Markdown
// table, or lined up with spaces.
import { range } from '../../base/numbers';
import type { Places } from '../places';
import type { Word } from '../tokens';
import { type Cell, cellsIn, holdsCards, isHidden } from './cells';
import type { TypedColumn } from './column';
import { blanked, type Line } from './lines';
import { COLUMN_WORD, columnIn, END, pattern } from './vocabulary';

/** `place` tells where across the page it stands: the number of its cell, or the middle of its characters. */
interface Field extends Word {
  readonly place: number;
}

const ROW_LABEL = pattern(
  `^[ |]*(?:row ?\\d*|(?:face[- ]?)?(?:down|up)|hidden|showing|visible|top|cards|${COLUMN_WORD}(?= *[:,;\\t|]))(?: cards)?${END} *(?::|(?=[\\s,;|]))`,
);
const HEADING = pattern(`^(?:${COLUMN_WORD}\\.? *|[cpt#](?=\\d))?[([]?(\\d\\d?|[a-m])[)\\]:.]?$`);
const SPACED_FIELD = pattern(`\\[ *\\]|${COLUMN_WORD} \\d+|\\S+`, 'g');
const FEWEST_HEADINGS = 2;

/** A line without a label such as `Row 2:` or `Hidden:`. */
export const withoutRowLabel = (text: string): string =>
  text.replace(ROW_LABEL, (label) => label.replace(/[^|]+/g, blanked));

const delimiterOf = ({ text }: Line): string | undefined =>
  ['\t', ';', ',', '/', '|', '│'].find((sign) => text.split(sign).length > 3);

function fieldsOf(line: Line, delimiter: string | undefined): Field[] {
  const text = withoutRowLabel(line.text);
  if (!delimiter) {
    return [...text.matchAll(SPACED_FIELD)].map(({ 0: field, index }) => ({
      at: line.at + index,
      text: field,
      place: index + field.length / 2,
    }));
  }
  let at = line.at;
  return text.split(delimiter).flatMap((field, place) => {
    const start = at;
    at += field.length + 1;
    return field.trim() ? [{ at: start, text: field, place }] : [];
  });
}

/** The fields of a line that numbers or letters the columns in order. The tenth may be written `0`. */
export function headingsOf(line: Line): Field[] | undefined {
  const fields = fieldsOf(line, delimiterOf(line));
  const numbers = fields.map(({ text }) => columnIn(HEADING.exec(text.trim())?.[1] ?? '99'));
  const first = numbers[0] === 0 ? 0 : 1;
  const countUp = numbers.every((number, index) => number === first + index || (number === 0 && index === 9));
  return countUp && fields.length >= FEWEST_HEADINGS ? fields : undefined;
}

/** Where each column stands in a spreadsheet with no headings. Empty columns at its edges show only by the width. */
function delimitedPlaces(rows: readonly Field[][], widths: readonly number[]): number[] {
  const used = rows.flat().map(({ place }) => place);
  const first = Math.min(...used);
  const last = Math.max(...used);
  if (widths.includes(last - first + 1)) return range(first, last - first + 1);
  return range(0, widths.find((width) => width > last && width - last <= 3) ?? last + 1);
}

const nearestTo = (places: readonly number[], { place }: Field): number =>
  places.reduce((best, other, index) => (Math.abs(other - place) < Math.abs(places[best] - place) ? index : best), 0);

/** One field is one card, so `??` and `##` are not two. */
const cellsOfField = (field: Field): Cell[] =>
  cellsIn(field).map((cell) => (cell.kind === 'marks' && cell.length === 2 ? { ...cell, length: 1 } : cell));

/** Where nothing else marks the hidden cards, the dashes or dots above a card do. */
function withBlanksHidden(cells: readonly Cell[]): Cell[] {
  const firstCard = cells.findIndex(holdsCards);
  return cells.map((cell, index) => (index < firstCard ? { ...cell, kind: 'marks', length: 1 } : cell));
}

export function columnsOfGrid(lines: readonly Line[], widths: readonly number[], places: Places): TypedColumn[] {
  const delimiter = delimiterOf(lines[0]);
  const headings = headingsOf(lines[0]);
  const rows = lines.slice(headings ? 1 : 0).map((line) => fieldsOf(line, delimiter));
  const widest = rows.reduce((most, row) => (row.length > most.length ? row : most), []);
  let columnPlaces = (headings ?? widest).map(({ place }) => place);
  if (delimiter && !headings && widest.length > 0) columnPlaces = delimitedPlaces(rows, widths);

  const columns = columnPlaces.map((): Cell[] => []);
  const lastRows = new Map<number, number>();
  /** The column of each field of a row. */
  const columnsFor = (row: readonly Field[]): number[] => {
    if (delimiter) return row.map(({ place }) => columnPlaces.indexOf(place));
    if (row.length === columns.length) return range(0, row.length);
    // A forum may have closed up the spaces, but a hidden card must have another on it.
    const unfinished = range(0, columns.length).filter((column) => columns[column].slice(-1).some(isHidden));
    return unfinished.length === row.length ? unfinished : row.map((field) => nearestTo(columnPlaces, field));
  };

  rows.forEach((wholeRow, rowIndex) => {
    // Left of the first heading stand the numbers of the rows.
    const isRowNumber = headings && wholeRow[0]?.place < headings[0].place - (delimiter ? 0 : 1.5);
    const row = isRowNumber && /^\s*\d+[.:]?\s*$/.test(wholeRow[0].text) ? wholeRow.slice(1) : wholeRow;
    const targets = columnsFor(row);
    if (!delimiter && !headings && row.length === columns.length) columnPlaces = row.map(({ place }) => place);
    row.forEach((field, index) => {
      const column = targets[index];
      const cells = cellsOfField(field);
      const follows = (lastRows.get(column) ?? rowIndex - 1) === rowIndex - 1;
      const isAfterCount = columns[column]?.at(-1)?.kind === 'number';
      if (column < 0 || (!follows && !isAfterCount))
        throw places.error(field.at, 'bad-layout', 'This card does not line up with a column');
      lastRows.set(column, rowIndex);
      columns[column].push(...cells);
    });
  });

  const marksHidden = columns.flat().some((cell) => isHidden(cell) || cell.kind === 'number');
  return columns.map((cells, index) => ({
    at: cells.at(-1)?.at ?? lines[0].at,
    number: index + 1,
    cells: marksHidden ? cells : withBlanksHidden(cells),
  }));
}
