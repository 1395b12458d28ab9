// Plays a track's moves by the rules, with its pieces named. So whatever comes out is legal.
import { attempt, SpinneretError } from '../../base/error';
import { append, areNamed, cardsShown, type GameNode, lastStanding } from '../../game/tree';
import { refusalOf } from '../../rules/legal';
import { type Action, shift } from '../../rules/move';
import { coveredPieces, idsOf, type Position } from '../../rules/position';
import type { Named } from './names';
import { tableAt } from './table';
import type { Step, Track } from './track';

export interface Replayed {
  readonly node: GameNode;
  readonly step: Step;
  /** The pieces that it shows for the first time: each as the track numbers it, and as the game does. */
  readonly pieces: readonly { readonly piece: number; readonly id: number }[];
}

interface Timed {
  readonly action: Action;
  readonly step: Step;
  /** How many moves stand after it. */
  readonly depth: number;
}

/** Where sets leave by themselves, a log names neither their leaving nor the undo of it. */
function actionsOf(steps: readonly Step[], collect: 'auto' | 'manual'): Timed[] {
  const standing: boolean[] = [];
  return steps.flatMap((step) =>
    step.actions.flatMap((action) => {
      const isLogged = action.kind === 'undo' ? standing.pop() : action.kind !== 'collect' || collect === 'manual';
      if (action.kind !== 'undo') standing.push(isLogged === true);
      return isLogged ? { action, step, depth: standing.filter(Boolean).length } : [];
    }),
  );
}

/** A lone undo that hides no card looks just like a move back, which is what most of them are. */
function asMoveBack(node: GameNode, actions: readonly Timed[], at: number): Action | undefined {
  const { action, depth } = actions[at];
  const { action: undone, shown, sets } = lastStanding(node) ?? node;
  if (action.kind !== 'undo' || undone?.kind !== 'shift' || shown.length + sets.length > 0) return undefined;
  if (node.action?.kind === 'undo' || actions.slice(at).some((later) => later.depth < depth)) return undefined;
  const back = shift(undone.to, undone.from, undone.count);
  return refusalOf(node.position, back) ? undefined : back;
}

const piecesIn = (position: Position): number[] =>
  idsOf([...coveredPieces(position), ...position.columns.flatMap(({ up }) => up)]);

/** `from` has the track's first table. This stops before the first action that the rules refuse, and gives its step. */
export function replay(
  from: GameNode,
  track: Track,
  names: ReadonlyMap<number, Named>,
): { line: Replayed[]; refused?: Step } {
  const own = piecesIn(tableAt(track.start).position);
  const pieceOf = new Map(piecesIn(from.position).map((id, at) => [id, own[at]]));
  const actions = actionsOf(track.steps, from.position.rules.collect);
  const seen = new Set<number>();
  const line: Replayed[] = [];
  let node = from;
  for (const [at, { step, ...timed }] of actions.entries()) {
    const action = asMoveBack(node, actions, at) ?? timed.action;
    const next = attempt(() => {
      const cards =
        action.kind === 'undo' ? [] : cardsShown(node.position, action, ({ id }) => names.get(pieceOf.get(id)!)?.card);
      return append(node, action, areNamed(cards) ? cards : []);
    });
    if (next instanceof SpinneretError) return { line, refused: step };
    node = next;
    const pieces = node.shown
      .map(({ id }) => ({ piece: pieceOf.get(id)!, id }))
      .filter(({ piece }) => !seen.has(piece));
    for (const { piece } of pieces) seen.add(piece);
    line.push({ node, step, pieces });
  }
  return { line };
}
