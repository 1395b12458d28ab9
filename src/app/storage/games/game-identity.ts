// What makes two records the same game. A game is known by how it began: its rules, its cards and its tags. Our table
// writes the moment of the deal into the Date tag, so no two games played here begin alike.
import { countsAsWon, type GameRecord } from './record';

/** Tags whose numbers grow while a game is played. */
export const COUNTER_TAGS = ['Hints', 'Seconds'];

const CHANGING_TAG = new RegExp(`^\\[(Title|${COUNTER_TAGS.join('|')}) `, 'i');

/** The tags and the layout. A stored log is always in the writer's form, so a blank line ends them. */
const headOf = ({ log }: GameRecord): string[] => log.split('\n\n', 1)[0].trimEnd().split('\n');

/** Equal for every copy of a game, however far it was played, and whatever it was named. */
export const beginningOf = (record: GameRecord): string =>
  headOf(record)
    .filter((line) => !CHANGING_TAG.test(line))
    .sort()
    .join('\n');

/** A tag's value, without the cost of replaying the game. */
export function storedTag(record: GameRecord, name: string): string | undefined {
  const start = `[${name} "`;
  return headOf(record)
    .find((line) => line.startsWith(start))
    ?.slice(start.length, -'"]'.length);
}

/** Its Date tag has a time of day, so its beginning alone tells it from every other game. */
export const isTimed = (record: GameRecord): boolean => /T\d\d:\d\d:\d\d/.test(storedTag(record, 'Date') ?? '');

/** The player's own games that have a move, once each. Of a game that two tabs played apart, the furthest counts. */
export function ownGamesAmong(records: readonly GameRecord[]): GameRecord[] {
  const furthestLast = records
    .filter(({ kind, moves }) => kind === 'played' && moves > 0)
    .sort((a, b) => Number(countsAsWon(a)) - Number(countsAsWon(b)) || a.moves - b.moves);
  const once = new Map(furthestLast.map((record) => [isTimed(record) ? beginningOf(record) : record.id, record]));
  return [...once.values()].sort((a, b) => b.updated - a.updated);
}
