import { sigmoid } from '../../engine/chance';
import { searchOn } from '../../engine/effort';
import { Mode, type Offer, type Searcher, Stop } from '../../engine/searcher';
import { advance, isClear, liesOnOwnSuit, type World, worldOf } from '../../engine/world';
import { deckOf, layOut } from '../../rules/deal';
import { sum } from '../../base/numbers';
import { type Random, shuffled } from '../../base/random';
import type { Rules } from '../../rules/variant';
import { luckOf } from './luck';
import type { Settings } from './schedule';

export interface Sample {
  readonly inputs: Uint16Array;
  readonly target: number;
}

interface Decision {
  /** Tables on the way to the best plan, and the table that was chosen. */
  readonly before: Uint16Array[];
  readonly after?: Uint16Array;
  /** The search's own forecast; undefined where it found no card to show. */
  readonly forecast?: number;
  readonly explored: boolean;
  readonly luck: number;
}

/** From 0 to 1: half for cards turned, half for suit joins. */
function progress(world: World, start: World): number {
  const left = sum(world.hidden) + world.stock + sum(world.up.map((cards) => cards.length));
  const standing = world.up.flatMap((cards) =>
    cards.filter((code, at) => at > 0 && liesOnOwnSuit(cards[at - 1], code, world.rules.wraps)),
  );
  const joined = (standing.length + (world.rules.packs * 4 - left / 13) * 12) / (world.rules.packs * 48);
  return sum(start.hidden) > 0 ? (joined + 1 - sum(world.hidden) / sum(start.hidden)) / 2 : joined;
}

function record(searcher: Searcher, best: Offer, chosen: Offer, pick: Random): Omit<Decision, 'luck'> {
  const before = [searcher.sample(0, Mode.move)];
  const path = searcher.pathTo(best.node).slice(0, -1);
  if (path.length > 0 && pick(2) === 0) {
    const upTo = path.slice(0, pick(path.length) + 1);
    const preparing = upTo.some((node) => searcher.leapAt(node).count === 0);
    before.push(searcher.sample(upTo[upTo.length - 1], preparing ? Mode.deal : Mode.move));
  }
  const mode = chosen.stop === Stop.deal ? Mode.deal : Mode.turn;
  return {
    before,
    after: chosen.stop <= Stop.deal ? searcher.sample(chosen.node, mode) : undefined,
    forecast: best.stop <= Stop.win ? sigmoid(best.value) : undefined,
    explored: chosen.node !== best.node,
  };
}

/** TD(λ) targets. What follows a random choice says nothing about the tables before it, so the trace is cut there. */
function samplesOf(decisions: Decision[], reward: number, lambda: number): Sample[] {
  const samples: Sample[] = [];
  let target = reward;
  for (const { before, after, forecast, explored, luck } of decisions.reverse()) {
    target -= luck;
    if (after) samples.push({ inputs: after, target });
    if (forecast !== undefined) target = explored ? forecast : lambda * target + (1 - lambda) * forecast;
    for (const inputs of before) samples.push({ inputs, target });
  }
  return samples;
}

/**
 * Plays a fresh shuffle, never a numbered deal. A few choices are random, and in a few games many are, so that the
 * network also learns the tables that people reach.
 */
export function selfPlay(
  searcher: Searcher,
  rules: Rules,
  settings: Settings,
  pick: Random,
): { won: boolean; samples: Sample[] } {
  searcher.setRules(rules, settings.handMade);
  const start = worldOf(layOut(rules, shuffled(deckOf(rules), pick)));
  const oneIn = pick(30) === 0 ? 4 : 100;
  const decisions: Decision[] = [];
  let world = start;
  while (!isClear(world)) {
    const [best] = searchOn(searcher, world, settings.effort);
    const chosen = pick(oneIn) === 0 && best.stop <= Stop.deal ? searcher.offerAt(pick(searcher.offerCount)) : best;
    const decision = record(searcher, best, chosen, pick);
    const [leaps, deal] = [searcher.leapsTo(chosen.node), chosen.stop === Stop.deal];
    const guesses = decision.after ? settings.guesses : 0;
    decisions.push({ ...decision, luck: guesses && luckOf(searcher, world, [leaps, deal], guesses, pick) });
    world = advance(world, leaps, deal);
    if (chosen.stop === Stop.tidy) break;
  }
  const won = isClear(world);
  return {
    won,
    samples: samplesOf(decisions, won ? 1 : settings.consolation * progress(world, start), settings.lambda),
  };
}
