// Sums up the standing line. Moves that were taken back are in no total, and only what was within sight is blamed.
import { sum } from '../base/numbers';
import { isWon } from '../rules/position';
import { adviceScores } from './advice-kept';
import type { FocusFacts, MarkFacts, MoveFacts, Outcome, ReportFacts } from './facts';
import type { JudgedStretch } from './judged-stretch';
import type { Ledger } from './ledger';
import type { MoveHistory } from './move-history';
import { ALL_BUT_LOST, STILL_WINNING, THRESHOLDS, type Verdict } from './verdict';

const MOST_MOMENTS = 3;

interface Judged {
  readonly history: MoveHistory;
  readonly ledger: Ledger;
  readonly moves: readonly MoveFacts[];
  readonly judged: readonly JudgedStretch[];
}

const costOf = (marks: readonly MarkFacts[]): number => sum(marks.map(({ avoidable }) => avoidable));

/** The kind of mark that cost most. */
function focusOf(marks: readonly MarkFacts[]): FocusFacts | undefined {
  const ideas = new Set(marks.map(({ reason }) => reason.idea));
  return [...ideas]
    .map((idea) => ({ idea, marks: marks.filter(({ reason }) => reason.idea === idea) }))
    .sort((a, b) => costOf(b.marks) - costOf(a.marks))
    .at(0);
}

function outcomeOf(chance: number, avoidable: number, luck: number): Outcome {
  if (chance >= STILL_WINNING) return 'left-winning';
  if (chance >= ALL_BUT_LOST) return 'left-open';
  if (Math.max(avoidable, -luck) < THRESHOLDS.mistake) return 'lost-beyond-sight';
  return avoidable >= -luck ? 'lost-by-play' : 'lost-by-cards';
}

export function reportOf({ history, ledger, moves, judged }: Judged): ReportFacts {
  const standing = history.standing
    .map((node) => ({ node, move: node.ply - history.start.ply }))
    .filter(({ move }) => move <= moves.length)
    .map(({ node, move }) => ({ node, move, facts: moves[move - 1] }));
  const marks = standing.flatMap(({ move, facts: { reason, avoidable } }) =>
    reason ? [{ move, avoidable, reason: reason.facts }] : [],
  );
  const counts: Record<Verdict, number> = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { facts } of standing) counts[facts.verdict]++;
  const sound = judged.flatMap((stretch) => stretch.sound);
  const luck = sum(standing.map(({ node }) => ledger.luckOf(node)));

  const last = standing.at(-1);
  const end = last?.node ?? history.start;
  const chance = ledger.outlookAt(end)?.chance ?? last?.facts.winChance ?? null;
  const hasOutcome = chance !== null && history.nodes.length > 0;
  const outcome = isWon(end.position) ? 'won' : outcomeOf(chance ?? 0, costOf(marks), luck);
  return {
    accuracy: sound.length > 0 ? Math.round((1000 * sound.filter(Boolean).length) / sound.length) / 10 : null,
    luck,
    losses: sum(standing.map(({ facts }) => facts.loss)),
    avoidable: costOf(marks),
    counts,
    tries: moves.filter(({ isTry }) => isTry).length,
    moments: marks
      .toSorted((a, b) => b.avoidable - a.avoidable)
      .slice(0, MOST_MOMENTS)
      .sort((a, b) => a.move - b.move),
    advice: adviceScores(judged.flatMap(({ adviceKept }) => adviceKept)),
    focus: focusOf(marks),
    ...(hasOutcome && { ending: { outcome, chance } }),
  };
}
