// Puts judged stretches back into the order of the game, and keeps the accounts: each win chance is the one before,
// less loss, plus luck. A try has no loss, and an undo sets the win chance afresh.
import { sum } from '../base/numbers';
import type { Stretch } from '../game/stretch';
import { type GameNode, isUndo } from '../game/tree';
import { type Action, UNDO } from '../rules/move';
import type { MoveFacts, FromMainLine } from './facts';
import type { MoveHistory } from './move-history';
import type { NoteFacts } from './notes';
import type { JudgedChoice, JudgedStretch, PlanAndChance } from './judged-stretch';
import { tablesOf } from './stretches-to-judge';
import { sequelOf, type TrapSequel } from './trap-sequel';

/** A move of the standing line, as it was judged when first played. */
interface Entry extends JudgedChoice {
  /** The moves of its stretch, as first played, and its place among them. */
  readonly stretch: readonly GameNode[];
  readonly index: number;
}

const parentOf = (node: GameNode): GameNode => node.parent ?? node;
const withinBounds = (chance: number): number => Math.min(1, Math.max(0, chance));

export class Ledger {
  private readonly history: MoveHistory;
  private readonly outlooks = new Map<string, PlanAndChance>();
  private readonly entries = new Map<GameNode, Entry>();
  /** For the first play of each standing move, the play that stands. */
  private readonly standingFor: Map<GameNode, GameNode>;

  constructor(history: MoveHistory) {
    this.history = history;
    this.standingFor = new Map(history.standing.map((node) => [history.firstOf(node), node]));
  }

  add(stretch: Stretch, { outlooks, moves }: JudgedStretch): void {
    tablesOf(stretch).forEach((node, index) => this.outlooks.set(this.history.situationAt(node), outlooks[index]));
    stretch.nodes.forEach((node, index) => this.entries.set(node, { ...moves[index], stretch: stretch.nodes, index }));
  }

  /** On this node's table, with what the player knew there if that was judged, or else as when first reached. */
  outlookAt(node: GameNode): PlanAndChance | undefined {
    const { history } = this;
    return (
      this.outlooks.get(history.situationAt(node)) ?? this.outlooks.get(history.situationAt(history.firstOf(node)))
    );
  }

  stands(node: GameNode): boolean {
    return this.standingFor.get(this.history.firstOf(node)) === node;
  }

  private lossOf(node: GameNode): number {
    return this.stands(node) ? (this.entries.get(this.history.firstOf(node))?.loss ?? 0) : 0;
  }

  /** What the new cards of a move's first play did to the win chance. */
  luckOf(node: GameNode): number {
    const first = this.history.firstOf(node);
    const [before, after] = [this.outlookAt(parentOf(first))?.chance, this.outlookAt(first)?.chance];
    if (!first.fresh || typeof before !== 'number' || typeof after !== 'number') return 0;
    return after - Math.max(0, before - (this.entries.get(first)?.loss ?? 0));
  }

  /** Moves that are played again show nothing new, so an undo before them must already allow for what they showed. */
  private chanceAfterUndo(index: number): number | null {
    const { nodes } = this.history;
    let last = index;
    while (last + 1 < nodes.length && this.history.isRepeat(nodes[last + 1])) last++;
    const chance = (this.outlookAt(nodes[last]) ?? this.outlookAt(nodes[index]))?.chance ?? null;
    const losses = nodes.slice(index + 1, last + 1).map((node) => this.lossOf(node));
    return chance === null ? null : withinBounds(chance + sum(losses));
  }

  /** A line is shown from the play that stands, unless the player knew more by then than when it was judged. */
  private placed<T>(facts: T, first: GameNode): FromMainLine<T> {
    const [then, now] = [parentOf(first), parentOf(this.standingFor.get(first) ?? first)];
    const isSame = this.history.situationAt(then) === this.history.situationAt(now);
    return { facts, from: (isSame ? now : then).ply };
  }

  private sequelOf(note: NoteFacts, made: GameNode): TrapSequel {
    const { standing } = this.history;
    return note.kind === 'mixed-run-trap' ? sequelOf(note.detail.join, standing.slice(standing.indexOf(made))) : {};
  }

  private judgementOf(node: GameNode): Omit<MoveFacts, 'action' | 'best' | 'luck' | 'winChance'> {
    const first = this.history.firstOf(node);
    const entry = this.entries.get(first);
    if (!entry || !this.stands(node))
      return { loss: 0, avoidable: 0, verdict: entry?.verdict === 'best' ? 'best' : 'good', isTry: true, notes: [] };
    const { loss, avoidable, verdict, notes, reason, stretch, index } = entry;
    const startOf = ({ on, line }: NoteFacts): GameNode => stretch[index - on + (line?.from ?? on)];
    return {
      loss,
      avoidable,
      verdict,
      isTry: false,
      notes: notes.map((note) => ({ ...this.placed(note, startOf(note)), ...this.sequelOf(note, node) })),
      // The marked move is the first of the line that was played.
      reason: reason && { facts: reason, from: parentOf(node).ply },
    };
  }

  private undoAt(index: number): MoveFacts {
    const { best = [] } = this.outlookAt(parentOf(this.history.nodes[index])) ?? {};
    const winChance = this.chanceAfterUndo(index);
    return { action: UNDO, best, loss: 0, avoidable: 0, luck: 0, winChance, verdict: 'good', isTry: false, notes: [] };
  }

  private moveAt(node: GameNode, before: number | null, { best }: PlanAndChance): MoveFacts {
    const facts = { action: node.action as Action, best, ...this.judgementOf(node) };
    if (before === null) return { ...facts, luck: 0, winChance: null };
    const forecast = Math.max(0, before - facts.loss);
    if (!node.fresh) return { ...facts, luck: 0, winChance: forecast };
    // A move that will stand when it is played again has its loss charged then, and only its luck now.
    const isChargedLater = facts.isTry && this.entries.has(node);
    const winChance = isChargedLater
      ? withinBounds(forecast + this.luckOf(node))
      : (this.outlookAt(node)?.chance ?? forecast);
    return { ...facts, luck: winChance - forecast, winChance };
  }

  /** The moves of the game, as far as all that they need has been added. */
  moves(): MoveFacts[] {
    const moves: MoveFacts[] = [];
    let chance = this.outlookAt(this.history.start)?.chance ?? null;
    for (const [index, node] of this.history.nodes.entries()) {
      const first = this.history.firstOf(node);
      const outlook = this.outlookAt(parentOf(isUndo(node) ? node : first));
      const isAwaited = !isUndo(node) && this.standingFor.has(first) && !this.entries.has(first);
      if (!outlook || isAwaited) break;
      const move: MoveFacts = isUndo(node) ? this.undoAt(index) : this.moveAt(node, chance, outlook);
      moves.push(move);
      chance = move.winChance;
    }
    return moves;
  }
}
