// Why a line turns another column than the player's, where the count does not tell the two apart.
import type { Reason } from '../analysis/reason';
import { counted } from '../base/english';
import { lineOf } from '../rules/line';
import { isWeighty } from './leads';

const FEW_HIDDEN = 2;

/** A clause that names no move. Undefined if the choice of column is not the point. */
export function turnChoice({ line, played, leads, keeps, harm }: Reason): string | undefined {
  const [[own], [other]] = [played.turns, lineOf(line.start, line.moves).turns];
  if (own === undefined || other === undefined || harm?.kind === 'trap') return undefined;
  if (keeps && !leads.some(({ name }) => name === 'gaps'))
    return `You could have turned both column ${other + 1} and column ${own + 1}`;
  // A short column is sooner a gap.
  const [hidden, yours] = [other, own].map((column) => line.start.columns[column].down.length);
  if (hidden >= yours || hidden > FEW_HIDDEN || leads.some(isWeighty)) return undefined;
  return `Column ${other + 1} was nearer to a gap, with ${counted(hidden, 'hidden card')} against ${yours} in column ${own + 1}`;
}
