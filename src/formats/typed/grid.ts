// A table that is drawn as it lies, with its columns running down the page: in a spreadsheet's cells, in a Markdown
// table, or lined up with spaces.
import { range } from '../../base/numbers';
import type { Places } from '../places';
import type { Word } from '../tokens';
import { type Cell, cellsIn, holdsCards, isHidden } from './cells';
import type { TypedColumn } from './column';
import { blanked, type TypedLine } from './lines';
import { labelsOf } from './rows';
import { COLUMN_WORD, columnIn, END, pattern, RANK, SUIT_SIGN } from './vocabulary';

/** `place` tells where across the page it stands: the number of its cell, or the middle of its characters. */
interface Field extends Word {
  readonly place: number;
}

/** How a grid tells its columns apart. A forum closes up runs of spaces, and leaves only the order of the cards. */
type Spacing = 'cells' | 'lined-up' | 'closed-up';

const ROW_LABEL = pattern(
  `^[ |]*(?:row ?\\d*|(?:face[- ]?)?(?:down|up)|hidden|showing|visible|top|cards|${COLUMN_WORD}(?= *[:,;\\t|]))(?: cards)?${END} *(?::|(?=[\\s,;|]))`,
);
const HEADING = pattern(`^(?:${COLUMN_WORD}\\.? *|[cpt#](?=\\d))?[([]?(\\d\\d?|[a-m])[)\\]:.]?$`);
const SPACED_FIELD = pattern(`\\[ *\\]|${COLUMN_WORD} \\d+|${RANK} ${SUIT_SIGN}(?!\\S)|\\S+`, 'g');
const FEWEST_HEADINGS = 2;

/** Redraws a line with one character for each place that it takes on the page. */
type Ruler = (text: string) => string;

/** Writers line emoji up by their code units, as one place wide, or as two. */
const RULERS: Ruler[] = [
  (text) => text,
  (text) => text.replace(/(?<=\S)[\uFE0E\uFE0F]|[\uDC00-\uDFFF]/g, ''),
  (text) => text.replace(/\p{Emoji_Presentation}/gu, '..').replace(/[\uDC00-\uDFFF]/g, ''),
];

/** A line without a label such as `Row 2:` or `Hidden:`. */
export const withoutRowLabel = (text: string): string =>
  text.replace(ROW_LABEL, (label) => label.replace(/[^|]+/g, blanked));

const delimiterOf = ({ text }: TypedLine): string | undefined =>
  ['\t', ';', ',', '/', '|', '│'].find((sign) => text.split(sign).length > 3);

function fieldsOf(line: TypedLine, delimiter: string | undefined, ruler = RULERS[0]): Field[] {
  const text = withoutRowLabel(line.text);
  if (!delimiter) {
    const places = [...ruler(text).matchAll(SPACED_FIELD)].map(({ 0: field, index }) => index + field.length / 2);
    return [...text.matchAll(SPACED_FIELD)].map(({ 0: field, index }, nth) => ({
      at: line.at + index,
      text: field,
      place: places[nth],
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
export function headingsOf(line: TypedLine): Field[] | undefined {
  const fields = fieldsOf(line, delimiterOf(line));
  const numbers = fields.map(({ text }) => columnIn(HEADING.exec(text.trim())?.[1] ?? '99'));
  const first = numbers[0] === 0 ? 0 : 1;
  const countUp = numbers.every((number, index) => number === first + index || (number === 0 && index === 9));
  // "1: 2 3" is a column, for all that its numbers count up.
  const shapes = new Set(fields.map(({ text }) => text.trim().replace(/\w+/g, '')));
  return countUp && shapes.size === 1 && fields.length >= FEWEST_HEADINGS ? fields : undefined;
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

/** Sorts the fields of one row after another into columns. `across` is where each column stands on the page. */
function cellsByColumn(rows: readonly Field[][], across: number[], spacing: Spacing, places: Places): Cell[][] {
  const columns = across.map((): Cell[] => []);
  const all = range(0, columns.length);
  /** The columns that had a card in the row above. */
  let unfinished = all;

  function columnsFor(row: readonly Field[]): number[] {
    if (spacing === 'cells') return row.map(({ place }) => across.indexOf(place));
    if (row.length === all.length) {
      across = row.map(({ place }) => place);
      return all;
    }
    // A hidden card must have another on it, which may settle the row wherever its cards stand.
    const hidden = all.filter((column) => columns[column].slice(-1).some(isHidden));
    if (hidden.length === row.length) return hidden;
    if (spacing === 'lined-up') return row.map((field) => nearestTo(across, field));
    if (unfinished.length === row.length) return unfinished;
    const cause = 'The spaces of this row have been closed up, so its cards could be in any column';
    throw places.error(row[0].at, 'bad-layout', cause);
  }

  for (const row of rows) {
    const targets = columnsFor(row);
    targets.forEach((column, index) => {
      const cells = columns[column] as Cell[] | undefined;
      // A column may begin lower down, or a little below its count, but it cannot go on after a hole.
      const canGoOn = unfinished.includes(column) || cells?.every(({ kind }) => kind === 'number');
      if (!cells || !canGoOn || targets.indexOf(column) !== index)
        throw places.error(row[index].at, 'bad-layout', 'This card does not line up with a column');
      cells.push(...cellsOfField(row[index]));
    });
    unfinished = targets;
  }
  return columns;
}

/** The lines without the numbers that some people put down the side. */
function withoutRowNumbers(lines: readonly TypedLine[]): readonly TypedLine[] {
  const labels = labelsOf(lines);
  const blankedOut = (label: string): string => label.replace(/[^\t,;|]/g, ' ');
  return lines.map((line, index) => ({ ...line, text: line.text.replace(labels?.[index]?.text ?? '', blankedOut) }));
}

export function columnsOfGrid(lines: readonly TypedLine[], widths: readonly number[], places: Places): TypedColumn[] {
  const delimiter = delimiterOf(lines[0]);
  const headings = headingsOf(lines[0]);
  const body = withoutRowNumbers(lines.slice(headings ? 1 : 0));
  // By the writer's own ruler, the cards stand in the fewest different places.
  const scatter = (rows: Field[][]): number => new Set(rows.flat().map(({ place }) => place)).size;
  const [rows] = RULERS.map((ruler) =>
    body.map((line) => fieldsOf(line, delimiter, ruler)).filter((row) => row.length > 0),
  ).sort((a, b) => scatter(a) - scatter(b));
  const widest = rows.reduce((most, row) => (row.length > most.length ? row : most), []);
  const usesCellsAlone = delimiter && !headings && rows.length > 0;
  const columnPlaces = usesCellsAlone ? delimitedPlaces(rows, widths) : (headings ?? widest).map(({ place }) => place);
  const spacing = lines.some(({ text }) => /\s\s/.test(text)) ? 'lined-up' : 'closed-up';

  const columns = cellsByColumn(rows, columnPlaces, delimiter ? 'cells' : spacing, places);
  const marksHidden = columns.flat().some((cell) => isHidden(cell) || cell.kind === 'number');
  return columns.map((cells, index) => ({
    at: cells.at(-1)?.at ?? lines[0].at,
    number: index + 1,
    cells: marksHidden ? cells : withBlanksHidden(cells),
  }));
}
