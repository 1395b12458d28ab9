// The reason for a mark: which kind of fault it is, the rule that would have found the line, and how the ends differ.
import { methodFor, type RuleId, type Sight } from '../method/method';
import { RULE_FOR, type SightLine, sightLineOf } from '../method/steps';
import { makesJoin } from '../rules/effect';
import { refusalOf } from '../rules/legal';
import { type Line, lineOf } from '../rules/line';
import { shift } from '../rules/move';
import { endsPlan, previewAll } from '../rules/play';
import { type FaceUp, isStranded, locate, type Position } from '../rules/position';
import type { Join } from '../rules/run';
import { parksInGap, type PlayedRunMove, runMovesOf, transfersIn } from '../rules/run-moves';
import type { PlayedDecision } from './decision';
import { type Lead, leadsOf } from './differences';
import type { Mark } from './mark';
import type { Trap } from './traps';

export type Idea = 'missed-step' | 'spoiled-step' | 'wrong-turn' | 'poor-deal' | 'mixed-run-trap';

/** What the marked move does to the line. */
export type Harm =
  | { readonly kind: 'strands' | 'fills-gap' | 'too-soon' | 'can-wait' }
  /** `card` is one that the line builds on, or has to move. */
  | { readonly kind: 'covers'; readonly card: FaceUp }
  | { readonly kind: 'trap'; readonly join: Join };

export interface Reason {
  readonly idea: Idea;
  readonly rule: RuleId;
  /** Both lines start on the table before the marked move. */
  readonly played: Line;
  readonly marked: PlayedRunMove;
  readonly line: SightLine;
  readonly sight: Sight;
  readonly chance: number | null;
  readonly harm?: Harm;
  /** What the line's first step gains, if it is not the last. */
  readonly stepGain?: Lead;
  /** What the line's end has more of than the player's, and the other way round. */
  readonly leads: readonly Lead[];
  readonly against: readonly Lead[];
}

function canPlayOnto(position: Position, moved: FaceUp, home: FaceUp): boolean {
  const [source, target] = [locate(position, moved.id), locate(position, home.id)];
  return !!source && target?.count === 1 && !refusalOf(position, shift(source.column, target.column, source.count));
}

function harmOf({ transfers, before, after }: PlayedRunMove, line: SightLine, end: Position): Harm | undefined {
  if (isStranded(after) && !isStranded(before)) return { kind: 'strands' };
  if (transfers.length !== 1) return undefined;
  const [{ cards, onto }] = transfers;
  const runMoves = line.steps.flatMap((step) => step.runMoves);
  const wanted = transfersIn(runMoves);
  if (wanted.some((each) => each.cards[0].id === cards[0].id && each.onto?.id === onto?.id))
    return { kind: 'too-soon' };
  if (!onto) return wanted.some((each) => !each.onto) || runMoves.some(parksInGap) ? { kind: 'fills-gap' } : undefined;
  const isSpare = runMoves.some(({ parkings }) => parkings.some(({ on }) => on?.id === onto.id));
  const movesIt = wanted.some((each) => each.cards.at(-1)?.id === onto.id) && before.rules.lift !== 'any';
  if (isSpare || movesIt || wanted.some((each) => each.onto?.id === onto.id)) return { kind: 'covers', card: onto };
  return canPlayOnto(end, cards[0], onto) ? { kind: 'can-wait' } : undefined;
}

function ideaOf(played: Line, line: SightLine, isLastMove: boolean, harm?: Harm): Idea {
  if (harm?.kind === 'trap') return 'mixed-run-trap';
  if (played.deals > 0) return 'poor-deal';
  const turnsAtOnce = line.steps[0].kind === 'turn';
  if (isLastMove) return turnsAtOnce ? 'wrong-turn' : 'missed-step';
  return turnsAtOnce && !harm && played.turns.length > 0 ? 'wrong-turn' : 'spoiled-step';
}

export function reasonFor({ decision, moves }: PlayedDecision, mark: Mark, traps: readonly Trap[]): Reason {
  const start = previewAll(decision.start, moves.slice(0, mark.index)).position;
  const played = lineOf(start, moves.slice(mark.index));
  const line = sightLineOf(start, mark.steps);
  const better = lineOf(start, line.moves);
  const [marked, ...later] = runMovesOf(start, played.moves);
  const isMarkedMove = ({ index }: Trap): boolean => index >= mark.index && index < mark.index + marked.moves.length;
  const join = traps.find(
    (trap) => isMarkedMove(trap) && trap.cost >= mark.gain / 2 && !makesJoin(better, trap.join),
  )?.join;
  const harm = join ? ({ kind: 'trap', join } as const) : harmOf(marked, line, better.end);
  const isFinished = endsPlan(previewAll(start, played.moves));

  const { count, dealCount } = methodFor(start.rules);
  const weights = better.deals > 0 ? dealCount : count;
  const [first] = line.steps;
  // Beside a deal only the turn or the set is a fair comparison, and an unfinished line may yet turn a card.
  const isFair = ({ name }: Lead): boolean =>
    played.deals > better.deals ? name === 'turns' || name === 'sets' : isFinished || name !== 'turns';
  return {
    idea: ideaOf(played, line, later.length === 0 && isFinished, harm),
    rule: played.deals > better.deals ? 'deal-last' : RULE_FOR[first.kind],
    played,
    marked,
    line,
    sight: mark.sight,
    chance: mark.worth.chance,
    harm,
    stepGain:
      line.steps.length > 1
        ? leadsOf(first.after, first.before, first.kind === 'safe' ? count : dealCount).at(0)
        : undefined,
    leads: leadsOf(better.end, played.end, weights).filter(isFair),
    against: leadsOf(played.end, better.end, weights).filter(isFair),
  };
}
