import type { Adviser } from '../engine/adviser';
import { type GameNode, lastStanding, lineAfter, viewAt } from '../log/game';
import { moveText } from '../rules/move';
import { type Conduct, conductIn } from './advice';
import { type Choice, judgeMoves, verdictOf } from './judge';
import { notesOn } from './notes';
import { reportOf } from './report';
import type { Analysis, JudgedMove } from './types';

/** Notes look no further back than this in a stretch, so that endless shuffling stays cheap to judge. */
const MOVES_NOTED = 150;

function cutAfter(nodes: readonly GameNode[], ends: (node: GameNode) => boolean): GameNode[][] {
  const parts: GameNode[][] = [[]];
  for (const node of nodes) {
    parts[parts.length - 1].push(node);
    if (ends(node)) parts.push([]);
  }
  return parts;
}

/** The moves of a stretch that no undo took back. */
function standingIn(end: GameNode, choices: readonly Choice[]): Choice[] {
  const byNode = new Map(choices.map((choice) => [choice.node, choice]));
  const standing: Choice[] = [];
  for (let node = lastStanding(end); node?.parent && standing.length < MOVES_NOTED; node = lastStanding(node.parent)) {
    const choice = byNode.get(node);
    if (!choice) break;
    standing.unshift(choice);
  }
  return standing;
}

/** Judges a line a stretch at a time, so that a caller can show marks as they come, or stop. */
export class Analyser {
  readonly total: number;
  private readonly adviser: Adviser;
  private readonly nodes: GameNode[];
  private readonly stretches: GameNode[][];
  private readonly moves: JudgedMove[] = [];
  private readonly gaps: number[] = [];
  private readonly conducts: Conduct[] = [];
  private readonly summary: Analysis['summary'] = { winChance: null };
  private at: GameNode;

  /** `nodes` follow on from `start`; by default they are the rest of its line. */
  constructor(adviser: Adviser, start: GameNode, nodes = lineAfter(start)) {
    this.adviser = adviser;
    this.at = start;
    this.nodes = nodes;
    this.total = nodes.length;
    this.stretches = cutAfter(nodes, (node) => node.fresh).reverse();
  }

  get done(): number {
    return this.moves.length;
  }

  /** Judges one more stretch, and says whether any is left. */
  step(): boolean {
    const stretch = this.stretches.pop() ?? [];
    const first = this.moves.length;
    const choices = cutAfter(stretch, ({ action }) => action?.kind === 'undo').flatMap((part) => this.judgePart(part));
    const standing = standingIn(this.at, choices);
    const notes = notesOn(this.adviser, standing, choices);
    for (const [{ node }, note] of notes) this.moves[first + node.ply - stretch[0].ply].notes.push(note);
    this.conducts.push(conductIn(standing, new Set(notes.map(([, note]) => note.kind))));
    if (choices[0]?.plan.moves.length) this.gaps.push(choices.reduce((sum, { gap }) => sum + gap, 0));
    return this.stretches.length > 0;
  }

  /** Moves with no undo among them, except perhaps the last. */
  private judgePart(nodes: readonly GameNode[]): Choice[] {
    const undo = nodes.at(-1)?.action?.kind === 'undo' ? nodes.at(-1) : undefined;
    const { opening, choices } = judgeMoves(this.adviser, this.at, undo ? nodes.slice(0, -1) : nodes);
    // The move before this part left a forecast. What the table turned out to be worth settles its luck.
    const previous = this.moves.at(-1);
    if (previous && previous.move !== 'undo') previous.luck = (opening.chance ?? 0) - (previous.winChance ?? 0);
    (previous ?? this.summary).winChance = opening.chance;

    let winChance = opening.chance;
    for (const choice of choices) {
      const { move, plan, loss } = choice;
      if (winChance !== null) winChance = Math.max(0, winChance - loss);
      this.moves.push({
        move: moveText(move),
        best: plan.moves.map(moveText),
        loss,
        luck: 0,
        winChance,
        verdict: verdictOf(choice),
        notes: [],
      });
    }
    if (undo?.parent) {
      const best = this.adviser.plan(viewAt(undo.parent)).moves.map(moveText);
      this.moves.push({ move: 'undo', best, loss: 0, luck: 0, winChance, verdict: 'good', notes: [] });
    }
    this.at = nodes.at(-1) ?? this.at;
    return choices;
  }

  /** All that is judged so far. */
  result(): Analysis {
    const { summary, moves, gaps, conducts } = this;
    return { summary, moves, report: reportOf(this.nodes.slice(0, moves.length), moves, gaps, conducts) };
  }

  finish(): Analysis {
    while (this.step());
    return this.result();
  }
}
