import type { Position } from '../../rules/position';
import { liftLength, runLength } from '../../rules/run';
import type { Shortcuts } from '../ui/keys';
import type { Hand } from './hand';

/** What pressing a column does: pick up all that lifts, put it down elsewhere, or send it to the best spot. */
export function pressColumn(hand: Hand, position: Position, column: number): void {
  const held = hand.held.value;
  if (!held) hand.pickUp(column, liftLength(position.rules, position.columns[column].up));
  else if (held.from === column) hand.sendToBest();
  else hand.putDown(column);
}

/** Each digit presses its column. */
export function digitKeys(hand: Hand, position: Position): Shortcuts {
  const columns = [...position.columns.keys()].slice(0, 10);
  return Object.fromEntries(columns.map((column) => [(column + 1) % 10, () => pressColumn(hand, position, column)]));
}

/** The keys of a column that has the focus. */
export function columnKeys(hand: Hand, position: Position, column: number, focus: (column: number) => void): Shortcuts {
  const total = position.columns.length;
  const resize = (by: number): void => {
    const { from, count } = hand.held.value ?? { from: column, count: 0 };
    const most = runLength(position.rules, position.columns[from].up);
    const isLifted = hand.pickUp(from, Math.max(1, Math.min(most, count + by)));
    // When one more card will not lift, the hand keeps what it had.
    if (!isLifted && count > 0) hand.held.value = { from, count };
  };
  return {
    ArrowLeft: () => focus((column + total - 1) % total),
    ArrowRight: () => focus((column + 1) % total),
    ArrowUp: () => resize(1),
    ArrowDown: () => resize(-1),
  };
}
