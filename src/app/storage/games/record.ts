import { endOf, type Game, lineAfter } from '../../../game/tree';
import { tagValue } from '../../../game/tags';
import { titleOf } from '../../../game/title';
import { writeLog } from '../../../formats/write';
import { isWon } from '../../../rules/position';
import { VARIANT_IDS, type VariantId } from '../../../rules/variant';

const RECORD_FORMAT = 1;

/** A game in the library. The log is the game; the fields after it spare the list from reading every log. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly id: string;
  /** `writer:count`: which tab wrote this version, and its how-manieth write that was. */
  readonly rev: string;
  readonly title: string;
  readonly created: number;
  readonly updated: number;
  readonly log: string;
  /** Played at our table, or opened and worked on in a review. */
  readonly kind: 'played' | 'study';
  readonly variant: VariantId;
  readonly moves: number;
  readonly won: boolean;
  /** With no undo and no hint, at the first try. */
  readonly clean: boolean;
}

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');

export function recordOf(game: Game, { id, rev, kind }: Pick<GameRecord, 'id' | 'rev' | 'kind'>): GameRecord {
  const line = lineAfter(game.root);
  const helped = ['Hints', 'Try'].some((name) => tagValue(game.tags, name) !== undefined);
  return {
    format: RECORD_FORMAT,
    id,
    rev,
    title: titleOf(game),
    created: Date.parse(tagValue(game.tags, 'Date') ?? '') || Date.now(),
    updated: Date.now(),
    log: writeLog(game),
    kind,
    variant: game.root.position.rules.variant,
    moves: line.length,
    won: isWon(endOf(game.root).position),
    clean: !helped && line.every(({ action }) => action?.kind !== 'undo'),
  };
}

export function isRecord(value: unknown): value is GameRecord {
  if (typeof value !== 'object' || value === null) return false;
  const { format, id, rev, title, log, created, updated, moves, variant } = value as GameRecord;
  const texts = [id, rev, title, log].every((field) => typeof field === 'string');
  return (
    format === RECORD_FORMAT &&
    texts &&
    [created, updated, moves].every(Number.isFinite) &&
    VARIANT_IDS.includes(variant)
  );
}
