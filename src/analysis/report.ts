import { type GameNode, lastStanding } from '../game/tree';
import { sum } from '../base/numbers';
import { cardLabel } from '../rules/card';
import { cardsOf, isWon } from '../rules/position';
import { moveLabel } from '../wording/speech';
import { capitalised, listed } from '../base/english';
import { adviceScores, type Conduct } from './advice';
import { THRESHOLDS } from './judge';
import type { JudgedMove, Report, Verdict } from './types';

/** A stretch that falls this far short of the plan, in the network's log-odds, scores 1/e of full marks. */
const ACCURACY_SCALE = 0.25;

const points = (chance: number): string => `${Math.abs(Math.round(chance * 100))} points`;

function momentsOf(nodes: readonly GameNode[], moves: readonly JudgedMove[]): Report['moments'] {
  const swings = moves.flatMap(({ loss, luck }, index) => [
    { move: index + 1, cause: 'play' as const, swing: -loss },
    { move: index + 1, cause: 'luck' as const, swing: luck },
  ]);
  return swings
    .filter(({ swing }) => Math.abs(swing) >= THRESHOLDS.inaccuracy)
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, 3)
    .sort((a, b) => a.move - b.move)
    .map((moment) => {
      const { action, parent, shown } = nodes[moment.move - 1];
      const cards = action?.kind === 'deal' ? 'The dealt row' : `Turning ${listed(cardsOf(shown).map(cardLabel))}`;
      const played =
        action?.kind === 'deal' ? 'Dealing here' : parent && action && capitalised(moveLabel(parent.position, action));
      const text = `${moment.cause === 'luck' ? cards : played} ${moment.swing > 0 ? 'gained' : 'cost'} ${points(moment.swing)}.`;
      return { ...moment, text };
    });
}

function storyOf(won: boolean, over: boolean, luck: number, losses: number): string {
  const figures = `the cards ${luck < 0 ? 'took' : 'gave'} ${points(luck)} of win chance, and the play gave up ${points(losses)}`;
  if (won) return `Won: ${figures}.`;
  if (!over) return `So far, ${figures}.`;
  return `Lost mostly to ${losses > -luck ? 'the play' : 'the cards'}: ${figures}.`;
}

/** `gaps` holds, for each stretch in which there was a plan to find, how far short of it the player fell. */
export function reportOf(
  nodes: readonly GameNode[],
  moves: readonly JudgedMove[],
  gaps: readonly number[],
  conducts: readonly Conduct[],
): Report {
  const [luck, losses] = [sum(moves.map((move) => move.luck)), sum(moves.map((move) => move.loss))];
  const counts: Record<Verdict, number> = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { verdict, move } of moves) if (move !== 'undo') counts[verdict]++;
  const last = nodes.at(-1);
  const undone = new Set(nodes.map(({ action, parent }) => action?.kind === 'undo' && parent && lastStanding(parent)));
  const retried = nodes.flatMap((node, index) =>
    moves[index].loss >= THRESHOLDS.mistake ? [{ S5: undone.has(node) }] : [],
  );
  const chance = moves.at(-1)?.winChance ?? null;
  return {
    focus: null,
    blame: '',
    fortune: '',
    tries: 0,
    accuracy:
      gaps.length > 0
        ? Math.round((1000 * sum(gaps.map((gap) => Math.exp(-gap / ACCURACY_SCALE)))) / gaps.length) / 10
        : null,
    luck,
    losses,
    counts,
    moments: momentsOf(nodes, moves),
    advice: adviceScores([...conducts, ...retried]),
    story: chance === null ? '' : storyOf(last !== undefined && isWon(last.position), chance < 0.02, luck, losses),
  };
}
