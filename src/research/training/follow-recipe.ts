// Follows a recipe. In each round every thread plays and learns by itself, and then their weights are averaged.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { twister } from '../../base/random';
import { readNetwork, writeNetwork } from '../../engine/network/file';
import { writeSafely } from '../../jobs/node/safe-write';
import { Threads } from '../../jobs/node/threads';
import type { VariantId } from '../../rules/variant';
import { inheritedWeights, quantise, randomWeights } from './float-weights';
import { type Recipe, settingsAfter, variantsOf } from './recipes';
import { type RoundResult, trainRound } from './round.job';

export interface TrainingRun {
  readonly recipe: Recipe;
  readonly folder: string;
  /** It stops when this many games of the recipe have been played. */
  readonly games: number;
  readonly seed: number;
  readonly threads: number;
  /** With no checkpoint, it starts from this network's file, as if after so many games. */
  readonly start?: { readonly file: string; readonly games: number };
}

interface Checkpoint {
  games: number;
  readonly weights: Float32Array;
  /** A running average of the weights, which is what gets stored as the network. */
  readonly average: Float32Array;
}

/** Games that each thread plays in a round. */
const ROUND_GAMES = 50;
/** Trained weights would be spoiled by learning from a near-empty buffer, so this many rounds only play. */
const FILLING_ROUNDS = 10;
const GAMES_PER_CHECKPOINT = 2000;

function openCheckpoint(file: string, { recipe, start, seed }: TrainingRun): Checkpoint {
  if (existsSync(file)) return deserialize(readFileSync(file)) as Checkpoint;
  const variants = variantsOf(recipe);
  const weights = start
    ? inheritedWeights(readNetwork(readFileSync(start.file)), variants)
    : randomWeights(variants.length, twister(BigInt(seed)));
  return { games: start?.games ?? 0, weights, average: weights.slice() };
}

function absorb(checkpoint: Checkpoint, results: readonly RoundResult[], averagedGames: number): void {
  const { weights, average } = checkpoint;
  const games = results.length * ROUND_GAMES;
  const pull = Math.min(1, games / averagedGames);
  checkpoint.games += games;
  weights.fill(0);
  for (const result of results)
    for (let at = 0; at < weights.length; at++) weights[at] += result.weights[at] / results.length;
  for (let at = 0; at < weights.length; at++) average[at] += pull * (weights[at] - average[at]);
}

function winRates(outcomes: RoundResult['outcomes']): string {
  const rateIn = (variant: VariantId): string => {
    const games = outcomes.filter((game) => game.variant === variant);
    return `${variant} ${((100 * games.filter(({ won }) => won).length) / games.length).toFixed(1)}%`;
  };
  return [...new Set(outcomes.map(({ variant }) => variant))].sort().map(rateIn).join(', ');
}

/** Packs numbers below 2³² into one seed, so that no two rounds or threads play the same shuffles. */
const seedFrom = (...parts: number[]): bigint => parts.reduce((seed, part) => (seed << 32n) + BigInt(part), 0n);

/** Leaves `checkpoint` and `network.bin` in the folder as it goes, and resumes from the first. */
export async function train(run: TrainingRun, report: (line: string) => void): Promise<void> {
  const checkpointFile = join(run.folder, 'checkpoint');
  const checkpoint = openCheckpoint(checkpointFile, run);
  const variants = variantsOf(run.recipe);
  // Each thread has its own replay buffer, so each is a pool of one.
  const threads = Array.from({ length: run.threads }, () => new Threads(1));

  /** `filling` counts the rounds that only play, from 1. It is 0 for a round that learns. */
  const playRound = (filling: number): Promise<RoundResult[]> => {
    const settings = settingsAfter(run.recipe, checkpoint.games);
    const round = { games: ROUND_GAMES, settings, variants, weights: checkpoint.weights, onlyPlay: filling > 0 };
    const seedFor = (thread: number): bigint => seedFrom(run.seed, checkpoint.games, filling, thread);
    return Promise.all(threads.map((thread, at) => thread.poolFor(trainRound).run({ ...round, seed: seedFor(at) })));
  };

  try {
    const isTrained = run.start !== undefined || checkpoint.games > 0;
    if (isTrained && checkpoint.games < run.games)
      for (let filling = 1; filling <= FILLING_ROUNDS; filling++) await playRound(filling);
    while (checkpoint.games < run.games) {
      const outcomes: RoundResult['outcomes'] = [];
      const due = Math.min(checkpoint.games + GAMES_PER_CHECKPOINT, run.games);
      while (checkpoint.games < due) {
        const results = await playRound(0);
        absorb(checkpoint, results, settingsAfter(run.recipe, checkpoint.games).averagedGames);
        outcomes.push(...results.flatMap((result) => result.outcomes));
      }
      writeSafely(checkpointFile, serialize(checkpoint));
      writeSafely(join(run.folder, 'network.bin'), writeNetwork({ variants, weights: quantise(checkpoint.average) }));
      const { user, system } = process.cpuUsage();
      report(`${checkpoint.games} games, ${Math.round((user + system) / 1e6)} s of CPU: ${winRates(outcomes)}`);
    }
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
}
