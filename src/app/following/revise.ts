// Corrections to a game that is being copied from elsewhere. Each builds the game afresh from its start, and keeps
// every move that still holds. The game is one line: a variation could only be mistaken for what happened.
import { attempt } from '../../base/error';
import { addNotes } from '../../game/combine';
import { type Tag, tagsFor, withTag } from '../../game/tags';
import { append, endOf, type Game, gameFrom, type GameNode, isUndo, lastStanding, lineAfter } from '../../game/tree';
import { type Card, UNKNOWN } from '../../rules/card';
import { refusalOf } from '../../rules/legal';
import { type Action, sameMove, UNDO } from '../../rules/move';
import { settle } from '../../rules/play';
import { coveredPieces, type FaceUp, type Piece, type Position } from '../../rules/position';
import { fromSetup, namedCards, Tally, toSetup } from '../../rules/setup';
import { type Lift, LIFTS, type Rules, rulesOf, rulesUnder } from '../../rules/variant';
import { type Entries, namingWith } from '../board/naming';

export interface Revised {
  readonly game: Game;
  /** How many moves had to go, besides any that the player asked to take back. */
  readonly lost: number;
}

/** The cards that the player has named since the start, by piece. */
export const namedIn = ({ root }: Game): Map<number, Card> =>
  new Map(lineAfter(root).flatMap(({ shown }) => shown.map(({ id, card }) => [id, card] as const)));

/** The moves that have not been undone, oldest first. */
export function standingMoves({ root }: Game): GameNode[] {
  const moves: GameNode[] = [];
  for (let move = lastStanding(endOf(root)); move?.parent; move = lastStanding(move.parent)) moves.push(move);
  return moves.reverse();
}

const leadOf = ({ columns }: Position, action: Action): FaceUp | undefined =>
  action.kind === 'shift' ? columns[action.from].up.at(-action.count) : undefined;

/** Makes an old move again, if it is legal, lifts the card that it lifted, and shows only cards that have a name. */
function madeAgain(node: GameNode, old: GameNode, names: Entries): GameNode | undefined {
  const { action, parent } = old;
  if (!action || !parent || action.kind === 'undo' || refusalOf(node.position, action)) return undefined;
  const lead = leadOf(node.position, action);
  const oldLead = leadOf(parent.position, action);
  if (lead?.id !== oldLead?.id && lead?.card !== oldLead?.card) return undefined;
  const { shown } = namingWith(node.position, action, names);
  return shown && append(node, action, shown);
}

function rebuilt(old: Game, game: Game, names: Entries, without?: GameNode): Revised {
  const kept = new Set<GameNode | undefined>();
  let node = game.root;
  node.comments = [...old.root.comments];
  for (const move of lineAfter(old.root)) {
    if (move === without) continue;
    const undoes = isUndo(move) && move.parent && kept.has(lastStanding(move.parent));
    const next = undoes ? append(node, UNDO) : madeAgain(node, move, names);
    if (!next) continue;
    kept.add(move);
    next.comments = [...move.comments];
    node = next;
  }
  return { game, lost: standingMoves(old).filter((move) => move !== without && !kept.has(move)).length };
}

const atStart = ({ root, tags }: Game): Game => gameFrom(root.position, tags);

/** The game as if this move had never been made. */
export const withoutMove = (game: Game, move: GameNode): Revised => rebuilt(game, atStart(game), namedIn(game), move);

/** The tags of a game whose layout has changed: no deal number fits it, and its rules may be others. */
function tagsWith(tags: readonly Tag[], old: Position, start: Position): Tag[] {
  const outdated = ['Deal', ...tagsFor(old.rules).map(({ name }) => name), 'Suits', 'Columns'];
  return [...tagsFor(start.rules), ...outdated.reduce((left, name) => withTag(left, name, undefined), [...tags])];
}

function withFace(start: Position, id: number, card: Card): Position {
  const faces = <Face extends string>(pieces: readonly { id: number; card: Face }[]): (Face | Card)[] =>
    pieces.map((piece) => (piece.id === id && piece.card !== UNKNOWN ? card : piece.card));
  const columns = start.columns.map(({ down, up }) => ({ down: faces(down), up: faces(up) }));
  return settle(fromSetup(start.rules, { columns, stock: faces(start.stock), collected: start.collected }));
}

/** The game with one piece named otherwise, whether it was on the first table or showed later. */
export function withCard(game: Game, id: number, card: Card): Revised {
  const old = game.root.position;
  const start = withFace(old, id, card);
  return rebuilt(game, gameFrom(start, tagsWith(game.tags, old, start)), namedIn(game).set(id, card));
}

/** With its lift rule, where that is not the usual one. */
export function gameName({ variant, name, lift }: Rules): string {
  const rule = lift !== rulesOf(variant).lift && LIFTS.find((each) => each.lift === lift);
  return rule ? `${name}, ${rule.name} rule` : name;
}

export function withLift(game: Game, lift: Lift): Revised {
  const old = game.root.position;
  const start = { ...old, rules: rulesUnder(old.rules, lift) };
  return rebuilt(game, gameFrom(start, tagsWith(game.tags, old, start)), namedIn(game));
}

/** The cards that a piece could be, given all the others that the game knows. */
export function possibleCards(game: Game, id: number): Card[] {
  const start = game.root.position;
  const pieces = [...coveredPieces(start), ...start.columns.flatMap(({ up }) => up)];
  const named = namedIn(game);
  const others = pieces.filter((piece) => piece.id !== id).map((piece) => named.get(piece.id) ?? piece.card);
  const sets = namedCards({ ...toSetup(start), columns: [], stock: [] });
  return new Tally(start.rules, [...sets, ...others.filter((face) => face !== UNKNOWN)]).rest();
}

/** The game from another first table. A named card stays with its place: so deep in its column, or in the stock. */
export function withStart(game: Game, table: Position): Revised {
  const old = game.root.position;
  // The editor has no fields for rule tags, so those of the same game stay.
  const { lift, dealOverEmpty, collect } = table.rules.variant === old.rules.variant ? old.rules : table.rules;
  const start = { ...table, rules: { ...table.rules, lift, dealOverEmpty, collect } };
  const inShowingOrder = ({ columns, stock }: Position): (readonly Piece[])[] => [
    stock,
    ...columns.map(({ down }) => down.toReversed()),
  ];
  const named = namedIn(game);
  const oldPiles = inShowingOrder(old);
  const names = new Map<number, Card>();
  inShowingOrder(start).forEach((pile, index) => {
    pile.forEach(({ id }, depth) => {
      const card = named.get(oldPiles[index]?.[depth]?.id);
      if (card) names.set(id, card);
    });
  });
  return rebuilt(game, gameFrom(start, tagsWith(game.tags, old, start)), names);
}

/** Gives a corrected game the comments and variations that a review added to its old version, as far as they hold. */
export function copyNotes(game: Game, old: Game): Game {
  const line = lineAfter(game.root);
  addNotes(game.root, { ...old.root, children: [] });
  for (const { action, comments, parent, ply } of lineAfter(old.root)) {
    const alike = line.filter((move) => action && move.action && sameMove(move.action, action));
    const [nearest] = alike.sort((a, b) => Math.abs(a.ply - ply) - Math.abs(b.ply - ply));
    const before = nearest?.parent;
    if (!before || !parent) continue;
    const children = [{ ...nearest, comments, children: [] }, ...parent.children.slice(1)];
    attempt(() => addNotes(before, { ...before, children }));
  }
  return game;
}
