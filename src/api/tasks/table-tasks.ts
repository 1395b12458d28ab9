import { STILL_WINNING } from '../../analysis/verdict';
import { shortestLine } from '../../rules/search';
import { blind } from '../../rules/view';
import { hintAt, type Solved, solvePosition } from '../replies';
import { lastNodeOf } from './last-node';

const TABLES_TRIED = 3000;

export const playTasks = {
  solve: (log: string, seconds: number): Solved => solvePosition(lastNodeOf(log).position, seconds),

  /** The win chance, if a review would call the game "given up while still winning" here. */
  chanceIfWinning(log: string): number | undefined {
    const { winChance } = hintAt(lastNodeOf(log), 'quick');
    return winChance !== null && winChance >= STILL_WINNING ? winChance : undefined;
  },

  /** Can a move still show a card or collect a set? `no` is proved; `unlikely` means that only the engine found none. */
  canGoOn(log: string): 'yes' | 'no' | 'unlikely' {
    const node = lastNodeOf(log);
    if (hintAt(node, 'quick').plan.length > 0) return 'yes';
    const line = shortestLine(
      blind(node.position),
      ({ fresh, shown, sets }) => fresh || shown.length + sets.length > 0,
      TABLES_TRIED,
    );
    if (line === 'none') return 'no';
    return line === 'unknown' ? 'unlikely' : 'yes';
  },
};
