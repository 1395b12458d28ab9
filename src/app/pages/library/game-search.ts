import { rulesOf } from '../../../rules/variant';
import { storedTag } from '../../storage/games/game-identity';
import { countsAsWon, type GameRecord } from '../../storage/games/record';

/** Making one is slow, so all rows share it. */
const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
export const dayOf = ({ updated }: GameRecord): string => (new Date(updated).getTime() ? DAYS.format(updated) : '');

/** How a game stands, in the words of the list, which a search understands too. */
export function standingOf(record: GameRecord): string {
  if (record.kind === 'study') return 'Study';
  if (record.moves === 0) return 'Not started';
  return `${countsAsWon(record) ? 'Won' : 'Not won'}${record.clean ? '' : ', with help'}`;
}

/** Case, accents and apostrophes do not count. "Not won" is one word, since read as two it would find the wins. */
function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'‘’ʼ`]/gu, '');
  const words = plain.replace(/\bnot\s+won\b/g, 'notwon');
  // Scripts without spaces are searched sign by sign.
  return words.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{So}]|\p{L}+|\p{N}+/gu) ?? [];
}

function textOf(record: GameRecord): string {
  const deal = storedTag(record, 'Deal');
  const synonyms = record.kind === 'played' && !countsAsWon(record) ? 'not won, lost, unfinished' : '';
  const { title, variant, kind } = record;
  return [title, rulesOf(variant).name, kind, standingOf(record), synonyms, deal && `deal ${deal}`].join(' ');
}

/** The games that have every word of the search: in their name, variant, deal number or result. */
export function matching(records: readonly GameRecord[], search: string): GameRecord[] {
  const wanted = wordsOf(search);
  // The last word may be half typed, unless it is a number or a result.
  const isHalfTyped = (word: string): boolean =>
    word === wanted.at(-1) && !search.endsWith(' ') && !/^(\d+|won|help|study)$/.test(word);
  return records.filter((record) => {
    const words = wanted.length > 0 ? wordsOf(textOf(record)) : [];
    return wanted.every((word) => words.some((own) => own === word || (isHalfTyped(word) && own.startsWith(word))));
  });
}
