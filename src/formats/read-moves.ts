import { refuse } from '../base/error';
import { append, type GameNode } from '../game/tree';
import { longestShift } from '../rules/legal';
import { type Action, DEAL, shift, UNDO } from '../rules/move';
import type { Position } from '../rules/position';
import { LIMITS, tooManyMovesText } from './limits';
import type { Places } from './places';
import type { BodyToken, MoveToken } from './tokens';

export function actionOf(token: MoveToken, position: Position): Action {
  if (token.kind === 'collect') return { kind: 'collect', column: token.column };
  if (token.kind !== 'shift') return token.kind === 'deal' ? DEAL : UNDO;
  const { from, to, count } = token;
  return count === undefined ? longestShift(position, from, to) : shift(from, to, count);
}

/** Grows a game's tree from its moves, comments and brackets, one token at a time. */
export class MoveReader {
  /** Where the next move goes. */
  node: GameNode;
  private readonly places: Places;
  /** For each variation that is open: where its bracket stands, and the node to go on from once it closes. */
  private readonly open: { at: number; resume: GameNode }[] = [];
  /** The comments between a variation's bracket and its first move. Undefined anywhere else. */
  private preface?: string[];
  private moves = 0;

  constructor(root: GameNode, places: Places) {
    this.node = root;
    this.places = places;
  }

  read(token: BodyToken): void {
    this.places.at(token.at, () => {
      switch (token.kind) {
        case 'error':
          return refuse(token.code, token.message);
        case 'comment':
          return (this.preface ?? this.node.comments).push(token.text);
        case '(':
          return this.openVariation(token.at);
        case ')':
          return this.closeVariation();
        default:
          return this.play(token);
      }
    });
  }

  finish(): void {
    const unclosed = this.open.at(-1);
    if (unclosed) throw this.places.error(unclosed.at, 'unclosed-variation', 'This variation has no closing ")"');
  }

  private play(token: MoveToken): void {
    this.moves++;
    if (this.moves > LIMITS.moves) refuse('too-many-moves', tooManyMovesText());
    this.node = append(this.node, actionOf(token, this.node.position), token.named);
    if (this.preface?.length) this.node.preface = this.preface;
    this.preface = undefined;
  }

  private openVariation(at: number): void {
    if (this.open.length === LIMITS.variationDepth)
      refuse('too-deep', `Variations nest deeper than the limit of ${LIMITS.variationDepth}`);
    const { parent } = this.node;
    if (!parent || this.preface) return refuse('bad-variation', 'A variation must follow the move that it replaces');
    this.open.push({ at, resume: this.node });
    this.node = parent;
    this.preface = [];
  }

  private closeVariation(): void {
    if (this.preface) refuse('bad-variation', 'This variation has no move: put words in braces, as in {like this}');
    this.node = this.open.pop()?.resume ?? refuse('bad-variation', 'This ")" closes no variation');
  }
}
