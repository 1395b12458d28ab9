// The one rule for putting a game into the library, whether it comes from the table, a review, a file or an undone
// delete: join it to the copy that is already held, and where the two disagree, keep both.
import { addNotes, compareMainLines, type LineOrder } from '../../../game/combine';
import { tagValue, withTag } from '../../../game/tags';
import { titleOf } from '../../../game/title';
import type { Game } from '../../../game/tree';
import { beginningOf, COUNTER_TAGS, isTimed } from './game-identity';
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

/** Given a name by somebody, as opposed to being called after its variant and deal. */
const isNamed = ({ game }: Copy): boolean =>
  titleOf(game) !== titleOf({ ...game, tags: withTag(game.tags, 'Title', undefined) });

/** `order` is that of the arrival's main line against the held one's. */
function areOneGame(held: Copy, arrival: Copy, order: LineOrder): boolean {
  if (order === 'same') return true;
  if (order === 'apart') return false;
  const [longer, shorter] = order === 'longer' ? [arrival.record, held.record] : [held.record, arrival.record];
  // A study that goes on past the end of the player's game holds moves that the player never made.
  if (longer.kind === 'study' && shorter.kind === 'played') return false;
  if (isTimed(longer) || longer.id === shorter.id) return true;
  // Under two names, a position and a line from it are two things.
  return longer.title === shorter.title;
}

function withHighestCounters(game: Game, copies: readonly Copy[]): Game {
  let { tags } = game;
  for (const name of COUNTER_TAGS) {
    const highest = Math.max(...copies.map((copy) => Number(tagValue(copy.game.tags, name)) || 0));
    if (highest > 0) tags = withTag(tags, name, String(highest));
  }
  return { ...game, tags };
}

function joined(held: Copy, arrival: Copy, order: LineOrder): Placed {
  const [longer, shorter] = order === 'longer' ? [arrival, held] : [held, arrival];
  const { id, rev } = held.record;
  const isClaimed = arrival.record.kind === 'played' && arrival.record.id !== id;
  const kind = isClaimed ? 'played' : held.record.kind;
  const title = isNamed(held) ? held.record.title : arrival.record.title;
  const logBefore = recordOf(held.game, held.record).log;

  addNotes(longer.game.root, shorter.game.root);
  // Help that is asked for in a stale tab, after the game was won in another, played no part in the win.
  const counting = longer.record.won && order !== 'same' ? [longer] : [held, arrival];
  const game = withHighestCounters({ root: longer.game.root, tags: held.game.tags }, counting);
  const whole = recordOf(game, { id, rev, kind });
  if (whole.log === logBefore && kind === held.record.kind && title === held.record.title)
    return { record: held.record, outcome: 'unchanged' };

  const created = Math.min(held.record.created, arrival.record.created);
  const updated = Math.max(held.record.updated, arrival.record.updated);
  // Whoever wrote the arrival has not seen what was held, and must not take the result for their own version.
  const revision = whole.log === arrival.record.log ? arrival.record.rev : freshRevision();
  return { record: { ...whole, title, created, updated, rev: revision }, outcome: 'updated' };
}

/** Everything that the library holds, arranged for finding a game's other copies. */
export class Holdings {
  private readonly byBeginning = new Map<string, Map<string, GameRecord>>();
  /** Damaged records' ids too, as those are never written over. */
  private readonly takenIds: Set<unknown>;

  constructor(stored: readonly unknown[]) {
    this.takenIds = new Set(stored.map((value) => (value as { id?: unknown }).id));
    for (const record of stored.filter(isRecord)) this.hold(record);
  }

  private hold(record: GameRecord): void {
    const beginning = beginningOf(record);
    const alike = this.byBeginning.get(beginning) ?? new Map<string, GameRecord>();
    alike.set(record.id, record);
    this.byBeginning.set(beginning, alike);
    this.takenIds.add(record.id);
  }

  /** What the library would have if this record joined a copy. Undefined when no copy is held. */
  joinedToCopy(record: GameRecord): Placed | undefined {
    const alike = [...(this.byBeginning.get(beginningOf(record))?.values() ?? [])];
    const game = alike.length > 0 ? soundGameOf(record) : undefined;
    if (!game) return undefined;
    const arrival = { record, game };
    const matches = alike.flatMap((other) => {
      const heldGame = soundGameOf(other);
      if (!heldGame) return [];
      const held = { record: other, game: heldGame };
      const order = compareMainLines(game, heldGame);
      return areOneGame(held, arrival, order) ? [{ held, order }] : [];
    });
    const match =
      matches.find(({ held }) => held.record.id === record.id) ??
      matches.find(({ order }) => order === 'same') ??
      matches.at(0);
    return match && joined(match.held, arrival, match.order);
  }

  place(record: GameRecord): Placed {
    const id = this.takenIds.has(record.id) ? newId() : record.id;
    const placed = this.joinedToCopy(record) ?? { record: { ...record, id }, outcome: 'added' };
    this.hold(placed.record);
    return placed;
  }
}
