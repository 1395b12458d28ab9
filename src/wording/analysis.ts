// Turns the facts of an analysis into what players and programs get.
import type { GameFacts, MoveFacts } from '../analysis/facts';
import type { Analysis, JudgedMove } from '../analysis/types';
import { moveText } from '../rules/move';
import { noteOf } from './notes';
import { wordedReport } from './report-words';
import { whyOf } from './why';

function wordedMove(facts: MoveFacts): JudgedMove {
  const { action, best, loss, avoidable, luck, winChance, verdict, isTry, notes, reason } = facts;
  return {
    move: moveText(action),
    best: best.map(moveText),
    loss,
    avoidable,
    luck,
    winChance,
    verdict,
    notes: notes.map(noteOf),
    ...(reason && { why: whyOf(reason) }),
    ...(isTry && { tried: true }),
  };
}

export const wordedAnalysis = ({ winChance, moves, report }: GameFacts): Analysis => ({
  summary: { winChance },
  moves: moves.map(wordedMove),
  report: wordedReport(report),
});
