import type { Adviser } from '../engine/adviser';
import { type GameNode, lineAfter } from '../game/tree';
import type { Conduct } from './advice';
import { reportOf } from './report';
import { type JudgedStretch, judgeStretch } from './stretch';
import type { Analysis, JudgedMove } from './types';
import { type Stretch, stretchesOf } from '../game/stretch';

/** Judges a line a stretch at a time, so that a caller can show marks as they come, stop, or share out the work. */
export class Analyser {
  readonly total: number;
  readonly stretches: readonly Stretch[];
  private readonly adviser: Adviser;
  private readonly nodes: GameNode[];
  private readonly moves: JudgedMove[] = [];
  private readonly gaps: number[] = [];
  /** One for each stretch that is judged. */
  private readonly conducts: Conduct[] = [];
  private readonly summary: Analysis['summary'] = { winChance: null };

  /** `nodes` follow on from `start`; by default they are the rest of its line. */
  constructor(adviser: Adviser, start: GameNode, nodes = lineAfter(start)) {
    this.adviser = adviser;
    this.nodes = nodes;
    this.total = nodes.length;
    this.stretches = stretchesOf(start, nodes);
  }

  get done(): number {
    return this.moves.length;
  }

  judge(index: number): JudgedStretch {
    return judgeStretch(this.adviser, this.stretches[index]);
  }

  /** Takes the next stretch in the line, wherever it was judged. */
  add({ opening, moves, conduct, gap }: JudgedStretch): void {
    // The move before it left a forecast. What the table turned out to be worth settles its luck.
    const previous = this.moves.at(-1);
    if (previous) previous.luck = (opening ?? 0) - (previous.winChance ?? 0);
    (previous ?? this.summary).winChance = opening;
    for (const move of moves) this.moves.push(move);
    this.conducts.push(conduct);
    if (gap !== undefined) this.gaps.push(gap);
  }

  /** Judges one more stretch, and says whether any is left. */
  step(): boolean {
    const next = this.conducts.length;
    if (next < this.stretches.length) this.add(this.judge(next));
    return this.conducts.length < this.stretches.length;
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
