import { readAction } from '../../formats/read';
import type { Action, Shift } from '../../rules/move';
import type { Position } from '../../rules/position';

/** What is drawn over a position. */
export interface Marks {
  /** Cards to light, by id. */
  readonly lit?: readonly number[];
  readonly arrows?: readonly Shift[];
  /** Columns at fault in a refusal. */
  readonly faults?: readonly number[];
}

export interface Aids {
  /** Dim the cards that cannot lift. */
  readonly dim?: boolean;
  /** Mark off-suit joins. */
  readonly joins?: boolean;
  readonly oneTap?: boolean;
  /** A mixed run may be picked up. */
  readonly carry?: boolean;
  /** Show the faces of face-down cards. */
  readonly open?: boolean;
}

export const arrowsFor = (action: Action | undefined): Shift[] => (action?.kind === 'shift' ? [action] : []);

/** The first move of a written line. */
export const firstOf = (position: Position, line: readonly string[] = []): Action | undefined =>
  line.length > 0 ? readAction(position, line[0]) : undefined;

/** A written line for reading: with no count for a single card, and with hyphens that do not break. */
export const lineLabel = (line: readonly string[]): string =>
  line.join(' ').replace(/\/1\b/g, '').replaceAll('-', '\u2011');
