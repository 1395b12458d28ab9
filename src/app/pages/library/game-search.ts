import { rulesOf } from '../../../rules/variant';
import { storedTag } from '../../storage/games/game-identity';
import type { GameRecord } from '../../storage/games/record';

/** How a game stands, in the words of the list, which a search understands too. */
export function standingOf({ kind, moves, won, clean }: GameRecord): string {
  if (kind === 'study') return 'Study';
  if (moves === 0) return 'Not started';
  return `${won ? 'Won' : 'Not won'}${clean ? '' : ', with help'}`;
}

const NOT_WON = /\b(not\s+won|lost|unfinished)\b/;

function textOf(record: GameRecord): string {
  const deal = storedTag(record, 'Deal');
  const standing = standingOf(record).replace('Not won', '');
  const words = [record.title, rulesOf(record.variant).name, record.kind, standing, deal ? `deal #${deal}` : ''];
  return words.join(' ').toLowerCase();
}

/** The games that have every word of the search: in their name, variant, deal number or result. */
export function matching(records: readonly GameRecord[], search: string): GameRecord[] {
  const wanted = search.toLowerCase();
  const wordsOf = (text: string): string[] => text.split(/[\s,]+/);
  const hasAll = (record: GameRecord, words: string[]): boolean => words.every((word) => textOf(record).includes(word));
  // "Not won" is one idea, and read word by word it would find the wins.
  const isNotWon = (record: GameRecord): boolean =>
    NOT_WON.test(wanted) &&
    !record.won &&
    record.kind === 'played' &&
    hasAll(record, wordsOf(wanted.replace(NOT_WON, '')));
  return records.filter((record) => isNotWon(record) || hasAll(record, wordsOf(wanted)));
}
