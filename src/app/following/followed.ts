// The one game that is being followed from another app or from real cards. Every change is stored at once, a
// half-named row too, because a phone may close this page while the player is in the other app.
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, watch } from 'vue';
import { counted } from '../../base/english';
import { attempt, SpinneretError } from '../../base/error';
import { readAction, readLog } from '../../formats/read';
import { writeLog, writeLogTo } from '../../formats/write';
import { type Tag, tagValue, withTag } from '../../game/tags';
import { append, endOf, type Game, type GameNode, lastStanding } from '../../game/tree';
import { type Card, SUITS } from '../../rules/card';
import { refusalOf } from '../../rules/legal';
import { type Action, type Move, moveText, UNDO } from '../../rules/move';
import { isWon, type Position } from '../../rules/position';
import { setOf } from '../../rules/setup';
import type { Lift } from '../../rules/variant';
import type { Entries } from '../board/naming';
import { offerBackup } from '../storage/backup-offer';
import { useLibrary } from '../storage/games/library';
import { stored } from '../storage/stored';
import { useUnsaved } from '../storage/unsaved';
import { type Notice, useNotices } from '../ui/notices';
import { appendShown, type ShownMove } from '../../game/catch-up';
import { copyNotes, namedIn, type Revised, withCard, withLift, withoutMove, withStart } from './revise';

const isLog = (log: string): boolean => log === '' || !(attempt(() => readLog(log)) instanceof SpinneretError);

const RECORD = v.object({
  log: v.pipe(v.string(), v.check(isLog)),
  /** Cards that were named for a move that is not in the log, by piece: it was not finished, or was taken back. */
  entries: v.array(v.tuple([v.number(), v.picklist(SUITS.flatMap(setOf))])),
  /** A move that has been made, and waits for its new cards to be named. */
  asked: v.optional(v.string()),
});
type FollowedRecord = v.InferOutput<typeof RECORD>;

const withHints = ({ root, tags }: Game): Game => ({
  root,
  tags: withTag(tags, 'Hints', tagValue(tags, 'Hints') ?? '1'),
});

export const useFollowed = defineStore('followed', () => {
  const record = stored<FollowedRecord>('followed', () => ({ log: '', entries: [] }), RECORD);
  const log = computed(() => record.value.log);
  const game = computed(() => (log.value ? readLog(log.value) : undefined));
  const entries = computed((): Entries => new Map(record.value.entries));

  const choices = stored('following', () => ({ isPlanHidden: false }), v.object({ isPlanHidden: v.boolean() }));
  const isPlanHidden = computed(() => choices.value.isPlanHidden);
  /** A game counts as played with hints while the plan is on screen, and for good if it ever was after a move. */
  const asKept = (played: Game): Game => (isPlanHidden.value ? played : withHints(played));

  function hidePlan(isHidden: boolean): void {
    if (game.value?.root.children.length) record.value = { ...record.value, log: writeLog(asKept(game.value)) };
    choices.value = { isPlanHidden: isHidden };
  }

  const notices = useNotices();
  /** The notice that offers to undo the last correction. Once play goes on, that would lose moves. */
  let offer: Notice | undefined;

  function enter(entered: Entries): void {
    record.value = { ...record.value, entries: [...entered] };
  }

  const asked = computed((): Move | undefined => {
    const { asked: text } = record.value;
    if (!game.value || !text) return undefined;
    const { position } = endOf(game.value.root);
    const move = attempt(() => readAction(position, text));
    return move instanceof SpinneretError || move.kind === 'undo' || refusalOf(position, move) ? undefined : move;
  });

  /** Notes the move whose cards are being named, or that there is none. */
  function ask(move?: Move): void {
    record.value = { ...record.value, asked: move && moveText(move) };
  }

  /** Puts another version in the game's place, in the library too. */
  function correct(next: FollowedRecord): void {
    const revised = asKept(readLog(next.log));
    if (game.value) void useLibrary().correct(game.value, (kept) => copyNotes(revised, kept));
    record.value = next;
  }

  /** Makes a change, and offers to change it back. */
  function withUndo(change: (next: FollowedRecord) => void, next: FollowedRecord, text: string): void {
    const before = record.value;
    change(next);
    offer = { text, key: 'followed', action: { label: 'Undo', run: () => change(before) } };
    notices.say(offer);
  }

  /** Puts the game in the library, as the player's own. */
  async function keep(): Promise<string | undefined> {
    return game.value && (await useLibrary().keep(asKept(game.value), 'played')).id;
  }

  // A game that storage refuses here may still fit in the library, and is in any case exported with it.
  const { retries } = useUnsaved();
  watch([log, () => retries.has('followed')], ([, isUnsaved]) => isUnsaved && keep());

  function set(next: FollowedRecord): void {
    record.value = next;
  }

  function begin(next: Game): void {
    const first = { log: writeLogTo(next, endOf(next.root)), entries: [] };
    if (!game.value?.root.children.length || first.log === log.value) return set(first);
    void keep();
    withUndo(set, first, 'The game that you were following is in your library.');
  }

  /** The record of the game after more moves, which use up the names of the cards that they show. */
  function recordOf(next: Game): FollowedRecord {
    const named = namedIn(next);
    return { log: writeLog(next), entries: record.value.entries.filter(([id]) => !named.has(id)) };
  }

  function keepIfWon(): void {
    if (game.value && isWon(endOf(game.value.root).position)) void keep().then(offerBackup);
  }

  /** `shown` are the cards that the action shows. */
  function play(action: Action, shown: readonly Card[] = []): void {
    if (offer) notices.dismiss(offer);
    const next = readLog(log.value);
    append(endOf(next.root), action, shown);
    set(recordOf(next));
    keepIfWon();
  }

  /** Adds the moves that lead to a later picture. `from` is the log that they go on from. */
  function moveOn(from: string, line: readonly ShownMove[]): void {
    const next = readLog(from);
    appendShown(endOf(next.root), line);
    const text = `Your game has moved on by ${counted(line.length, 'move')}.`;
    if (writeLog(next) === log.value) notices.say({ text: 'The picture shows the table that you have.' });
    else withUndo(correct, recordOf(next), text);
    keepIfWon();
  }

  /** The names that a correction drops are offered again when their cards next show. With no `text` it is silent. */
  function revise(revision: (old: Game) => Revised, text?: string, keepsNames = true): void {
    if (!game.value) return;
    const { game: next, lost } = revision(game.value);
    const stillNamed = namedIn(next);
    const dropped = [...namedIn(game.value)].filter(([id]) => !stillNamed.has(id));
    const revised = {
      log: writeLog(next),
      entries: keepsNames ? [...new Map([...record.value.entries, ...dropped])] : [],
    };
    const loss = ` That made ${counted(lost, 'later move')} impossible, so ${lost === 1 ? 'it is' : 'they are'} removed.`;
    if (text) withUndo(correct, revised, lost > 0 ? text + loss : text);
    else correct(revised);
  }

  /** Strikes out a move that was entered by mistake. */
  const strike = (move: GameNode): void =>
    revise((old) => withoutMove(old, move), move.children.length > 0 ? 'The move is taken back.' : undefined);
  const correctCard = (id: number, card: Card): void =>
    revise((old) => withCard(old, id, card), 'The card is corrected.');
  const correctStart = (table: Position): void =>
    revise((old) => withStart(old, table), 'The table is corrected.', false);
  const correctLift = (lift: Lift): void => revise((old) => withLift(old, lift), 'The rule is changed.');
  const retag = (tags: Tag[]): void => revise(({ root }) => ({ game: { root, tags }, lost: 0 }));

  /** Takes back the last move, and remembers whatever it showed. */
  function undo(): void {
    const end = game.value && endOf(game.value.root);
    const move = end && lastStanding(end);
    if (move === end && move && !move.fresh) strike(move);
    else if (move) play(UNDO);
  }

  return {
    log,
    game,
    isPlanHidden,
    hidePlan,
    moveOn,
    correctLift,
    retag,
    entries,
    asked,
    ask,
    enter,
    keep,
    begin,
    play,
    strike,
    undo,
    correctCard,
    correctStart,
  };
});
