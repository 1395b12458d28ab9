// An author cuts a line into steps with comments: each comment ends a step, and may say which cards to light.
import { quoted } from '../base/english';
import { SpinneretError } from '../base/error';
import { type GameNode, lineAfter } from '../game/tree';
import type { LineStep } from '../practice/steps';
import type { Action } from '../rules/move';
import { liftedBy, type Position, topOf } from '../rules/position';
import { readCard } from '../rules/spelling';
import { CARD_NAME } from './card-name';

const LIGHT = /\[%light\s+([^\]]*)\]/i;

/** A comment as the reader sees it. */
export const commentText = (comment: string): string => comment.replace(LIGHT, '').replace(/\s+/g, ' ').trim();

export const wordsOf = (list: string): string[] => list.split(/[\s,;]+/).filter(Boolean);

/** The face-up cards that `8S`, or `8S@3` for column 3 alone, stands for on the first table that shows one. */
function idsOf(word: string, tables: readonly Position[]): number[] {
  const [name, column] = word.split('@');
  const card = readCard(name);
  const idsOn = ({ columns }: Position): number[] =>
    columns
      .filter((_, index) => column === undefined || Number(column) === index + 1)
      .flatMap(({ up }) => up.filter((piece) => piece.card === card).map(({ id }) => id));
  const found = tables.map(idsOn).find((ids) => ids.length > 0);
  if (found) return found;
  throw new SpinneretError('bad-board', `${quoted(word)} is not a face-up card on this board`);
}

/** The ids of a written list of cards. */
export const readLit = (list: string, tables: readonly Position[]): number[] =>
  wordsOf(list).flatMap((word) => idsOf(word, tables));

/** The cards that these moves lift, and those that they land on. */
function cardsTouched(nodes: readonly GameNode[]): number[] {
  const ids = nodes.flatMap(({ parent, action }) => {
    if (!parent || action?.kind !== 'shift') return [];
    const target = topOf(parent.position.columns[action.to]);
    return [...liftedBy(parent.position, action), ...(target ? [target.id] : [])];
  });
  return [...new Set(ids)];
}

/** The cards that a sentence names. Of twins, it means the one that moves, or else the one that ends a column. */
function cardsNamed(text: string, { columns }: Position, touched: readonly number[]): number[] {
  const faceUp = columns.flatMap(({ up }) => up);
  return (text.match(CARD_NAME) ?? []).flatMap((name) => {
    const copies = faceUp.filter(({ card }) => card === readCard(name));
    if (copies.some(({ id }) => touched.includes(id))) return [];
    const meant = copies.length === 1 ? copies : copies.filter((copy) => columns.map(topOf).includes(copy));
    return meant.length === 1 ? meant[0].id : [];
  });
}

function stepOf(start: GameNode, nodes: readonly GameNode[], comment: string): LineStep<Action> {
  const list = LIGHT.exec(comment)?.[1];
  const tables = [start, ...nodes].map(({ position }) => position);
  const text = commentText(comment);
  const moves = nodes.flatMap(({ action }) => action ?? []);
  if (list !== undefined) return { moves, text, cards: readLit(list, tables) };
  const touched = cardsTouched(nodes);
  return { moves, text, cards: [...new Set([...touched, ...cardsNamed(text, start.position, touched)])] };
}

/** The steps of the main line. Moves after its last comment belong to none. */
export function writtenStepsOf(root: GameNode): LineStep<Action>[] {
  const steps: LineStep<Action>[] = [];
  let start = root;
  let nodes: GameNode[] = [];
  for (const node of [root, ...lineAfter(root)]) {
    if (node !== root) nodes.push(node);
    for (const comment of node.comments) {
      steps.push(stepOf(start, nodes, comment));
      start = node;
      nodes = [];
    }
  }
  return steps;
}
