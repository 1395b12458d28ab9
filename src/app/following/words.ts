import { runLabel } from '../../rules/card';
import type { Action } from '../../rules/move';
import { cardsOf, type Position } from '../../rules/position';

/** A move with both its columns, so that it can be copied to another table. */
export function moveToCopy({ columns }: Position, action: Action): string {
  if (action.kind === 'collect') return `Take the set off column ${action.column + 1}`;
  if (action.kind !== 'shift') return action.kind === 'deal' ? 'Deal a row' : 'Undo';
  const cards = runLabel(cardsOf(columns[action.from].up.slice(-action.count)));
  return `${cards} from column ${action.from + 1} to column ${action.to + 1}`;
}
