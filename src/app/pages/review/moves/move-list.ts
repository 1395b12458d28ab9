// The review's list of moves: groups of a stretch or less, under a heading for each deal, each told in steps.
import { cutAfter, endsStretch } from '../../../../game/stretch';
import { type GameNode, isUndo, lineAfter, movesOf } from '../../../../game/tree';
import { counted, listed } from '../../../../base/english';
import { takenBackAt } from '../../../../game/undos';
import { cardLabel } from '../../../../rules/card';
import { cardsOf } from '../../../../rules/position';
import { stepsOf } from '../../../../wording/steps';

export interface MoveGroup {
  /** `try`: moves that were taken back later. `undo`: the taking back. */
  readonly kind: 'play' | 'try' | 'undo';
  readonly nodes: readonly GameNode[];
  /** How deep in variations it lies. */
  readonly depth: number;
  /** What to write above it, where a new part of the game begins. */
  readonly heading?: string;
}

/** One step of a group. */
export interface StepRow {
  readonly nodes: readonly GameNode[];
  readonly text: string;
  /** The cards that it turned. */
  readonly turned?: string;
}

/** Endless shuffling is cut into groups of this many moves, which are quick to put into steps. */
const LARGEST_GROUP = 50;

function groupsAlong(start: GameNode, nodes: readonly GameNode[], depth: number): MoveGroup[] {
  const undos = takenBackAt(nodes);
  const kindOf = (node: GameNode): MoveGroup['kind'] => {
    if (isUndo(node)) return 'undo';
    return undos.has(node) ? 'try' : 'play';
  };
  let length = 0;
  const ends = (node: GameNode): boolean => {
    const next = node.children.at(0);
    // A card that shows again after an undo is nothing new, but the move list pauses there all the same.
    const pauses = endsStretch(node) || node.shown.length > 0 || length + 1 === LARGEST_GROUP;
    const isLast = pauses || !next || kindOf(next) !== kindOf(node);
    length = isLast ? 0 : length + 1;
    return isLast;
  };
  return cutAfter({ start, nodes }, ends)
    .filter((part) => part.nodes.length > 0)
    .map((part) => ({ kind: kindOf(part.nodes[0]), nodes: part.nodes, depth }));
}

/** Each group, followed by the variations that branch from it. */
function withVariations(groups: readonly MoveGroup[]): MoveGroup[] {
  return groups.flatMap((group) => {
    const rivals = group.nodes.flatMap((node) => {
      const [first, ...others] = node.parent?.children ?? [];
      return first === node ? others : [];
    });
    const variations = rivals.flatMap((rival) => {
      const [opening, ...rest] = groupsAlong(rival.parent ?? rival, [rival, ...lineAfter(rival)], group.depth + 1);
      return withVariations([{ ...opening, heading: `Instead of move ${rival.ply}` }, ...rest]);
    });
    return [group, ...variations];
  });
}

function withHeadings(groups: readonly MoveGroup[]): MoveGroup[] {
  let heading: string | undefined = 'The opening';
  let deals = 0;
  return groups.map((group) => {
    const headed = { ...group, heading };
    const last = group.nodes[group.nodes.length - 1];
    heading = undefined;
    if (group.kind === 'play' && last.action?.kind === 'deal') {
      deals++;
      heading = last.position.stock.length > 0 ? `After deal ${deals}` : 'After the last deal';
    }
    return headed;
  });
}

export const groupsOf = (root: GameNode): MoveGroup[] =>
  withVariations(withHeadings(groupsAlong(root, lineAfter(root), 0)));

export function rowsOf({ kind, nodes }: MoveGroup): StepRow[] {
  if (kind === 'undo') return [{ nodes, text: `Take back ${counted(nodes.length, 'move')}` }];
  const start = nodes[0].parent ?? nodes[0];
  const left = [...nodes];
  return stepsOf(start.position, movesOf(nodes)).map((step) => {
    const own = left.splice(0, step.moves.length);
    const { action, shown } = own[own.length - 1];
    const turns = action?.kind !== 'deal' && shown.length > 0;
    return { nodes: own, text: step.text, turned: turns ? listed(cardsOf(shown).map(cardLabel)) : undefined };
  });
}
