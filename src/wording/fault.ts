// The first half of a mark's sentence: what the player's line cost, and which of their moves is to blame.
import type { Cost } from '../analysis/cost';
import type { CountName } from '../analysis/differences';
import type { Reason } from '../analysis/reason';
import { counted, listed } from '../base/english';
import { sum } from '../base/numbers';
import { rankName, rankOf } from '../rules/card';
import { type FaceUp, tableCount } from '../rules/position';
import { type Join, liftsTogether } from '../rules/run';
import { transfersIn } from '../rules/run-moves';
import {
  canFollow,
  type Fault,
  gapFault,
  joinsFault,
  lost,
  missed,
  moved,
  nextTurnFault,
  setFault,
  turnFault,
} from './missed-gain';
import { joinLabel, pieceLabel, piecesLabel } from './speech';

const MOST_RANKS = 3;
/** Costs that a gap or some suit joins usually outweigh. */
const SLIGHT: readonly Cost['kind'][] = ['ranks', 'short-column', 'awkward-column', 'king-in-gap', 'open-move'];

const rankOfPiece = ({ card }: FaceUp): string => rankName(rankOf(card));

function costFault(reason: Reason, cost: Cost): Fault {
  switch (cost.kind) {
    case 'set':
      return setFault(reason, cost);
    case 'turn':
      return turnFault(reason, cost);
    case 'gap':
      return gapFault(reason, cost);
    case 'next-turn':
      return nextTurnFault(reason, cost);
    case 'suit-joins':
    case 'off-suit-joins':
      return joinsFault(reason, cost);
    case 'can-wait': {
      const { move, isLast } = cost;
      const waits = 'can wait until you have seen the new card';
      const harm =
        move.onto &&
        (isLast
          ? `covers your last ${rankOfPiece(move.onto)}, and ${waits}`
          : `${waits}, which may need ${pieceLabel(move.onto)}`);
      return { clauses: [`${moved(move)} ${harm}`, `${moved(move)} ${waits}`], isFirst: true };
    }
    case 'ranks': {
      const { cards, culprit } = cost;
      if (culprit?.onto) {
        const covers = `${moved(culprit)} covers your last ${rankOfPiece(culprit.onto)}`;
        return { clauses: [`${covers}, so the next ${rankOfPiece(culprit.cards[0])} will have no home`, covers] };
      }
      const named = cards.slice(0, MOST_RANKS);
      return {
        clauses: [`Your line leaves no ${listed(named.map(rankOfPiece), 'or')} to build on`],
        sequel: `${listed(named.map(pieceLabel))} will be free`,
      };
    }
    case 'short-column': {
      const { better, own } = cost;
      const nearer = `Column ${better.column + 1} is nearer to being a gap than column ${own.column + 1}`;
      return { clauses: [`${nearer}, with ${counted(better.size, 'hidden card')} against ${own.size}`, nearer] };
    }
    case 'awkward-column': {
      const { better, own } = cost;
      const harder = `Column ${better.column + 1} is harder to uncover than column ${own.column + 1}`;
      return { clauses: [`${harder}, so this chance to turn it may not come again`, `${harder}, so take it now`] };
    }
    case 'king-in-gap': {
      const blocks = `${pieceLabel(cost.king)} gets stuck in the gap`;
      return {
        clauses: [cost.other ? `${blocks}, but ${pieceLabel(cost.other)} could move out once its home shows` : blocks],
      };
    }
    case 'long-run':
      return { clauses: lost(reason, `the long suit run ${piecesLabel(cost.cards)}`) };
    case 'one-block':
      return { clauses: [missed(reason, `a whole column, ${piecesLabel(cost.cards)}, that lifts as one block`)] };
    case 'haste':
      return { clauses: ['A shorter way turns a card, and your other moves can be chosen once you have seen it'] };
    case 'open-move':
      return { clauses: ['Your line leaves fewer moves open'], sequel: canFollow(cost.follows) };
  }
}

function trapFault({ cost, line }: Reason, join: Join): Fault {
  const { rules } = line.start;
  const isPinned = !liftsTogether(rules, join.parent.card, join.child.card);
  const leaves = `Your line leaves ${joinLabel(join)}, which mixes ${isPinned && rules.lift === 'colour' ? 'colours' : 'suits'}`;
  const mixes = `${leaves} for nothing`;
  const rival = transfersIn(line.steps.flatMap(({ runMoves }) => runMoves)).findLast(
    ({ onto }) => onto?.id === join.parent.id,
  );
  const [wanting] = rival?.cards ?? [];
  if (wanting && wanting.card !== join.child.card)
    return {
      clauses: [`${leaves} and takes the home that ${pieceLabel(wanting)} needed`, mixes],
    };
  if (cost?.kind === 'suit-joins')
    return { clauses: [`${mixes}, and costs ${counted(cost.extra, 'suit join')}`, mixes] };
  if (cost?.kind === 'gap') return { clauses: [`${mixes}, and costs a gap`, mixes] };
  const pins = isPinned ? [`${mixes}, and pins ${pieceLabel(join.parent)}`] : [];
  return { clauses: [...pins, mixes], sequel: cost?.kind === 'next-turn' ? canFollow(cost.follows) : undefined };
}

/** What the player's line has that the lessons prize above this cost. To leave it unsaid would seem to go against them. */
function priceOf({ cost, against }: Reason): string | undefined {
  const more = (name: CountName): number =>
    sum(against.filter((lead) => lead.name === name).map((lead) => lead.more - lead.fewer));
  if (!cost || !SLIGHT.includes(cost.kind)) return undefined;
  if (more('gaps') > 0) return 'your gap';
  return more('suit-joins') > 1 ? 'your suit joins' : undefined;
}

export function faultOf(reason: Reason): Fault {
  const { harm, cost, played, line } = reason;
  if (harm?.kind === 'strands')
    return { clauses: [`That set leaves ${counted(tableCount(played.end), 'card')}, too few to deal on`] };
  if (harm?.kind === 'trap') return trapFault(reason, harm.join);
  if (line.moves[0].kind === 'deal') return { clauses: ['Your moves before the deal did more harm than good'] };
  if (cost) {
    const fault = costFault(reason, cost);
    const price = priceOf(reason);
    return price
      ? { ...fault, clauses: [`${fault.clauses[0]}, which here outweighs ${price}`, ...fault.clauses] }
      : fault;
  }
  return { clauses: ['The count sees no gain here, but the engine wins more often another way'] };
}
