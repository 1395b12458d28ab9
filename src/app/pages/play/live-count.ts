import { stretchTo } from '../../../game/stretch';
import { type GameNode, isUndo, lineTo, movesOf } from '../../../game/tree';
import type { Sight } from '../../../method/method';
import { methodLineAfter } from '../../../method/plan';
import { preparesDeal } from '../../../method/steps';
import { previewAll } from '../../../rules/play';
import { blind } from '../../../rules/view';
import { countNote } from '../../../wording/count-note';

/** Where the method turns no more cards, a move goes by the deal's count. */
function isTimeToDeal(node: GameNode, sight: Sight): boolean {
  const played = stretchTo(node);
  const start = played.at(0)?.parent ?? node;
  const kind = methodLineAfter(blind(start.position), movesOf(played), sight).steps.at(0)?.kind;
  return kind !== undefined && (kind === 'deal' || preparesDeal(kind));
}

/** What the last drag did to the count, before any card that it showed. Undefined after a deal or an undo. */
export function lastChange(node: GameNode, drags: readonly number[], sight: Sight): string | undefined {
  const line = lineTo(node);
  const drag = line.slice(line.findLastIndex(({ ply }) => !drags.includes(ply)));
  const start = drag.at(0)?.parent;
  if (!start || isUndo(node) || node.action?.kind === 'deal') return undefined;
  const after = previewAll(start.position, movesOf(drag));
  return countNote(start.position, after.position, !after.fresh && isTimeToDeal(start, sight));
}
