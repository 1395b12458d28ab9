// Plays one game against the cards, and turns it into samples to learn from.
import { sum } from '../../base/numbers';
import { type Random, shuffled } from '../../base/random';
import { sigmoid } from '../../engine/chance';
import { isClear, liesOnOwnSuit } from '../../engine/search/coded-table';
import { type Offer, ROOT, type Searcher } from '../../engine/search/searcher';
import { isLastResort, showsCard } from '../../engine/search/stop';
import { advance, type World, worldOf } from '../../engine/search/world';
import { SET_SIZE } from '../../rules/card';
import { deckOf, layOut } from '../../rules/deal';
import type { Rules } from '../../rules/variant';
import { afterOffer } from '../rollouts';
import { noisyOffers, WEAK_PLAYERS, type Weakness } from '../weak-players';
import { cardLuck } from './card-luck';
import type { Sample } from './learner';
import type { RoundSettings } from './recipes';

// One choice in so many is random. A few games are wild, with many such choices.
const USUAL_ODDS_OF_RANDOM = 100;
const WILD_ODDS_OF_RANDOM = 4;
const ODDS_OF_WILD_GAME = 30;

/** The players whose tables an untidy start is taken from. The last chooses almost at random. */
const UNTIDY_PLAYERS: readonly Weakness[] = [...Object.values(WEAK_PLAYERS).slice(0, -1), { budget: 20, noise: 1 }];
/** They play up to this many stretches for each pack. */
const UNTIDY_STRETCHES = 16;

interface SelfPlayChoice {
  /** The table at the start, and perhaps one on the way to the best plan. */
  readonly before: Uint16Array[];
  /** The chosen table, just before its new cards show. */
  readonly after?: Uint16Array;
  /** The search's own forecast. Undefined where it found no card to show. */
  readonly forecast?: number;
  readonly wasRandom: boolean;
  readonly luck: number;
}

/** From 0 to 1: half for cards turned, and half for suit joins. */
function progress(world: World, start: World): number {
  const { wraps, packs } = world.rules;
  const allSets = packs * 4;
  const cardsLeft = sum(world.hidden) + world.stock + sum(world.up.map((cards) => cards.length));
  const standingJoins = world.up.flatMap((cards) =>
    cards.filter((code, at) => at > 0 && liesOnOwnSuit(cards[at - 1], code, wraps)),
  ).length;
  const setsCollected = allSets - cardsLeft / SET_SIZE;
  const joined = (standingJoins / (SET_SIZE - 1) + setsCollected) / allSets;
  if (sum(start.hidden) === 0) return joined;
  const turned = 1 - sum(world.hidden) / sum(start.hidden);
  return (joined + turned) / 2;
}

/** The search steers by the values of tables in the middle of a line, so half the decisions add one as a sample. */
function tablesBefore(searcher: Searcher, best: Offer, pick: Random): Uint16Array[] {
  const root = searcher.sample(ROOT, 'move');
  const path = searcher.pathTo(best.node).slice(0, -1);
  if (path.length === 0 || pick(2) === 1) return [root];
  const last = pick(path.length);
  const preparesDeal = path.slice(0, last + 1).some((node) => !searcher.runMoveAt(node));
  return [root, searcher.sample(path[last], preparesDeal ? 'deal' : 'move')];
}

/** TD(λ) targets. What follows a random choice says nothing about the tables before it, so the trace is cut there. */
function samplesOf(decisions: readonly SelfPlayChoice[], reward: number, lambda: number): Sample[] {
  const samples: Sample[] = [];
  let target = reward;
  for (const { before, after, forecast, wasRandom, luck } of decisions.toReversed()) {
    target -= luck;
    if (after) samples.push({ entries: after, target });
    if (forecast !== undefined) target = wasRandom ? forecast : lambda * target + (1 - lambda) * forecast;
    for (const entries of before) samples.push({ entries, target });
  }
  return samples;
}

/** The table after a weak player has played for a while. */
function untidyStart(searcher: Searcher, dealt: World, pick: Random): World {
  const player = UNTIDY_PLAYERS[pick(UNTIDY_PLAYERS.length)];
  let world = dealt;
  for (let left = 1 + pick(UNTIDY_STRETCHES * dealt.rules.packs); left > 0; left--) {
    const [liked] = noisyOffers(searcher, world, player, pick);
    if (!showsCard(liked.stop)) break;
    world = afterOffer(searcher, world, liked);
  }
  return world;
}

export interface SelfPlayed {
  readonly won: boolean;
  readonly startedUntidy: boolean;
  readonly samples: Sample[];
}

/** Plays a fresh shuffle, never a numbered deal. */
export function selfPlay(searcher: Searcher, rules: Rules, settings: RoundSettings, pick: Random): SelfPlayed {
  searcher.setRules(rules, { plainShare: settings.plainShare });
  const dealt = worldOf(layOut(rules, shuffled(deckOf(rules), pick)));
  const oddsOfRandom = pick(ODDS_OF_WILD_GAME) === 0 ? WILD_ODDS_OF_RANDOM : USUAL_ODDS_OF_RANDOM;
  const startedUntidy = pick(100) < 100 * settings.untidyShare;
  const decisions: SelfPlayChoice[] = [];
  let world = startedUntidy ? untidyStart(searcher, dealt, pick) : dealt;
  while (!isClear(world)) {
    const best = searcher.search(world, settings.effort);
    const choosesAtRandom = showsCard(best.stop) && pick(oddsOfRandom) === 0;
    const chosen = choosesAtRandom ? searcher.offerAt(pick(searcher.offerCount)) : best;
    const line = { runMoves: searcher.runMovesTo(chosen.node), deals: chosen.stop.kind === 'deal' };
    const before = tablesBefore(searcher, best, pick);
    const after = showsCard(chosen.stop) ? searcher.sample(chosen.node, line.deals ? 'deal' : 'turn') : undefined;
    // This loads other tables, so it comes after all that reads the search's tree.
    const luck = after && settings.guesses > 0 ? cardLuck(searcher, world, line, settings.guesses, pick) : 0;
    const forecast = isLastResort(best.stop) ? undefined : sigmoid(best.value);
    decisions.push({ before, after, forecast, wasRandom: chosen.node !== best.node, luck });
    world = advance(world, line.runMoves, line.deals);
    if (chosen.stop.kind === 'none') break;
  }
  const won = isClear(world);
  const reward = won ? 1 : settings.consolation * progress(world, dealt);
  return { won, startedUntidy, samples: samplesOf(decisions, reward, settings.lambda) };
}
