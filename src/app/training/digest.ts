// The little that training needs of the player's own games, so that its pages open without reading one.
import type { Analysis, Why } from '../../analysis/types';
import { type Game, lineAfter } from '../../game/tree';
import type { Tally } from '../../method/steps-found';
import { type Position, tableKey } from '../../rules/position';
import type { VariantId } from '../../rules/variant';
import type { GameRecord } from '../storage/games/record';

/** A table of one of the player's own games. */
export interface OwnTable {
  /** Made from the table, so that its place in the queue outlasts a new analysis, or a move to another browser. */
  readonly id: string;
  readonly game: Pick<GameRecord, 'id' | 'title'>;
  readonly variant: VariantId;
  /** How many moves of the game lead to it. */
  readonly from: number;
  /** A table that was marked once, and is still in the queue, may have none now. */
  readonly why?: Why;
}

/** The table before a marked move. */
export interface Mistake extends OwnTable {
  readonly loss: number;
  /** An inaccuracy counts towards a habit, but is too slight to be a puzzle. */
  readonly isSlight: boolean;
  readonly why: Why;
}

export interface Digest {
  readonly game: Pick<GameRecord, 'id' | 'title'>;
  readonly variant: VariantId;
  /** Each part is there once it is worked out, with a stamp that names all that it was made from. */
  readonly steps?: { readonly stamp: string; readonly tallies: readonly Tally[] };
  readonly marks?: { readonly stamp: string; readonly mistakes: readonly Mistake[] };
}

export const OWN_PREFIX = 'own-';

/** Stored progress is keyed by this, so it must never change. */
export function ownIdOf(position: Position): string {
  const letters = [...`${position.rules.variant} ${tableKey(position)}`];
  const hash = letters.reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 2 ** 45, 0);
  return OWN_PREFIX + hash.toString(36);
}

/** At the start, and after each move. */
export function tablesIn({ id, title, variant }: GameRecord, { root }: Game): OwnTable[] {
  const game = { id, title };
  return [root, ...lineAfter(root)].map(({ position }, from) => ({ id: ownIdOf(position), game, variant, from }));
}

export function mistakesIn(record: GameRecord, game: Game, { moves }: Analysis): Mistake[] {
  const tables = tablesIn(record, game);
  return moves.flatMap(({ why, avoidable: loss, verdict }) =>
    why ? { ...tables[why.from], loss, isSlight: verdict === 'inaccuracy', why } : [],
  );
}

export const mistakesOf = ({ marks }: Digest): readonly Mistake[] => marks?.mistakes ?? [];

/** Game by game, and the costliest of each game first. */
export const mistakesToRetry = (digests: readonly Digest[]): Mistake[] =>
  digests.flatMap((digest) =>
    mistakesOf(digest)
      .filter(({ isSlight }) => !isSlight)
      .sort((a, b) => b.loss - a.loss),
  );

export const reviewLink = ({ game, from }: OwnTable): string => `/review?id=${game.id}&m=${from + 1}`;
