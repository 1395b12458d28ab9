import type { Adviser } from '../engine/adviser';
import { type GameNode, lineAfter } from '../game/tree';
import type { Sight } from '../method/method';
import { moveText } from '../rules/move';
import { cardsOf } from '../rules/position';
import type { GameFacts } from './facts';
import { MoveHistory } from './move-history';
import { Ledger } from './ledger';
import { reportOf } from './report';
import { type JudgedStretch, judgeStretch } from './judged-stretch';
import { type StretchToJudge, stretchesToJudge } from './stretches-to-judge';

/** Judges a line a stretch at a time, so that a caller can show marks as they come, stop, or share out the work. */
export class Analyser {
  /** How many moves there are, undos too. */
  readonly total: number;
  readonly stretches: readonly StretchToJudge[];
  private readonly adviser: Adviser;
  private readonly sight: Sight;
  private readonly history: MoveHistory;
  private readonly ledger: Ledger;
  private readonly judged: JudgedStretch[] = [];

  constructor(adviser: Adviser, start: GameNode, sight: Sight) {
    const nodes = lineAfter(start);
    this.sight = sight;
    this.adviser = adviser;
    this.total = nodes.length;
    this.history = new MoveHistory(start, nodes);
    this.ledger = new Ledger(this.history);
    this.stretches = stretchesToJudge(this.history);
  }

  /** About how many moves are judged. */
  get done(): number {
    const next = this.stretches.at(this.judged.length);
    return next ? next.start.ply - this.history.start.ply : this.total;
  }

  /** As a game grows, a stretch with the same key is judged the same, so its judgement can be kept. */
  keyOf(index: number): string {
    const { start, nodes } = this.stretches[index];
    const named = ({ ply, action, shown }: GameNode): string =>
      `${ply}:${action ? moveText(action) : ''}=${cardsOf(shown).join()}`;
    return [start, ...nodes].map(named).join(' ');
  }

  judge(index: number): JudgedStretch {
    return judgeStretch(this.adviser, this.stretches[index], this.sight);
  }

  /** Takes the next of the stretches, wherever it was judged. */
  add(stretch: JudgedStretch): void {
    this.ledger.add(this.stretches[this.judged.length], stretch);
    this.judged.push(stretch);
  }

  /** Judges one more stretch, and says whether any is left. */
  step(): boolean {
    const next = this.judged.length;
    if (next < this.stretches.length) this.add(this.judge(next));
    return this.judged.length < this.stretches.length;
  }

  /** All that is judged so far. */
  facts(): GameFacts {
    const { history, ledger, judged } = this;
    const moves = ledger.moves();
    const winChance = ledger.outlookAt(history.start)?.chance ?? null;
    return { winChance, moves, report: reportOf({ history, ledger, moves, judged }) };
  }

  judgeAll(): this {
    while (this.step());
    return this;
  }
}
