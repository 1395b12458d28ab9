import * as v from 'valibot';
import { attempt, SpinneretError } from '../../../base/error';
import { readLog } from '../../../formats/read';
import { writeLog } from '../../../formats/write';
import { tagValue, withTag } from '../../../game/tags';
import { titleOf } from '../../../game/title';
import { endOf, type Game, isUndo, lineAfter } from '../../../game/tree';
import { coveredPieces, isWon, type Position } from '../../../rules/position';
import { VARIANT_IDS } from '../../../rules/variant';

const RECORD_FORMAT = 1;
const finite = v.pipe(v.number(), v.finite());

export const RECORD = v.object({
  format: v.literal(RECORD_FORMAT),
  id: v.string(),
  /** `writer:count`: who wrote this version, and how many versions that writer had written by then. */
  rev: v.string(),
  title: v.string(),
  /** When the player last renamed it. */
  named: v.optional(finite),
  created: finite,
  updated: finite,
  log: v.string(),
  /** `played`: the player's own game, at our table or elsewhere. `study`: anybody else's, or a line never played. */
  kind: v.picklist(['played', 'study']),
  variant: v.picklist(VARIANT_IDS),
  moves: finite,
  won: v.boolean(),
  /** It ends where Auto-finish would win it. Undefined until the solver has been asked. */
  certain: v.optional(v.boolean()),
  /** With no undo and no hint, at the first try. */
  clean: v.boolean(),
});

/** A game in the library. The log is the game; the fields after it spare the list from reading every log. */
export type GameRecord = Readonly<v.InferOutput<typeof RECORD>>;
export type GameKind = GameRecord['kind'];

export const isRecord = (value: unknown): value is GameRecord => v.is(RECORD, value);

export const countsAsWon = ({ won, certain }: GameRecord): boolean => won || certain === true;

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');

/** A version that no open page wrote, so that every page takes it for somebody else's. */
export const freshRevision = (): string => `${newId()}:0`;

export const isAllSeen = (position: Position): boolean => coveredPieces(position).every(({ seen }) => seen);

export function recordOf(game: Game, { id, rev, kind }: Pick<GameRecord, 'id' | 'rev' | 'kind'>): GameRecord {
  const line = lineAfter(game.root);
  const winning = line.findIndex(({ position }) => isWon(position));
  // A game ends at its win: nothing done afterwards changes the result.
  const counted = winning < 0 ? line : line.slice(0, winning + 1);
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
    won: winning >= 0 || isWon(game.root.position),
    certain: isAllSeen(endOf(game.root).position) ? undefined : false,
    clean: !helped && !counted.some(isUndo),
  };
}

export const newRecord = (game: Game, kind: GameKind): GameRecord =>
  recordOf(game, { id: newId(), rev: freshRevision(), kind });

/** A record's game, under the name that it has in the library. */
export function gameOf(record: GameRecord): Game {
  const game = readLog(record.log);
  if (titleOf(game) !== record.title) game.tags = withTag(game.tags, 'Title', record.title);
  return game;
}

/** The same, or undefined where the record's log is damaged. */
export function soundGameOf(record: GameRecord): Game | undefined {
  const game = attempt(() => gameOf(record));
  return game instanceof SpinneretError ? undefined : game;
}
