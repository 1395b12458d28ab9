import { counted } from '../base/english';
import { SpinneretError } from '../base/error';
import { type Card, cardLabel, UNKNOWN } from '../rules/card';
import { dealNumber, dealOf } from '../rules/deal';
import { refusalOf } from '../rules/legal';
import { type Action, type Move, sameMove } from '../rules/move';
import { type MoveResult, play, takeBack } from '../rules/play';
import { cardsOf, mapCovered, type Piece, type Position } from '../rules/position';
import { namedCards, Tally, toSetup } from '../rules/setup';
import type { Rules } from '../rules/variant';
import { type Tag, tagsFor } from './tags';

/** The start of a game, or an action and what came of it. */
export interface GameNode extends MoveResult {
  readonly action?: Action;
  readonly parent?: GameNode;
  /** The first goes on with this line; the others are variations. */
  readonly children: GameNode[];
  /** Actions since the start. */
  readonly ply: number;
  /** It showed a `??`, so a log must name the cards. */
  readonly revealed: boolean;
  /** After an undo: the move that the next undo would take back. */
  readonly standing?: GameNode;
  comments: string[];
  /** Comments between a variation's bracket and its first move. */
  preface?: string[];
}

export interface Game {
  tags: Tag[];
  readonly root: GameNode;
}

export function gameFrom(position: Position, tags: Tag[] = tagsFor(position.rules)): Game {
  const root = { position, shown: [], fresh: true, sets: [], children: [], ply: 0, revealed: false, comments: [] };
  return { tags, root };
}

export const numberedGame = (rules: Rules, number: string): Game =>
  gameFrom(dealOf(rules, number), [...tagsFor(rules), { name: 'Deal', value: dealNumber(number) }]);

export const isUndo = ({ action }: GameNode): boolean => action?.kind === 'undo';

/** The move that an undo at this node would take back. */
export const lastStanding = (node: GameNode): GameNode | undefined =>
  node.action && node.action.kind !== 'undo' ? node : node.standing;

/**
 * The cards that a legal move shows. `nameOf` hears of each in turn, and may name a `??`. The names matter as they come,
 * since a dealt card may complete a set and so turn one more. A `??` that gets none is taken to complete no set.
 */
export function cardsShown(
  position: Position,
  move: Move,
  nameOf?: (piece: Piece, column: number, index: number) => Card | undefined,
): (Card | undefined)[] {
  const cards: (Card | undefined)[] = [];
  play(position, move, (piece, column) => {
    const name = nameOf?.(piece, column, cards.length);
    cards.push(piece.card === UNKNOWN ? name : piece.card);
    return cards.at(-1) ?? 'KS';
  });
  return cards;
}

export const areNamed = (cards: (Card | undefined)[]): cards is Card[] => !cards.includes(undefined);

/** Makes a move whose shown cards may be `named`, and checks those names against the layout and the packs. */
function playRevealing(position: Position, move: Move, named: readonly Card[]): MoveResult & { revealed: boolean } {
  let tally: Tally | undefined;
  let index = 0;
  const wrongCount = (): SpinneretError => {
    const shows = counted(cardsShown(position, move, (_piece, _column, at) => named[at]).length, 'card');
    if (named.length > 0)
      return new SpinneretError('reveal-count', `This move shows ${shows}, but "=" names ${named.length}`);
    return new SpinneretError(
      'reveal-missing',
      `This move shows ${shows} that the log does not know: name what showed, as in "=QH"`,
    );
  };
  const result = play(position, move, (piece, column) => {
    const card = named.at(index);
    index++;
    if (piece.card === UNKNOWN) {
      if (!card) throw wrongCount();
      tally ??= new Tally(position.rules, namedCards(toSetup(position)));
      tally.add(card);
      return card;
    }
    if (!card || card === piece.card) return piece.card;
    const truth = `the card that shows in column ${column + 1} is ${cardLabel(piece.card)}`;
    throw new SpinneretError('reveal-conflict', `"=" names ${cardLabel(card)}, but ${truth}`);
  });
  if (named.length > 0 && named.length !== index) throw wrongCount();
  return { ...result, revealed: tally !== undefined };
}

function resultOf(
  node: GameNode,
  action: Action,
  named: readonly Card[],
): MoveResult & Pick<GameNode, 'revealed' | 'standing'> {
  if (action.kind !== 'undo') return playRevealing(node.position, action, named);
  const undone = lastStanding(node);
  if (!undone?.parent) throw new SpinneretError('nothing-to-undo', 'There is no move to take back');
  if (named.length > 0) throw new SpinneretError('reveal-count', 'An undo shows no card, so it takes no "="');
  const position = takeBack(undone.parent.position, node.position, undone.shown);
  return { position, shown: [], fresh: false, sets: [], revealed: false, standing: lastStanding(undone.parent) };
}

/** Adds an action after a node, as a variation if the line already goes on. `named` is what a `=` would list. */
export function append(parent: GameNode, action: Action, named: readonly Card[] = []): GameNode {
  const { position, shown, fresh, sets, revealed, standing } = resultOf(parent, action, named);
  // Every field is spelt out, so that all nodes have one shape: a long game has 100,000 of them.
  const node = {
    position,
    shown,
    fresh,
    sets,
    revealed,
    standing,
    action,
    parent,
    children: [],
    ply: parent.ply + 1,
    comments: [],
  };
  parent.children.push(node);
  return node;
}

/** Appends actions one after another, and gives the last node. */
export const appendAll = (from: GameNode, actions: readonly Action[]): GameNode =>
  actions.reduce((node, action) => append(node, action), from);

const childBy = ({ children }: GameNode, action: Action): GameNode | undefined =>
  children.find((child) => child.action && sameMove(child.action, action));

/** Follows an action that the tree already has, or else appends it. */
export const follow = (parent: GameNode, action: Action, named: readonly Card[] = []): GameNode =>
  childBy(parent, action) ?? append(parent, action, named);

/** The cards that the main line names with `=`, by piece. */
export function revealedCards(node: GameNode): Map<number, Card> {
  const root = lineTo(node)[0]?.parent ?? node;
  return new Map(
    lineAfter(root).flatMap(({ revealed, shown }) => (revealed ? shown.map(({ id, card }) => [id, card]) : [])),
  );
}

/** A node's position, with each `??` filled in that the main line ever names. */
export function withRevealed(node: GameNode): Position {
  const known = revealedCards(node);
  return mapCovered(node.position, (piece) =>
    piece.card === UNKNOWN ? { ...piece, card: known.get(piece.id) ?? UNKNOWN } : piece,
  );
}

/** What to pass to `append`: a `??` is named if the main line showed it. Undefined when only the player can say. */
export function namesFor(node: GameNode, action: Action): Card[] | undefined {
  if (action.kind === 'undo' || refusalOf(node.position, action)) return [];
  if (areNamed(cardsShown(node.position, action))) return [];
  const child = childBy(node, action);
  if (child) return cardsOf(child.shown);
  const known = revealedCards(node);
  const cards = cardsShown(node.position, action, ({ id }) => known.get(id));
  return areNamed(cards) ? cards : undefined;
}

/** The nodes that follow this one, to the end of its line. */
export function lineAfter(node: GameNode): GameNode[] {
  const line: GameNode[] = [];
  for (let next = node.children[0]; next; next = next.children[0]) line.push(next);
  return line;
}

/** The nodes that lead from the start, which is left out, to this one. */
export function lineTo(node: GameNode): GameNode[] {
  const line: GameNode[] = [];
  for (let at = node; at.parent; at = at.parent) line.push(at);
  return line.reverse();
}

/** The moves of nodes among which there is no undo. */
export const movesOf = (nodes: readonly GameNode[]): Move[] => nodes.map(({ action }) => action as Move);

export const endOf = (node: GameNode): GameNode => lineAfter(node).at(-1) ?? node;

/** A game that holds only the line to this node, with its comments. */
export function lineAsGame(game: Game, node: GameNode): Game {
  const copy = gameFrom(game.root.position, game.tags);
  let last = copy.root;
  for (const { action, shown, comments } of lineTo(node)) {
    if (action) last = append(last, action, cardsOf(shown));
    last.comments = [...comments];
  }
  return copy;
}
