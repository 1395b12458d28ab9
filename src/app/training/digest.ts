// The little of a game's analysis that training needs, so that hundreds of games can be held at once.
import type { Analysis, Why } from '../../analysis/types';
import { endOf, type Game, lineAfter } from '../../game/tree';
import { isWon, type Position, tableKey } from '../../rules/position';
import type { VariantId } from '../../rules/variant';
import { IDEA_WORDS } from '../../wording/ideas';
import type { GameRecord } from '../storage/games/record';

/** A marked move in one of the player's own games. */
export interface Mistake {
  /** Made from its table, so that its place in the queue outlasts a new analysis, or a move to another browser. */
  readonly id: string;
  readonly game: Pick<GameRecord, 'id' | 'title'>;
  readonly variant: VariantId;
  /** The number of the marked move, from 1. */
  readonly move: number;
  readonly loss: number;
  /** An inaccuracy counts towards a habit, but is too slight to be a puzzle. */
  readonly isSlight: boolean;
  readonly why: Why;
}

export interface Digest {
  readonly game: Pick<GameRecord, 'id' | 'title' | 'created'>;
  readonly variant: VariantId;
  /** Null if the game was given up too early to tell. */
  readonly accuracy: number | null;
  readonly mistakes: readonly Mistake[];
}

export const OWN_PREFIX = 'own-';

function idOf(position: Position): string {
  const letters = [...`${position.rules.variant} ${tableKey(position)}`];
  const hash = letters.reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 2 ** 45, 0);
  return OWN_PREFIX + hash.toString(36);
}

/** An opening alone says little of a player, so accuracy counts once half of the stock has been dealt. */
function wentFarEnough({ root }: Game): boolean {
  const end = endOf(root).position;
  return isWon(end) || 2 * end.stock.length <= root.position.stock.length;
}

export function digestOf(record: GameRecord, game: Game, { moves, report }: Analysis): Digest {
  const { id, title, created, variant } = record;
  const nodes = [game.root, ...lineAfter(game.root)];
  const mistakes = moves.flatMap(({ why, avoidable: loss, verdict }, index) => {
    if (!why) return [];
    const place = { id: idOf(nodes[why.from].position), game: { id, title }, variant, move: index + 1 };
    return { ...place, loss, isSlight: verdict === 'inaccuracy', why };
  });
  const accuracy = wentFarEnough(game) ? report.accuracy : null;
  return { game: { id, title, created }, variant, accuracy, mistakes };
}

export const isPuzzle = ({ isSlight, why }: Mistake): boolean => !isSlight && why.steps.length > 0;

/** Game by game, and the costliest of each game first. */
export const mistakesToRetry = (digests: readonly Digest[]): Mistake[] =>
  digests.flatMap(({ mistakes }) => mistakes.filter(isPuzzle).sort((a, b) => b.loss - a.loss));

/** What to do at the table next time. */
export const adviceOn = ({ why }: Mistake): string => IDEA_WORDS[why.idea].habit;

export const reviewLink = ({ game, move }: Mistake): string => `/review?id=${game.id}&m=${move}`;
