// What the coach has to say of a move that would show a card. The values are the review's own. A mark asks for more than
// a point and may stand on any table, while the coach asks only whether a step is left on this one.
import { type PlayedDecision, scoreOf } from '../analysis/decision';
import { deals, Fork, type Offer } from '../analysis/fork';
import type { Step } from '../analysis/types';
import { A_POINT } from '../analysis/verdict';
import { stretchTo } from '../game/stretch';
import { type GameNode, lineTo, movesOf } from '../game/tree';
import { countOf } from '../method/count';
import type { Sight } from '../method/method';
import { methodLineAfter } from '../method/plan';
import { sightLineOf, type StepKind } from '../method/steps';
import { blind } from '../rules/view';
import { stepOf, written } from '../wording/steps';
import { type Answer, answerIn, decisionTo } from './answer';

/** A line within sight from the table on screen. It wins back a point or more, and needs its first step for that. */
export interface StepLeft {
  steps: Step[];
  /** The kind of its first step, and of its last. */
  first: StepKind;
  last: StepKind;
}

export interface Coaching {
  stepLeft?: StepLeft;
  /** The stretch's last mixed-run trap that costs something. */
  trap?: Answer['traps'][number];
  /** The player has raised the count in this stretch, left no safe step and earned no mark. */
  foundAll: boolean;
}

/** The move in question is the last `length` single moves of the decision. */
function stepLeftIn({ decision, moves, end }: PlayedDecision, length: number, sight: Sight): StepLeft | undefined {
  const least = scoreOf(end) + A_POINT;
  if (length > moves.length || scoreOf(decision.opening) < least) return undefined;
  const fork = new Fork(decision, moves.slice(0, -length), sight);
  // Beside a deal, a turn is a step that was left. Beside another turn, it is not.
  const isStep = ({ steps }: Offer): boolean => deals(moves) || steps[0].kind !== 'turn';
  for (const offer of fork.offers(deals(moves))) {
    const isEnough = (line: Offer): boolean =>
      line.score >= Math.max(least, offer.score - A_POINT) && fork.isClean(line);
    const pared = isStep(offer) && isEnough(offer) && fork.pared(offer, isEnough);
    if (!pared || !isStep(pared)) continue;
    const { steps } = sightLineOf(fork.table, pared.steps);
    return { steps: steps.map(stepOf).map(written), first: steps[0].kind, last: steps[steps.length - 1].kind };
  }
  return undefined;
}

function tookEverySafeStep(start: GameNode, table: GameNode, sight: Sight): boolean {
  if (countOf(table.position) <= countOf(start.position)) return false;
  const next = methodLineAfter(blind(start.position), movesOf(stretchTo(table)), sight).steps.at(0)?.kind;
  return next === 'turn' || next === 'deal';
}

/** The move is made on the table at `movePly`, and leads to `end`. A run move may be several single moves. */
export function coachingOn(end: GameNode, movePly: number, sight: Sight): Coaching {
  const table = lineTo(end)[movePly].parent ?? end;
  const start = stretchTo(table).at(0)?.parent ?? table;
  const played = decisionTo(end);
  const stepLeft = stepLeftIn(played, end.ply - movePly, sight);
  const { sound, traps } = answerIn(played, end, start.ply, { sight });
  const trap = traps.filter(({ cost }) => cost >= A_POINT).sort((a, b) => b.move - a.move)[0];
  const isFlawless = !stepLeft && sound && traps.length === 0;
  return { stepLeft, trap, foundAll: isFlawless && tookEverySafeStep(start, table, sight) };
}
