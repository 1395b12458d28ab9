// The quick engine plays a game, and notes its forecasts, so that they can be compared with the result.
import { playOut } from '../../api/play-out';
import { type Random, twister } from '../../base/random';
import { adviserFor } from '../../engine/adviser';
import { LOST, stageOf, WON } from '../../engine/chance';
import type { Plan } from '../../engine/plan/plan';
import { shippedSearcher } from '../../engine/search/searcher';
import { showsCard } from '../../engine/search/stop';
import { worldOf } from '../../engine/search/world';
import { dealOf } from '../../rules/deal';
import { legalMoves } from '../../rules/legal';
import type { Move } from '../../rules/move';
import { play, previewAll } from '../../rules/play';
import type { Position } from '../../rules/position';
import { rulesOf, type VariantId } from '../../rules/variant';
import { rounded } from '../statistics';
import { cardLuck } from '../training/card-luck';
import { weakPlan } from '../weak-players';

/** One decision that was not already certain: its stage, the network's value, and the luck of the cards that it showed. */
export type Forecast = [stage: number, value: number, luck: number];

export interface ForecastGame {
  readonly won: boolean;
  readonly forecasts: readonly Forecast[];
}

const LUCK_GUESSES = 13;
const MOST_RANDOM_MOVES = 60;
/** For each pack. */
const MOST_WEAK_STRETCHES = 16;

function randomMove(position: Position, pick: Random): Move[] {
  const legal = legalMoves(position);
  return legal.length > 0 ? [legal[pick(legal.length)]] : [];
}

/** The table after some random moves, or after a weak player's first stretches. */
function untidyTable(dealt: Position, pick: Random): Position {
  const isRandom = pick(2) === 0;
  const goes = 1 + pick(isRandom ? MOST_RANDOM_MOVES : MOST_WEAK_STRETCHES * dealt.rules.packs);
  let position = dealt;
  for (let go = 0; go < goes; go++) {
    const moves = isRandom ? randomMove(position, pick) : weakPlan('novice', position, pick);
    for (const move of moves) position = play(position, move).position;
  }
  return position;
}

function luckOfPlan(position: Position, { moves, stop }: Plan, pick: Random): number {
  if (!showsCard(stop)) return 0;
  const searcher = shippedSearcher();
  const beforeCards = worldOf(previewAll(position, moves).position);
  searcher.setRules(position.rules);
  return cardLuck(searcher, beforeCards, { runMoves: [], deals: stop.kind === 'deal' }, LUCK_GUESSES, pick);
}

export function forecastGame({
  variant,
  deal,
  untidy,
}: {
  variant: VariantId;
  deal: number;
  untidy: boolean;
}): ForecastGame {
  const pick = twister(BigInt(deal));
  const dealt = dealOf(rulesOf(variant), String(deal));
  const forecasts: Forecast[] = [];
  const { won } = playOut(adviserFor('quick'), untidy ? untidyTable(dealt, pick) : dealt, (position, plan) => {
    if (plan.value <= LOST || plan.value >= WON) return;
    forecasts.push([stageOf(position), rounded(plan.value, 3), rounded(luckOfPlan(position, plan, pick))]);
  });
  return { won, forecasts };
}
