// The one rule for putting a game into the library, whether it comes from the table, a review, a file or an undone
// delete: join it to the copy that is already held, and where the two disagree, keep both.
import { readLog } from '../../../formats/read';
import { addNotes, compareMainLines, type LineOrder } from '../../../game/combine';
import { tagValue, withTag } from '../../../game/tags';
import { titleOf } from '../../../game/title';
import type { Game } from '../../../game/tree';
import { beginningOf, COUNTER_TAGS, isTimed, storedTag } from './game-identity';
import { freshRevision, type GameRecord, isRecord, newId, recordOf, soundGameOf } from './record';

export interface Placed {
  /** The game as the library has it afterwards. */
  readonly record: GameRecord;
  readonly outcome: 'added' | 'updated' | 'unchanged';
}

interface Copy {
  readonly record: GameRecord;
  readonly game: Game;
}

interface Match {
  readonly held: Copy;
  readonly incoming: Copy;
  /** Of the incoming main line against the held one. */
  readonly order: LineOrder;
}

/** The later name wins. One that came with the log is older than any renaming, and no name is older still. */
function timeOfName({ record, game }: Copy): number {
  const isUnnamed = titleOf(game) === titleOf({ ...game, tags: withTag(game.tags, 'Title', undefined) });
  return record.named ?? (isUnnamed ? -1 : 0);
}

function areOneGame({ held, incoming, order }: Match): boolean {
  if (order === 'same') return true;
  if (order === 'apart') return false;
  const [longer, shorter] = order === 'longer' ? [incoming.record, held.record] : [held.record, incoming.record];
  // A study that goes on past the end of the player's game holds moves that the player never made.
  if (longer.kind === 'study' && shorter.kind === 'played') return false;
  if (isTimed(longer) || longer.id === shorter.id) return true;
  // Under two names, a position and a line from it are two things, unless the player has only renamed their game.
  const isRenamed = shorter.kind === 'played' && storedTag(longer, 'Title') === storedTag(shorter, 'Title');
  return longer.title === shorter.title || isRenamed;
}

function withHighestCounters(game: Game, copies: readonly Copy[]): Game {
  let { tags } = game;
  for (const name of COUNTER_TAGS) {
    const highest = Math.max(...copies.map((copy) => Number(tagValue(copy.game.tags, name)) || 0));
    if (highest > 0) tags = withTag(tags, name, String(highest));
  }
  return { ...game, tags };
}

function joined({ held, incoming, order }: Match): Placed {
  const [longer, shorter] = order === 'longer' ? [incoming, held] : [held, incoming];
  const { id, rev } = held.record;
  const isClaimed = incoming.record.kind === 'played' && incoming.record.id !== id;
  const kind = isClaimed ? 'played' : held.record.kind;
  const { title, named } = (timeOfName(incoming) > timeOfName(held) ? incoming : held).record;
  // The name stays out of the log, so that the game's next version is still known by the name that it came with.
  const { tags } = readLog(held.record.log);
  const logBefore = recordOf({ ...held.game, tags }, held.record).log;

  addNotes(longer.game.root, shorter.game.root);
  // Help that is asked for in a stale tab, after the game was won in another, played no part in the win.
  const counting = longer.record.won && order !== 'same' ? [longer] : [held, incoming];
  const game = withHighestCounters({ root: longer.game.root, tags }, counting);
  const whole = recordOf(game, { id, rev, kind });
  if (whole.log === logBefore && kind === held.record.kind && title === held.record.title)
    return { record: held.record, outcome: 'unchanged' };

  const created = Math.min(held.record.created, incoming.record.created);
  const updated = Math.max(held.record.updated, incoming.record.updated);
  // Whoever wrote the incoming copy has not seen what was held, and must not take the result for their own version.
  const revision = whole.log === incoming.record.log ? incoming.record.rev : freshRevision();
  return { record: { ...whole, title, named, created, updated, rev: revision }, outcome: 'updated' };
}

/** The library's records, arranged for finding a game's other copies. */
export class DuplicateIndex {
  private readonly byBeginning = new Map<string, Map<string, GameRecord>>();
  /** The version under each id. Damaged records' ids are here too, as those are never written over. */
  private readonly revisions: Map<string, string | undefined>;

  constructor(stored: readonly unknown[]) {
    this.revisions = new Map(stored.map((value) => [(value as GameRecord).id, undefined]));
    for (const record of stored.filter(isRecord)) this.add(record);
  }

  private add(record: GameRecord): void {
    const beginning = beginningOf(record);
    this.byBeginning.set(beginning, (this.byBeginning.get(beginning) ?? new Map()).set(record.id, record));
    this.revisions.set(record.id, record.rev);
  }

  copyOf(record: GameRecord): Match | undefined {
    const alike = [...(this.byBeginning.get(beginningOf(record))?.values() ?? [])];
    const game = alike.length > 0 ? soundGameOf(record) : undefined;
    const matches = alike
      .flatMap((other): Match[] => {
        const heldGame = soundGameOf(other);
        if (!game || !heldGame) return [];
        const order = compareMainLines(game, heldGame);
        return [{ held: { record: other, game: heldGame }, incoming: { record, game }, order }];
      })
      .filter(areOneGame);
    return (
      matches.find(({ held }) => held.record.id === record.id) ??
      matches.find(({ order }) => order === 'same') ??
      matches.at(0)
    );
  }

  /** `base` is a version that the record may simply replace. */
  place(record: GameRecord, base?: string): Placed {
    if (base !== undefined && base === this.revisions.get(record.id)) return { record, outcome: 'updated' };
    const match = this.copyOf(record);
    const id = this.revisions.has(record.id) ? newId() : record.id;
    const placed: Placed = match ? joined(match) : { record: { ...record, id }, outcome: 'added' };
    this.add(placed.record);
    return placed;
  }
}
