// What a table shows at a line's end, before any new card does.
import { rankOf } from './card';
import { type Column, columnsWhere, exposedCards, type FaceUp, type Position } from './position';

/** Each column's face-up cards. */
export type FaceUpCards = readonly (readonly FaceUp[])[];

const ACE = 1;

const isAboutToTurn = ({ down, up }: Column): boolean => down.length > 0 && up.length === 0;

/** Face-down cards, less one that is about to turn. */
const stillHidden = (column: Column): number => column.down.length - Number(isAboutToTurn(column));

export const turningColumns = (position: Position): number[] => columnsWhere(position, isAboutToTurn);

/** Columns that hide fewer cards than they did, or are about to. */
export const turnedColumns = (before: Position, after: Position): number[] =>
  before.columns.flatMap(({ down }, column) => (stillHidden(after.columns[column]) < down.length ? [column] : []));

/** The cards at the ends of the columns, Aces left out, since an Ace takes nothing. */
export const showingCards = (position: Position): FaceUp[] =>
  exposedCards(position).filter(({ card }) => rankOf(card) !== ACE);
