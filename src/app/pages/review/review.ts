// What a review is showing: a place in the game, its analysis, and perhaps a line in place of the game.
// It asks nothing of the engine, so the offline page uses it too.
import { computed, type ComputedRef, shallowReactive, watch } from 'vue';
import type { Analysis, JudgedMove, Note } from '../../../analysis/types';
import { type Game, type GameNode, lineTo } from '../../../game/tree';
import { takenBackAt } from '../../../game/undos';
import { type Move, sameMove } from '../../../rules/move';
import { isSmall, type Position } from '../../../rules/position';
import { Cursor } from '../../game/cursor';
import { Walk } from '../../practice/walk';
import { lineOfReason, type SideLine } from './lines/engine-lines';
import { costlyTrapOf, isStop } from './notes/move-marks';

/** `report` is the summary, and `practice` a round of questions that ends there. */
export const TABS = ['note', 'moves', 'report', 'practice', 'hindsight'] as const;
export type Tab = (typeof TABS)[number];

export interface WalkedLine {
  readonly line: SideLine;
  readonly walk: Walk;
}

export interface PlacedTrap {
  readonly ply: number;
  readonly note: Note;
}

/** On stepping past a mark, the marked move is shown for this long before the next is. */
const PASSING_MS = 280;
/** The moves of one step of a line follow each other this fast. */
const WALK_MS = 420;

export class Review {
  tab: Tab = 'note';
  /** What the board shows in place of the game. */
  walked?: WalkedLine = undefined;
  /** Of the main line, or of as much of it as is judged. */
  analysis?: Analysis = undefined;
  /** At a mark the board shows the table before the move, unless the reader asks for this. */
  private wantsTableAfter = false;
  /** The reader is editing the comment under the cursor. */
  isWriting = false;
  /** A table that the board shows for a moment on its way to the cursor's. */
  passing?: Position = undefined;
  readonly cursor: Cursor;
  private readonly mainLine: ComputedRef<readonly GameNode[]>;
  /** The moves of the main line that have a mark, and those that have a comment. */
  private readonly marked: ComputedRef<readonly GameNode[]>;
  private readonly commented: ComputedRef<readonly GameNode[]>;
  private readonly undos: ComputedRef<ReadonlyMap<GameNode, GameNode>>;
  /** Those that cost something. */
  private readonly traps: ComputedRef<readonly PlacedTrap[]>;

  private constructor(cursor: Cursor) {
    this.cursor = cursor;
    // A comment or a variation leaves the main line as it was, and must not redraw all that depends on it.
    this.mainLine = computed((before) => {
      const line = cursor.owner.mainLine();
      return before && before.at(-1) === line.at(-1) ? before : line;
    });
    // Vue sees a field being read only through the proxy, which is the same one that `of` gives out.
    const watched = shallowReactive(this);
    this.marked = computed(() => this.line.filter((node) => isStop(watched.judged(node))));
    this.commented = computed(() => this.line.filter((node) => cursor.owner.commentsOn(node).length > 0));
    this.undos = computed(() => takenBackAt(this.mainLine.value));
    this.traps = computed(() =>
      this.line.flatMap((node) => {
        const note = costlyTrapOf(watched.judged(node));
        return note ? { ply: node.ply, note } : [];
      }),
    );
    this.open('report');
  }

  /** `changed` hears of every change that the reader makes to the game. */
  static of(game: Game, changed?: () => void): Review {
    // A move that the reader has just made stays made, even when the engine goes on to mark it.
    const made = (): void => review.showTable('after');
    const review = shallowReactive(new Review(Cursor.on(game, { made, changed, isRecord: true }))) as Review;
    watch(
      () => review.cursor.node,
      (node, left) => review.arrive(node, left),
      { flush: 'sync' },
    );
    return review;
  }

  /** The start and the moves of the main line, so that a node's index is its ply. */
  get line(): readonly GameNode[] {
    return this.mainLine.value;
  }

  get isJudged(): boolean {
    return this.analysis?.moves.length === this.line.length - 1;
  }

  /** A position has no play to sum up, and a small board no win chance. */
  get hasSummary(): boolean {
    return this.line.length > 1 && !isSmall(this.line[0].position);
  }

  get showsSummary(): boolean {
    return this.tab === 'report' || this.tab === 'practice';
  }

  /** Undefined off the main line, and until the engine has got that far. */
  judged(node: GameNode): JudgedMove | undefined {
    return this.line[node.ply] === node ? this.analysis?.moves[node.ply - 1] : undefined;
  }

  chanceAt(node: GameNode): number | undefined {
    const judged = node.parent ? this.judged(node) : this.analysis?.summary;
    return judged?.winChance ?? undefined;
  }

  /** The undo that took back this move of the main line, if one did. */
  undoOf(node: GameNode): GameNode | undefined {
    return this.undos.value.get(node);
  }

  /** The first move off the main line, on the way to the cursor. */
  get departure(): GameNode | undefined {
    const { node } = this.cursor;
    if (this.line[node.ply] === node) return undefined;
    return lineTo(node).find((move) => this.line[move.ply] !== move);
  }

  get showsTableBefore(): boolean {
    return !this.wantsTableAfter && !this.cursor.playing && this.isMarked(this.cursor.node);
  }

  /** The line of the mark under the cursor. */
  get betterLine(): SideLine | undefined {
    const why = this.judged(this.cursor.node)?.why;
    return why && lineOfReason(this.line[why.from], why);
  }

  /** An earlier trap that is in the way on the table that the board shows. */
  get trapHurting(): PlacedTrap | undefined {
    if (this.showsTableBefore || this.departure) return undefined;
    return this.traps.value.find(({ note }) => note.trap?.hurtsAt === this.cursor.node.ply + 1);
  }

  get nextMark(): GameNode | undefined {
    return this.marked.value.find(({ ply }) => ply > this.cursor.node.ply);
  }

  get previousMark(): GameNode | undefined {
    return this.marked.value.findLast(({ ply }) => ply < this.cursor.node.ply);
  }

  get commentCount(): number {
    return this.commented.value.length;
  }

  get nextComment(): GameNode | undefined {
    return this.commented.value.find(({ ply }) => ply > this.cursor.node.ply);
  }

  open(tab: Tab): void {
    this.endWalk();
    this.tab = tab;
    if (!this.showsSummary) return;
    if (this.hasSummary) this.cursor.stop();
    else this.tab = 'note';
  }

  /** Chooses between the two tables at a mark. */
  showTable(when: 'before' | 'after'): void {
    this.wantsTableAfter = when === 'after';
  }

  /** Goes to a move and shows what is said about it. */
  visit(node: GameNode | undefined): void {
    if (!node) return;
    this.cursor.goTo(node);
    this.showTable('before');
    this.open('note');
  }

  /** Takes a move made on the board, from the table that the board shows. Says whether it could. */
  move(move: Move): boolean {
    const walk = this.walked?.walk;
    if (walk) return walk.next !== undefined && sameMove(move, walk.next) && walk.cursor.act(move);
    if (this.showsTableBefore) this.cursor.goTo(this.cursor.node.parent);
    this.cursor.act(move);
    return true;
  }

  walk(line: SideLine | undefined): void {
    if (!line) return;
    this.cursor.stop();
    this.walked = { line, walk: Walk.apart(line.start ?? line.from.position, line.steps, WALK_MS) };
  }

  endWalk(): void {
    this.walked = undefined;
  }

  private isMarked(node: GameNode): boolean {
    return this.judged(node)?.why !== undefined;
  }

  private arrive(node: GameNode, left: GameNode): void {
    const skipsMove = node.parent === left && !this.wantsTableAfter && this.isMarked(left);
    this.open(this.showsSummary ? 'note' : this.tab);
    this.wantsTableAfter = false;
    this.isWriting = false;
    this.passing = skipsMove ? left.position : undefined;
    if (!skipsMove) return;
    setTimeout(() => {
      if (this.passing === left.position) this.passing = undefined;
    }, PASSING_MS);
  }
}
