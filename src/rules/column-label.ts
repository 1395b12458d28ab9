import { listed } from '../base/english';

/** `column 4`, `columns 1 and 4`, from indexes that count from 0. */
export const columnsLabel = (columns: readonly number[]): string =>
  `${columns.length === 1 ? 'column' : 'columns'} ${listed(columns.map((index) => index + 1))}`;
