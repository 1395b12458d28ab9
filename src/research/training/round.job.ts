import { twister } from '../../base/random';
import { weightsWith } from '../../engine/network/network';
import { Searcher } from '../../engine/search/searcher';
import { rulesOf, type VariantId } from '../../rules/variant';
import { quantise } from './float-weights';
import { entriesInPlace, Learner, SAMPLES_PER_STEP } from './learner';
import type { RoundSettings } from './recipes';
import { selfPlay } from './selfplay';

export interface Round {
  readonly seed: bigint;
  readonly games: number;
  readonly settings: RoundSettings;
  readonly variants: readonly VariantId[];
  readonly weights: Float32Array;
  /** Only play, to fill the replay buffer before learning starts. */
  readonly onlyPlay: boolean;
}

export interface RoundResult {
  readonly weights: Float32Array;
  /** The games that started from the deal. */
  readonly outcomes: { variant: VariantId; won: boolean }[];
}

// A thread serves one run, and keeps its replay buffer from round to round.
let learner: Learner | undefined;
let searcher: Searcher | undefined;
let weightsByVariant: Record<string, Int16Array> = {};

/** One thread's share of a round: it plays with the weights given, and then learns from its own replay buffer. */
export function trainRound({ seed, games, settings, variants, weights, onlyPlay }: Round): RoundResult {
  const network = { variants, weights: quantise(weights) };
  weightsByVariant = Object.fromEntries(variants.map((variant) => [variant, weightsWith(network, [variant])]));
  searcher ??= new Searcher(({ variant }) => weightsByVariant[variant]);
  learner ??= new Learner(variants.length);
  learner.weights.set(weights);

  const pick = twister(seed);
  const weighted = variants.flatMap((variant) => new Array<VariantId>(settings.mix[variant] ?? 0).fill(variant));
  const outcomes: RoundResult['outcomes'] = [];
  let newSamples = 0;
  for (let game = 0; game < games; game++) {
    const variant = weighted[pick(weighted.length)];
    const { won, startedUntidy, samples } = selfPlay(searcher, rulesOf(variant), settings, pick);
    const place = variants.indexOf(variant);
    for (const { entries, target } of samples) learner.remember({ entries: entriesInPlace(entries, place), target });
    newSamples += samples.length;
    if (!startedUntidy) outcomes.push({ variant, won });
  }

  const steps = onlyPlay ? 0 : Math.ceil((newSamples * settings.reuse) / SAMPLES_PER_STEP);
  for (let step = 0; step < steps; step++) learner.step(settings.rate, pick);
  return { weights: learner.weights.slice(), outcomes };
}
