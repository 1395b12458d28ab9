// The network learned from the tables that it chooses, and undervalues one with easy work left undone: a search finds
// that work again after the new card. So a line that it did not choose is valued by answering guesses at that card.
import type { Move } from '../rules/move';
import { mean } from '../base/numbers';
import { previewAll } from '../rules/play';
import { coveredPieces, isStranded, type Position } from '../rules/position';
import { twister } from '../base/random';
import type { Rules } from '../rules/variant';
import { chanceAt, logOddsOf, sigmoid, stable, stageOf, unsure, WON, type Worth } from './chance';
import { type Budget, searchOn } from './effort';
import { guessesAt, valueOfReply } from './lookahead';
import { type Searcher, Stop } from './searcher';
import { advance, isClear, type World } from './world';

const TURN_GUESSES = 26;
/** A row varies far more than a card. Many guesses get a glance, and the first few a search that corrects it. */
const [DEAL_GUESSES, DEALS_SEARCHED] = [100, 20];
/** With three packs, or runs that wrap, a search is nearly always still improving, so retries cost far more. */
const retriesIn = ({ packs, wraps }: Rules): number => (packs > 2 || wraps ? 1 : 2);

/** A line, as the table before its new cards show. */
interface Ending {
  readonly position: Position;
  readonly deals: boolean;
}

function endingOf(start: Position, moves: readonly Move[]): Ending | undefined {
  const { position, fresh } = previewAll(start, moves);
  return fresh && !isStranded(position) ? { position, deals: moves.at(-1)?.kind === 'deal' } : undefined;
}

/** The mean, over guesses at the new cards, of the best answer's reward and of its win chance. */
function sampled(searcher: Searcher, { position, deals }: Ending, budget: number): number[] {
  const stage = stageOf(position, deals ? 1 : 0);
  const answer = (world: World, effort: Budget): number[] => {
    const next = advance(world, [], deals);
    if (isClear(next)) return [1, 1];
    const [reply] = searchOn(searcher, next, effort);
    const dead = reply.stop > Stop.win && searcher.exhausted;
    return [sigmoid(valueOfReply(searcher, reply)), dead ? 0 : chanceAt(position.rules, stage, reply.value)];
  };
  const meanOver = (worlds: readonly World[], share: number, retries = 0): number[] => {
    const answers = worlds.map((world) =>
      answer(world, { budget: budget * share, retries, limit: budget * share * 4 ** (retries + 1) }),
    );
    return [0, 1].map((part) => mean(answers.map((each) => each[part])));
  };
  const worlds = guessesAt(position, deals ? DEAL_GUESSES : TURN_GUESSES, twister(1n), deals);
  if (!deals) return meanOver(worlds, 1 / 8);
  const few = worlds.filter((_, at) => at % (DEAL_GUESSES / DEALS_SEARCHED) === 0);
  const [searched, glanced] = [meanOver(few, 1 / 3, retriesIn(position.rules)), meanOver(few, 1 / 30)];
  return meanOver(worlds, 1 / 30).map((glance, part) => glance + searched[part] - glanced[part]);
}

/**
 * The worth of a move that shows new cards, as the share of the plan's worth that it keeps on the same guesses.
 * Errors that the two tables share cancel. Undefined where there is nothing to guess, or cards are remembered.
 */
export function besidePlan(
  searcher: Searcher,
  position: Position,
  move: Move,
  plan: Worth & { readonly moves: readonly Move[] },
  budget: number,
): Worth | undefined {
  if (plan.chance === null || Math.abs(plan.value) >= WON) return undefined;
  if (coveredPieces(position).some(({ seen }) => seen)) return undefined;
  const [ours, theirs] = [endingOf(position, plan.moves), endingOf(position, [move])];
  if (!ours || !theirs) return undefined;
  searcher.setRules(position.rules);
  const [planned, played] = [sampled(searcher, ours, budget), sampled(searcher, theirs, budget)];
  const [reward, chance] = [0, 1].map((part) => (planned[part] > 0 ? played[part] / planned[part] : 1));
  const gap = logOddsOf(sigmoid(plan.value)) - logOddsOf(sigmoid(plan.value) * reward);
  return { value: stable(plan.value - gap), chance: unsure(stable(plan.chance * chance)) };
}
