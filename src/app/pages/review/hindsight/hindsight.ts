// Asks the solver, with every card known, how long a game could still be won. Along the moves that were not taken back,
// a game that is once lost stays lost, so a win or a proof at one move settles all on one side of it. A move at which
// the solver runs out of time settles nothing, and the search goes on to either side of it.
import { shallowReactive } from 'vue';
import type { Solved } from '../../../../api/replies';
import type { GameNode } from '../../../../game/tree';
import { standingIn } from '../../../../game/undos';
import { isWon } from '../../../../rules/position';
import { type Job, jobOf } from '../../../ui/job';

export type Solver = (node: GameNode, seconds: number) => Promise<Solved>;

const FIRST_SECONDS = 2;
const LONGER = 4;
/** A search ends after this many time-outs. */
const MOST_TIMEOUTS = 8;

/** The middle of the widest range that has not been tried between the last win and the first proof, if there is one. */
function nextProbe(won: number, lost: number, timedOut: readonly number[]): number | undefined {
  const fences = [won, ...timedOut.filter((index) => index > won && index < lost).sort((a, b) => a - b), lost];
  const ranges = fences.slice(1).map((high, index) => ({ low: fences[index], high }));
  // The ranges next to what is known count double, since the solver is likeliest to settle those.
  const weightOf = ({ low, high }: (typeof ranges)[number]): number =>
    (high - low - 1) * (low === won || high === lost ? 2 : 1);
  const [widest] = ranges.sort((a, b) => weightOf(b) - weightOf(a));
  return weightOf(widest) > 0 ? Math.floor((widest.low + widest.high) / 2) : undefined;
}

export class Hindsight {
  /** The search. Run again, it goes on where it stopped. */
  job!: Job;
  /** The last move after which a win was found, and its moves. */
  winnable?: { readonly node: GameNode; readonly moves: readonly string[] } = undefined;
  /** The first move after which the game is proved lost. */
  lost?: GameNode = undefined;
  /** The move that the solver is working on. */
  probing?: GameNode = undefined;
  /** How long the solver has for each move. */
  seconds = FIRST_SECONDS;
  private readonly nodes: readonly GameNode[];
  private readonly solve: Solver;
  private timedOut: number[] = [];

  private constructor(line: readonly GameNode[], solve: Solver) {
    this.nodes = standingIn(line);
    this.solve = solve;
    const last = this.nodes[this.nodes.length - 1];
    if (isWon(last.position)) this.winnable = { node: last, moves: [] };
  }

  /** `line` is the start and the main line. */
  static of(line: readonly GameNode[], solve: Solver): Hindsight {
    const hindsight = shallowReactive(new Hindsight(line, solve)) as Hindsight;
    hindsight.job = jobOf((signal) => hindsight.search(signal));
    return hindsight;
  }

  /** Nothing is unknown between the last win and the first proof. */
  get isExact(): boolean {
    return this.lostIndex === this.wonIndex + 1;
  }

  get longerSeconds(): number {
    return this.seconds * LONGER;
  }

  /** Tries the moves that are still unknown again, with more time for each. */
  lookLonger(): Promise<void> {
    this.seconds = this.longerSeconds;
    this.timedOut = [];
    return this.job.run();
  }

  private async search(signal: AbortSignal): Promise<void> {
    for (let index = this.nextIndex(); index !== undefined; index = this.nextIndex()) {
      this.probing = this.nodes[index];
      const solved = await this.solve(this.probing, this.seconds);
      if (signal.aborted) return;
      this.learn(index, solved);
    }
  }

  private get wonIndex(): number {
    return this.winnable ? this.nodes.indexOf(this.winnable.node) : -1;
  }

  private get lostIndex(): number {
    return this.lost ? this.nodes.indexOf(this.lost) : this.nodes.length;
  }

  private nextIndex(): number | undefined {
    if (this.isExact || this.timedOut.length >= MOST_TIMEOUTS) return undefined;
    // A win from the last move would settle everything at once.
    const last = this.nodes.length - 1;
    if (!this.lost && !this.timedOut.includes(last)) return last;
    return nextProbe(this.wonIndex, this.lostIndex, this.timedOut);
  }

  private learn(index: number, { result, moves }: Solved): void {
    if (result === 'solved') this.winnable = { node: this.nodes[index], moves };
    else if (result === 'unsolvable') this.lost = this.nodes[index];
    else this.timedOut.push(index);
  }
}
