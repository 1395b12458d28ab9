// The network learned from the tables that it chooses, and undervalues one with easy work left undone: a search finds
// that work again after the new card. So a line that it did not choose is valued by answering guesses at that card.
import { mean } from '../../base/numbers';
import { twister } from '../../base/random';
import type { Move } from '../../rules/move';
import { previewAll } from '../../rules/play';
import { isStranded, type Position } from '../../rules/position';
import { chanceAt, logOddsOf, sigmoid, stable, stageOf, unsure, WON, type Worth } from '../chance';
import { isClear } from '../search/coded-table';
import { type Effort, RETRY_FACTOR, searchWith } from '../search/effort';
import type { Searcher } from '../search/searcher';
import { advance, type World } from '../search/world';
import { guessesAt, isDeadEnd, rewardOf } from './lookahead';
import type { ValuedLine } from './plan';
import { remembersCards } from './proposals';

const TURN_GUESSES = 26;
/** A row varies far more than a card. Many guesses get a rough search, and a few of them a longer one that corrects it. */
const DEAL_GUESSES = 100;
const DEALS_SEARCHED = 20;
/** Where ranks wrap, a long search often wins a table that a short one thinks poor, so only a full one will do. */
const WRAPPING_GUESSES = 10;

// The share of a plan's budget that the answer to one guess gets.
const ROUGH_SHARE = 1 / 20;
const SEARCHED_SHARE = 1 / 3;
/** The same for the full stake, where a search grows by what is at stake. */
const STAKE_SHARE = 1 / 10;

/** A line, as the table before its new cards show. */
interface Ending {
  readonly position: Position;
  readonly deals: boolean;
}

/** What the best answer to new cards promises: the network's reward, and the win chance. */
interface Forecast {
  readonly reward: number;
  readonly chance: number;
}

function endingOf(start: Position, moves: readonly Move[]): Ending | undefined {
  const { position, fresh } = previewAll(start, moves);
  return fresh && !isStranded(position) ? { position, deals: moves.at(-1)?.kind === 'deal' } : undefined;
}

function forecastIn(searcher: Searcher, { position, deals }: Ending, guess: World, effort: Effort): Forecast {
  const shown = advance(guess, [], deals);
  if (isClear(shown)) return { reward: 1, chance: 1 };
  const { best } = searchWith(searcher, shown, effort);
  const stage = stageOf(position, deals ? 1 : 0);
  const chance = isDeadEnd(searcher, best) ? 0 : chanceAt(position.rules, stage, best.value);
  return { reward: rewardOf(searcher, best), chance };
}

function meanForecast(searcher: Searcher, ending: Ending, guesses: readonly World[], effort: Effort): Forecast {
  const forecasts = guesses.map((guess) => forecastIn(searcher, ending, guess, effort));
  return { reward: mean(forecasts.map(({ reward }) => reward)), chance: mean(forecasts.map(({ chance }) => chance)) };
}

function roughEffort({ budget }: Effort): Effort {
  return { budget: budget * ROUGH_SHARE, limit: budget * ROUGH_SHARE * RETRY_FACTOR };
}

/**
 * A searched guess may start again with a larger budget, as the plan's own search may. Otherwise it misses a long line
 * that the player has only put off, and the move is blamed for losing it.
 */
function searchedEffort({ budget, retries = 1, fullStake }: Effort): Effort {
  const share = budget * SEARCHED_SHARE;
  return { budget: share, retries, fullStake: fullStake && fullStake * STAKE_SHARE, limit: share * RETRY_FACTOR ** 2 };
}

/** What searches on a share of the engine's effort make of guesses at the new cards. */
function briefForecast(searcher: Searcher, ending: Ending, effort: Effort): Forecast {
  const { position, deals } = ending;
  const guesses = guessesAt(position, deals ? DEAL_GUESSES : TURN_GUESSES, twister(1n), deals);
  if (!deals) return meanForecast(searcher, ending, guesses, searchedEffort(effort));

  const few = guesses.filter((_, index) => index % (DEAL_GUESSES / DEALS_SEARCHED) === 0);
  const fewSearched = meanForecast(searcher, ending, few, searchedEffort(effort));
  const fewRough = meanForecast(searcher, ending, few, roughEffort(effort));
  const allRough = meanForecast(searcher, ending, guesses, roughEffort(effort));
  return {
    reward: allRough.reward + fewSearched.reward - fewRough.reward,
    chance: allRough.chance + fewSearched.chance - fewRough.chance,
  };
}

/** What the engine's own search makes of guesses at the new cards. */
function searchedForecast(searcher: Searcher, ending: Ending, effort: Effort): Forecast {
  const guesses = guessesAt(ending.position, WRAPPING_GUESSES, twister(1n), ending.deals);
  return meanForecast(searcher, ending, guesses, effort);
}

const shareKept = (played: number, planned: number): number => (planned > 0 ? played / planned : 1);

/** Many lines are held against one plan. */
const planForecasts = new WeakMap<ValuedLine, Forecast>();

/**
 * The worth of a line that shows new cards, as the share of the plan's worth that it keeps on the same guesses.
 * Errors that the two tables share cancel. Undefined where there is nothing to guess, or cards are remembered.
 */
export function besidePlan(
  searcher: Searcher,
  position: Position,
  moves: readonly Move[],
  plan: ValuedLine,
  effort: Effort,
): Worth | undefined {
  if (plan.chance === null || Math.abs(plan.value) >= WON || remembersCards(position)) return undefined;
  const { wraps } = position.rules;
  const plannedEnding = endingOf(position, plan.moves);
  const playedEnding = endingOf(position, moves);
  if (!playedEnding) return undefined;
  searcher.setRules(position.rules);
  const forecastOf = (ending: Ending): Forecast =>
    wraps ? searchedForecast(searcher, ending, effort) : briefForecast(searcher, ending, effort);
  const planReward = sigmoid(plan.value);
  // A plan that ends on a set shows no card to guess at, so it counts at its own worth.
  const planned =
    planForecasts.get(plan) ??
    (plannedEnding ? forecastOf(plannedEnding) : { reward: planReward, chance: plan.chance });
  planForecasts.set(plan, planned);
  const played = forecastOf(playedEnding);
  const valueLost = logOddsOf(planReward) - logOddsOf(planReward * shareKept(played.reward, planned.reward));
  return {
    value: stable(plan.value - valueLost),
    chance: unsure(stable(plan.chance * shareKept(played.chance, planned.chance))),
  };
}
