// Sums up the standing line. Moves that were taken back are in no total.
import { sum } from '../base/numbers';
import type { GameNode } from '../game/tree';
import type { Move } from '../rules/move';
import { isWon } from '../rules/position';
import { blind } from '../rules/view';
import { accuracyOf } from './accuracy';
import { adviceScores } from './advice-kept';
import type { FocusFacts, Moment, MoveFacts, ReportFacts } from './facts';
import type { JudgedStretch } from './judged-stretch';
import type { Ledger } from './ledger';
import type { MoveHistory } from './move-history';
import { ALL_BUT_LOST, isMarked, type Verdict } from './verdict';

const MOST_MOMENTS = 3;
/** What only a very long line would have saved is a poor thing to work on first, so it weighs this much. */
const LONG_LINE_WEIGHT = 0.5;

interface Judged {
  readonly history: MoveHistory;
  readonly ledger: Ledger;
  readonly moves: readonly MoveFacts[];
  readonly judged: readonly JudgedStretch[];
}

interface StandingMove {
  readonly node: GameNode;
  readonly facts: MoveFacts;
  /** Its number, and that of its first play, which showed its cards. Both count from 1. */
  readonly move: number;
  readonly firstMove: number;
  readonly luck: number;
}

function standingMoves({ history, ledger, moves }: Judged): StandingMove[] {
  const numberOf = ({ ply }: GameNode): number => ply - history.start.ply;
  return history.standing
    .filter((node) => numberOf(node) <= moves.length)
    .map((node) => ({
      node,
      facts: moves[numberOf(node) - 1],
      move: numberOf(node),
      firstMove: numberOf(history.firstOf(node)),
      luck: ledger.luckOf(node),
    }));
}

function swingsOf({ node, facts, move, firstMove, luck }: StandingMove): Moment[] {
  const swings: Moment[] = [];
  const played = facts.action as Move;
  if (isMarked(facts.loss) && node.parent)
    swings.push({ move, cause: 'play', swing: -facts.loss, before: blind(node.parent.position), played });
  if (isMarked(Math.abs(luck)))
    swings.push({ move: firstMove, cause: 'luck', swing: luck, shown: node.shown, isDeal: played.kind === 'deal' });
  return swings;
}

const momentsOf = (standing: readonly StandingMove[]): Moment[] =>
  standing
    .flatMap(swingsOf)
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => a.move - b.move);

function focusOf(standing: readonly StandingMove[]): FocusFacts | undefined {
  const marks = standing.flatMap(({ move, facts: { loss, reason } }) => {
    if (!reason || !isMarked(loss)) return [];
    const { idea, isLong } = reason.facts;
    return [{ move, loss, idea, weight: isLong ? loss * LONG_LINE_WEIGHT : loss }];
  });
  const explained = marks.filter(({ idea }) => idea !== 'unexplained');
  const ideas = new Set((explained.length > 0 ? explained : marks).map(({ idea }) => idea));
  const groups = [...ideas].map((idea) => ({ idea, marks: marks.filter((mark) => mark.idea === idea) }));
  const weightOf = (group: (typeof groups)[number]): number => sum(group.marks.map(({ weight }) => weight));
  return groups.sort((a, b) => weightOf(b) - weightOf(a)).at(0);
}

function outcomeOf(last: StandingMove | undefined, ledger: Ledger, history: MoveHistory): ReportFacts['outcome'] {
  const node = last?.node ?? history.start;
  const chance = ledger.outlookAt(node)?.chance ?? last?.facts.winChance ?? null;
  if (chance === null || history.nodes.length === 0) return undefined;
  if (isWon(node.position)) return 'won';
  return chance < ALL_BUT_LOST ? 'lost' : 'open';
}

export function reportOf(game: Judged): ReportFacts {
  const standing = standingMoves(game);
  const losses = standing.map(({ facts }) => facts.loss);
  const counts: Record<Verdict, number> = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { facts } of standing) counts[facts.verdict]++;
  return {
    accuracy: accuracyOf(game.judged.flatMap(({ shortfalls }) => shortfalls)),
    luck: sum(standing.map(({ luck }) => luck)),
    losses: sum(losses),
    markedLosses: sum(losses.filter(isMarked)),
    counts,
    tries: game.moves.filter(({ isTry }) => isTry).length,
    moments: momentsOf(standing),
    advice: adviceScores(game.judged.map(({ adviceKept }) => adviceKept)),
    focus: focusOf(standing),
    outcome: outcomeOf(standing.at(-1), game.ledger, game.history),
  };
}
