import { type Refusal, refusalOf } from '../rules/legal';
import { cardsOf } from '../rules/position';
import { type Lift, rulesOf } from '../rules/variant';
import { append, type Game, gameFrom, type GameNode, lineAfter } from './tree';
import { withTag } from './tags';

export interface Relifted {
  readonly game: Game;
  /** The first move of the old main line that the new rule forbids. */
  readonly forbidden?: { readonly node: GameNode; readonly refusal: Refusal };
}

/** The same start under another lift rule, with as much of the main line as that rule allows. */
export function underLift({ tags, root }: Game, lift: Lift): Relifted {
  const { rules } = root.position;
  const tag = lift === rulesOf(rules.variant).lift ? undefined : lift;
  const game = gameFrom({ ...root.position, rules: { ...rules, lift } }, withTag(tags, 'Lift', tag));
  let last = game.root;
  last.comments = [...root.comments];
  for (const node of lineAfter(root)) {
    const { action, shown, comments } = node;
    const refusal = action && action.kind !== 'undo' ? refusalOf(last.position, action) : undefined;
    if (refusal) return { game, forbidden: { node, refusal } };
    if (action) last = append(last, action, cardsOf(shown));
    last.comments = [...comments];
  }
  return { game };
}
