// A typed table can often be read in more than one way. The likeliest reading stands, unless it leaves cards missing
// or over while another accounts for every card of the packs.
import { attempt, SpinneretError } from '../../base/error';
import type { Game } from '../../game/tree';
import type { Card } from '../../rules/card';
import { isSmall } from '../../rules/position';
import type { Places } from '../places';
import { readStart } from '../read-start';
import { tagOf } from '../sections';
import { type Cell, cellsIn, holdsCards, isHidden } from './cells';
import type { Style, TypedColumn } from './column';
import { orderOf } from './column-order';
import { columnsOfGrid, headingsOf } from './grid';
import type { Parts } from './parts';
import { columnsOfRows, labelsOf } from './rows';
import { layoutStart, onlySuit, type Start, taggedRules } from './start';
import { WIDTHS } from './variant-guess';

export interface TableReading {
  readonly game: Game | SpinneretError;
  /** Left out when the table could not even be cut into columns. */
  readonly start?: Start;
}

/** No game deals more face-down cards to a column. */
const MOST_HIDDEN = 6;

function widthsOf(parts: Parts): number[] {
  const width = Number(tagOf(parts, 'Columns')?.value) || taggedRules(parts)?.columns;
  return width ? [width] : WIDTHS;
}

/** The ways to cut the table into columns, the likeliest first. */
function shapesOf({ table }: Parts, widths: readonly number[]): (typeof columnsOfGrid)[] {
  if (headingsOf(table[0])) return [columnsOfGrid];
  const rows = table.map((line) => cellsIn(line).filter(holdsCards));
  // No column both begins and ends with a hidden card, but many a row does.
  const isRow = (cells: Cell[]): boolean =>
    cells.length >= widths[0] && isHidden(cells[0]) && isHidden(cells[cells.length - 1]);
  const isGridWide = rows[0].length >= Math.min(widths[0], WIDTHS[0]);
  const isGrid = isGridWide && (!widths.includes(table.length) || rows.some(isRow));
  // Numbers down the side are those of columns, unless the lines are plainly rows.
  if (labelsOf(table))
    return rows.some((cells) => isRow(cells.slice(1))) ? [columnsOfRows, columnsOfGrid] : [columnsOfRows];
  return isGrid ? [columnsOfGrid, columnsOfRows] : [columnsOfRows, columnsOfGrid];
}

/** The styles that the columns may be written in, the likeliest first. */
function stylesOf(parts: Parts, columns: readonly TypedColumn[]): Style[] {
  const cells = columns.flatMap((column) => column.cells);
  const hasSuits = cells.some(({ kind }) => kind === 'card');
  const suitCount = taggedRules(parts)?.suits.length ?? parts.facts.suitCount ?? 1;
  const suit = hasSuits || suitCount > 1 ? undefined : onlySuit(parts);
  const marksInPairs = cells.every((cell) => cell.kind !== 'marks' || cell.length === 2);
  const opensWithCount = ({ cells: [first, second] }: TypedColumn): boolean =>
    !first || first.kind === 'blank' || (first.kind === 'number' && first.value <= MOST_HIDDEN && second !== undefined);
  const countComesFirst = !cells.some((cell) => isHidden(cell) || cell.kind === 'bar') && columns.every(opensWithCount);
  const order = orderOf(
    columns.map((column) => column.cells.slice(Number(countComesFirst))),
    parts.isShown ? 'deepest' : parts.order,
  );
  const likeliest = { suit, marksInPairs, countComesFirst, ...order };
  return [
    likeliest,
    { ...likeliest, marksInPairs: !marksInPairs },
    { ...likeliest, countComesFirst: !countComesFirst },
  ];
}

export function readTable(parts: Parts, named: readonly Card[], places: Places): TableReading {
  const widths = widthsOf(parts);
  const tried: TableReading[] = [];
  for (const shape of shapesOf(parts, widths)) {
    const columns = attempt(() => shape(parts.table, widths, places));
    if (columns instanceof SpinneretError) tried.push({ game: columns });
    else if (columns.length === 0)
      tried.push({ game: places.error(parts.table[0].at, 'bad-layout', 'It has no columns') });
    else {
      for (const style of stylesOf(parts, columns)) {
        const start = layoutStart(parts, columns, style, named);
        const game = attempt(() => readStart(start.section, named, places));
        if (!(game instanceof SpinneretError) && !isSmall(game.root.position)) return { game, start };
        tried.push({ game, start });
      }
    }
  }
  return tried[0];
}
