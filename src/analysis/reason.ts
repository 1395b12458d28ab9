// The reason for a mark: which kind of fault it is, the rule that would have found the line, and how the ends differ.
import { methodFor, type RuleId, type Sight } from '../method/method';
import { Player } from '../method/plan';
import { RULE_FOR, type SightLine, sightLineOf, withLastApart } from '../method/steps';
import { makesJoin } from '../rules/effect';
import { type Line, lineOf } from '../rules/line';
import { sameMove } from '../rules/move';
import { endsPlan, movesIn, previewAll } from '../rules/play';
import { emptyColumns, type FaceUp, isStranded } from '../rules/position';
import { type Join, liftLength } from '../rules/run';
import { parksInGap, type PlayedRunMove, runMovesOf, type Transfer, transfersIn } from '../rules/run-moves';
import { type Cost, costOf } from './cost';
import type { PlayedDecision } from './decision';
import { type Lead, leadsOf } from './differences';
import { MOST_STEPS } from './fork';
import type { Mark } from './mark';
import type { Trap } from './traps';
import { A_POINT } from './verdict';

export type Idea = 'missed-step' | 'spoiled-step' | 'wrong-turn' | 'poor-deal' | 'mixed-run-trap';

/** What the marked move does to the line. It is `needless` where the line is made of the player's own later moves. */
export type Harm =
  | { readonly kind: 'strands' | 'fills-gap' | 'too-soon' | 'starts-alike' | 'needless' }
  /** `card` is one that the line has to move, or needs as a spare. */
  | { readonly kind: 'covers'; readonly card: FaceUp }
  | { readonly kind: 'takes'; readonly card: FaceUp; readonly wantedBy: FaceUp }
  | { readonly kind: 'trap'; readonly join: Join };

export interface Reason {
  readonly idea: Idea;
  readonly rule: RuleId;
  /** Both lines start on the table before the marked move. */
  readonly played: Line;
  readonly marked: PlayedRunMove;
  readonly better: Line;
  /** The better line, in steps. */
  readonly line: SightLine;
  readonly sight: Sight;
  readonly chance: number | null;
  readonly harm?: Harm;
  readonly cost?: Cost;
  /** What the line's end has more of than the player's, and the other way round. */
  readonly leads: readonly Lead[];
  readonly against: readonly Lead[];
}

function harmOf(
  { moves, transfers, before, after }: PlayedRunMove,
  line: SightLine,
  later: readonly PlayedRunMove[],
): Harm | undefined {
  if (isStranded(after) && !isStranded(before)) return { kind: 'strands' };
  if (sameMove(moves[0], line.moves[0])) return { kind: 'starts-alike' };
  if (transfers.length !== 1) return undefined;
  const [{ cards, onto, to }] = transfers;
  const all = line.steps.flatMap((step) => transfersIn(step.runMoves));
  if (all.some((each) => each.cards[0].id === cards[0].id && each.onto?.id === onto?.id)) return { kind: 'too-soon' };
  const isPlayedLater = ({ cards: [head], onto: home }: Transfer): boolean =>
    transfersIn(later).some((each) => each.cards[0].id === head.id && each.onto?.id === home?.id);
  if (all.length > 0 && all.every(isPlayedLater)) return { kind: 'needless' };
  const rival = onto && all.find((each) => each.onto?.id === onto.id && !cards.includes(each.cards[0]));
  // A run that the player housed later, on a twin of its home, lost nothing.
  const isHoused = transfersIn(later).some((each) => each.onto && each.cards[0].id === rival?.cards[0].id);
  if (rival && !isHoused) return { kind: 'takes', card: onto, wantedBy: rival.cards[0] };
  // The sentence is about the first step, so other harm must be to that step, to be seen from it.
  const [{ runMoves }] = line.steps;
  const wanted = transfersIn(runMoves);
  if (!onto) {
    const isNeeded = wanted.some((each) => !each.onto) || runMoves.some(parksInGap);
    const isWonBack = later.some((each) => emptyColumns(each.after).length >= emptyColumns(before).length);
    return isNeeded && !isWonBack ? { kind: 'fills-gap' } : undefined;
  }
  const isSpare = runMoves.some(({ parkings }) => parkings.some(({ on }) => on?.id === onto.id));
  const isPinned = liftLength(after.rules, after.columns[to].up) <= cards.length;
  const isInTheWay = isSpare || (isPinned && wanted.some((each) => each.cards.at(-1)?.id === onto.id));
  return isInTheWay ? { kind: 'covers', card: onto } : undefined;
}

/** A move is not to blame for a deal if a card could still be turned after it. */
function leavesTurn(runMoves: readonly PlayedRunMove[], sight: Sight): boolean {
  const player = new Player(sight, methodFor(runMoves[0].before.rules));
  return runMoves.slice(0, -1).some(({ after }) => player.plan(after).at(-1)?.kind === 'turn');
}

function ideaOf(played: Line, line: SightLine, isLastMove: boolean, harm?: Harm): Idea {
  if (harm?.kind === 'trap') return 'mixed-run-trap';
  if (played.deals > 0) return 'poor-deal';
  if (line.steps[0].kind === 'collect') return 'missed-step';
  const turnsAtOnce = line.steps[0].kind === 'turn';
  if (isLastMove) return turnsAtOnce ? 'wrong-turn' : 'missed-step';
  const isAboutTheTurn = !harm || ['takes', 'starts-alike', 'needless'].includes(harm.kind);
  return turnsAtOnce && isAboutTheTurn && played.turns.length > 0 ? 'wrong-turn' : 'spoiled-step';
}

export function reasonFor({ decision, moves }: PlayedDecision, mark: Mark, traps: readonly Trap[]): Reason {
  const start = previewAll(decision.start, moves.slice(0, mark.index)).position;
  const played = lineOf(start, moves.slice(mark.index));
  const better = lineOf(start, movesIn(mark.steps));
  // Where both lines turn the same card or deal, the lesson is in what comes before that.
  const endsAlike = better.deals > 0 || (better.turns.length > 0 && better.turns.join() === played.turns.join());
  const cut = endsAlike && mark.steps.length < MOST_STEPS;
  const line = sightLineOf(start, cut ? withLastApart(start, mark.steps, mark.sight) : mark.steps);
  const [marked, ...later] = runMovesOf(start, played.moves);
  const isMarkedMove = ({ index }: Trap): boolean => index >= mark.index && index < mark.index + marked.moves.length;
  const join = traps.find(
    (trap) =>
      isMarkedMove(trap) &&
      played.deals === better.deals &&
      trap.cost >= (endsAlike ? mark.gain / 2 : mark.gain - A_POINT) &&
      !makesJoin(better, trap.join),
  )?.join;
  const isExcused =
    played.deals > better.deals && !isStranded(marked.after) && leavesTurn([marked, ...later], mark.sight);
  const ownHarm = isExcused ? undefined : harmOf(marked, line, later);
  const harm = join ? ({ kind: 'trap', join } as const) : ownHarm;
  const isFinished = endsPlan(previewAll(start, played.moves));

  const { count, dealCount } = methodFor(start.rules);
  const weights = better.deals > 0 ? dealCount : count;
  const [first] = line.steps;
  // Beside a deal only the turn or the set is a fair comparison, and an unfinished line may yet turn a card.
  const isFair = ({ name }: Lead): boolean =>
    played.deals > better.deals ? name === 'turns' || name === 'sets' : isFinished || name !== 'turns';
  const leads = leadsOf(better.end, played.end, weights).filter(isFair);
  return {
    idea: ideaOf(played, line, later.length === 0 && isFinished, harm),
    rule: played.deals > better.deals && better.sets.length === 0 ? 'deal-last' : RULE_FOR[first.kind],
    played,
    marked,
    better,
    line,
    sight: mark.sight,
    chance: mark.worth.chance,
    harm,
    cost: costOf(played, better, leads),
    leads,
    against: leadsOf(played.end, better.end, weights).filter(isFair),
  };
}
