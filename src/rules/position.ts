import { type Card, type Face, SET_SIZE, type Suit } from './card';
import type { Action } from './move';
import { deckSize, type Rules } from './variant';

/** One physical card. Its id lasts the whole game, which tells twins apart. */
export interface Piece<F extends Face = Face> {
  readonly id: number;
  readonly card: F;
  /** The player has seen its face. A face-down card can be seen, after an undo. */
  readonly seen: boolean;
}
export type FaceUp = Piece<Card>;

/** Both lists run from the deepest card to the exposed one. */
export interface Column {
  readonly down: readonly Piece[];
  readonly up: readonly FaceUp[];
}

export interface Position {
  readonly rules: Rules;
  readonly columns: readonly Column[];
  /** In dealing order. */
  readonly stock: readonly Piece[];
  readonly collected: readonly Suit[];
}

export const cardsOf = <F extends Face>(pieces: readonly Piece<F>[]): F[] => pieces.map((piece) => piece.card);
export const topOf = (column: Column): FaceUp | undefined => column.up[column.up.length - 1];
export const isEmpty = (column: Column): boolean => column.up.length + column.down.length === 0;

/** The cards that an action lifts, the leading one first. */
export const cardsLifted = (position: Position, action: Action | undefined): FaceUp[] =>
  action?.kind === 'shift' ? position.columns[action.from].up.slice(-action.count) : [];

export const idsOf = (pieces: readonly Piece[]): number[] => pieces.map(({ id }) => id);
export const liftedBy = (position: Position, action: Action | undefined): number[] =>
  idsOf(cardsLifted(position, action));

/** The card at the end of each column that has one. */
export const exposedCards = ({ columns }: Position): FaceUp[] => columns.flatMap((column) => topOf(column) ?? []);

export const columnsWhere = ({ columns }: Position, test: (column: Column) => boolean): number[] =>
  columns.map((_, index) => index).filter((index) => test(columns[index]));

export const emptyColumns = (position: Position): number[] => columnsWhere(position, isEmpty);

export const hiddenCount = (position: Position): number =>
  position.columns.reduce((sum, column) => sum + column.down.length, 0);

export const tableCount = (position: Position): number =>
  position.columns.reduce((sum, column) => sum + column.down.length + column.up.length, 0);

export const rowsLeft = (position: Position): number => Math.ceil(position.stock.length / position.columns.length);

export const isWon = (position: Position): boolean => position.stock.length === 0 && position.columns.every(isEmpty);

/** A lesson board that holds fewer cards than the packs do. */
export const isSmall = (position: Position): boolean =>
  tableCount(position) + position.stock.length + position.collected.length * SET_SIZE < deckSize(position.rules);

/** Stock remains, but the table has too few cards to fill its columns, so it can never be dealt. */
export const isStranded = (position: Position): boolean =>
  position.stock.length > 0 && !position.rules.dealOverEmpty && tableCount(position) < position.columns.length;

/** The face-down cards and the stock. */
export const coveredPieces = (position: Position): Piece[] => [
  ...position.columns.flatMap((column) => column.down),
  ...position.stock,
];

/** Changes the face-down cards and the stock. What does not change is shared with the old position. */
export function mapCovered(position: Position, change: (piece: Piece) => Piece): Position {
  const mapped = (pieces: readonly Piece[]): readonly Piece[] => {
    const next = pieces.map(change);
    return next.every((piece, index) => piece === pieces[index]) ? pieces : next;
  };
  const columns = position.columns.map((column) => {
    const down = mapped(column.down);
    return down === column.down ? column : { down, up: column.up };
  });
  return { ...position, columns, stock: mapped(position.stock) };
}

/** Equal for two positions of one game exactly when they look alike. */
export const tableKey = (position: Position): string =>
  position.columns.map((column) => column.down.length + cardsOf(column.up).join('')).join('|') +
  `|${position.stock.length}`;

/** Where a face-up card lies: its column, and how many cards a move led by it would carry. */
export function locate(position: Position, id: number): { column: number; count: number } | undefined {
  for (let column = 0; column < position.columns.length; column++) {
    const { up } = position.columns[column];
    const index = up.findIndex((piece) => piece.id === id);
    if (index >= 0) return { column, count: up.length - index };
  }
  return undefined;
}
