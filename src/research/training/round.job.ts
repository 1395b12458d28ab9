import { Searcher } from '../../engine/searcher';
import { twister } from '../../base/random';
import { rulesOf, type VariantId } from '../../rules/variant';
import { BATCH, Learner } from './learner';
import { ROUND_GAMES, type Settings } from './schedule';
import { selfPlay } from './selfplay';
import { quantise } from './weights';

export interface Round {
  readonly seed: bigint;
  readonly settings: Settings;
  readonly weights: Float32Array;
  /** Only play, to refill the replay buffer after a restart. */
  readonly refill: boolean;
}

let state: { searcher: Searcher; learner: Learner } | undefined;

/** One thread's share of a round: play with the weights given, then learn from this thread's own replay buffer. */
export function trainRound({ seed, settings, weights, refill }: Round): {
  weights: Float32Array;
  games: { variant: VariantId; won: boolean }[];
} {
  const searcher = state?.searcher ?? new Searcher();
  const { learner } = (state ??= { searcher, learner: new Learner(searcher.features, searcher.weightCount) });
  const pick = twister(seed);
  const lots = Object.entries(settings.mix).flatMap(([variant, share]) =>
    new Array<VariantId>(share).fill(variant as VariantId),
  );
  searcher.setWeights(quantise(weights));
  learner.weights.set(weights);

  let fresh = 0;
  const games = Array.from({ length: ROUND_GAMES }, () => {
    const variant = lots[pick(lots.length)];
    const { won, samples } = selfPlay(searcher, rulesOf(variant), settings, pick);
    for (const sample of samples) learner.remember(sample);
    fresh += samples.length;
    return { variant, won };
  });
  for (let learned = 0; !refill && learned < fresh * settings.reuse; learned += BATCH)
    learner.step(settings.rate, pick);
  return { weights: learner.weights.slice(), games };
}
