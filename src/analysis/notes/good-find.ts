import { type Line, movesToNewCard } from '../../rules/line';
import { cardsLifted } from '../../rules/position';
import { scoreOf } from '../decision';
import { isDecided, THRESHOLDS } from '../verdict';
import type { NoteRule } from './rule';

const SEVERAL_MOVES = 4;
/** The least lead in win chance that earns praise. */
const WELL_FOUND = 0.05;

/** Praise for a decision of several moves that loses nothing, where every one-move way to a new card loses a lot. */
export const goodFind: NoteRule<Line> = {
  lesson: 'chain-short-steps',
  blames: false,
  find({ decision, nodes, moves, end, traps, played }) {
    const { start, opening } = decision;
    const isFlawless = traps.length === 0 && scoreOf(opening) - scoreOf(end) < THRESHOLDS.good;
    if (!isFlawless || moves.length < SEVERAL_MOVES || !nodes[nodes.length - 1].fresh) return [];
    if (opening.chance === null || isDecided(opening.chance)) return [];
    const quickScore = (line: typeof moves): number => scoreOf(decision.quickEstimate(line));
    const [rival] = movesToNewCard(start)
      .map((move) => [move])
      .sort((a, b) => quickScore(b) - quickScore(a));
    // A quick look undervalues the easy ways, so only the best of them needs a careful one.
    const isBeaten = (score: number): boolean => scoreOf(end) - score >= WELL_FOUND;
    if (!rival || !isBeaten(quickScore(rival)) || !isBeaten(scoreOf(decision.worthOf(rival)))) return [];
    return [{ on: 0, cards: cardsLifted(start, moves[0]), detail: played }];
  },
};
