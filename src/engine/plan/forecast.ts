// The network learned from the tables that it chooses, and undervalues one with easy work left undone: a search finds
// that work again after the new card. So a line that it did not choose is valued by answering guesses at that card.
import { mean } from '../../base/numbers';
import { twister } from '../../base/random';
import type { Move } from '../../rules/move';
import { previewAll } from '../../rules/play';
import { isStranded, type Position } from '../../rules/position';
import type { Rules } from '../../rules/variant';
import { chanceAt, logOddsOf, sigmoid, stable, stageOf, unsure, WON, type Worth } from '../chance';
import { isClear } from '../search/coded-table';
import type { Effort } from '../search/effort';
import type { Searcher } from '../search/searcher';
import { advance, type World } from '../search/world';
import { guessesAt, isDeadEnd, LIMIT_FACTOR, rewardOf } from './lookahead';
import type { ValuedLine } from './plan';
import { remembersCards } from './proposals';

/** A row varies far more than a card. All the guesses get a rough search, and a few of them longer ones that correct it. */
const GUESSES = { turn: { all: 26, few: 13 }, deal: { all: 100, few: 20 } };
/** Where ranks wrap, a long search often wins a table that a short one thinks poor, so only a full one will do. */
const WRAPPING_GUESSES = 10;

// The share of a plan's budget that the answer to one guess gets.
const ROUGH_ROW_SHARE = 1 / 20;
const BRIEF_SHARE = 1 / 4;

/**
 * A brief search misses a long line that the player has only put off, and the move would be blamed for losing it. So a
 * line that seems to lose this much win chance is looked at again, with this share of the plan's full stake.
 */
const LOSS_TO_CONFIRM = 0.025;
const CONFIRMING_STAKE = 1 / 4;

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
  const best = searcher.search(shown, effort);
  const stage = stageOf(position, deals ? 1 : 0);
  const chance = isDeadEnd(searcher, best) ? 0 : chanceAt(position.rules, stage, best.value);
  return { reward: rewardOf(searcher, best), chance };
}

const meanOf = (forecasts: readonly Forecast[]): Forecast => ({
  reward: mean(forecasts.map(({ reward }) => reward)),
  chance: mean(forecasts.map(({ chance }) => chance)),
});

/** A forecast, moved by what a longer search added to a shorter one on a few of its guesses. */
const corrected = (forecast: Forecast, shorter: Forecast, longer: Forecast): Forecast => ({
  reward: forecast.reward + longer.reward - shorter.reward,
  chance: forecast.chance + longer.chance - shorter.chance,
});

const shareOf = ({ budget }: Effort, share: number): Effort => ({
  budget: budget * share,
  limit: budget * share * LIMIT_FACTOR,
});

/** With three packs so much work can be put off past a row that only the plan's own effort finds it all. */
function confirmingEffort({ packs }: Rules, { budget, fullStake: whole = 0 }: Effort): Effort {
  const fullStake = packs > 2 ? whole : whole * CONFIRMING_STAKE;
  return { budget: packs > 2 ? budget : budget * BRIEF_SHARE, fullStake, limit: Math.max(fullStake, budget) };
}

/** A first forecast, and the way to a more careful one. */
interface Outlook {
  readonly first: Forecast;
  confirmed(): Forecast;
}

/** What searches on a share of the engine's effort make of guesses at the new cards. */
function outlookOf(searcher: Searcher, ending: Ending, effort: Effort): Outlook {
  const { position, deals } = ending;
  const answered = (guesses: readonly World[], each: Effort): Forecast[] =>
    guesses.map((guess) => forecastIn(searcher, ending, guess, each));
  if (position.rules.wraps) {
    const first = meanOf(answered(guessesAt(position, WRAPPING_GUESSES, twister(1n), deals), effort));
    return { first, confirmed: () => first };
  }

  const { all, few } = deals ? GUESSES.deal : GUESSES.turn;
  const isAmongFew = (_: unknown, index: number): boolean => index % (all / few) === 0;
  const guesses = guessesAt(position, all, twister(1n), deals);
  const brief = shareOf(effort, BRIEF_SHARE);
  const rough = answered(guesses, deals ? shareOf(effort, ROUGH_ROW_SHARE) : brief);
  const correctedBy = (longer: Effort): Forecast =>
    corrected(meanOf(rough), meanOf(rough.filter(isAmongFew)), meanOf(answered(guesses.filter(isAmongFew), longer)));
  return {
    first: deals ? correctedBy(brief) : meanOf(rough),
    confirmed: () => correctedBy(confirmingEffort(position.rules, effort)),
  };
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
  const plannedEnding = endingOf(position, plan.moves);
  const playedEnding = endingOf(position, moves);
  if (!playedEnding) return undefined;
  searcher.setRules(position.rules);
  const planReward = sigmoid(plan.value);
  // A plan that ends on a set shows no card to guess at, so it counts at its own worth.
  const planned =
    planForecasts.get(plan) ??
    (plannedEnding ? outlookOf(searcher, plannedEnding, effort).first : { reward: planReward, chance: plan.chance });
  planForecasts.set(plan, planned);
  const outlook = outlookOf(searcher, playedEnding, effort);
  const seemingLoss = plan.chance * (1 - shareKept(outlook.first.chance, planned.chance));
  const played = seemingLoss < LOSS_TO_CONFIRM ? outlook.first : outlook.confirmed();
  const valueLost = logOddsOf(planReward) - logOddsOf(planReward * shareKept(played.reward, planned.reward));
  return {
    value: stable(plan.value - valueLost),
    chance: unsure(stable(plan.chance * shareKept(played.chance, planned.chance))),
  };
}
