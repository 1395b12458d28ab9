import { compareMainLines } from '../../../game/combine';
import type { Placed } from './holdings';
import { type GameRecord, isRecord, soundGameOf } from './record';

/** A page's new version of a record, and the version that the page started from. */
export interface Write {
  readonly record: GameRecord;
  readonly base?: string;
}

export const writerOf = ({ rev }: GameRecord): string => rev.split(':')[0];
const countOf = ({ rev }: GameRecord): number => Number(rev.split(':')[1]);

/** A review may annotate the player's own game, but never change the moves that were played. */
function rewritesHistory(record: GameRecord, stored: GameRecord): boolean {
  if (stored.kind !== 'played' || record.kind === 'played') return false;
  const game = soundGameOf(record);
  const storedGame = soundGameOf(stored);
  return !game || !storedGame || compareMainLines(game, storedGame) !== 'same';
}

/**
 * The usual case: nobody else has changed the stored record, so the write takes its place.
 * Undefined otherwise, and then the write must be placed among all the holdings.
 */
export function writtenOver({ record, base }: Write, stored: unknown): Placed | undefined {
  if (!isRecord(stored)) return undefined;
  const isOwnVersion = writerOf(stored) === writerOf(record);
  if (isOwnVersion && countOf(record) <= countOf(stored)) return { record: stored, outcome: 'unchanged' };
  if (!isOwnVersion && stored.rev !== base) return undefined;
  if (rewritesHistory(record, stored)) return undefined;
  const { title, kind, created } = stored;
  return { record: { ...record, title, kind, created }, outcome: 'updated' };
}
