import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Searcher, WEIGHT_SCALE } from '../../engine/searcher';
import { packWeights, unpackWeights } from '../../engine/weights';
import { twister } from '../../base/random';
import type { VariantId } from '../../rules/variant';
import { writeSafely } from '../../jobs/node/safe-write';
import { Threads } from '../../jobs/node/threads';
import { ROUND_GAMES, settingsAfter } from './schedule';
import { firstWeights, quantise } from './weights';
import { trainRound } from './round.job';

export interface Training {
  readonly folder: string;
  readonly games: number;
  readonly seed: number;
  readonly threads: number;
  /** With no checkpoint, go on from these stored weights, as if after `after` games. */
  readonly from?: string;
  readonly after: number;
}

interface Checkpoint {
  games: number;
  weights: Float32Array;
  /** A running average of the weights, which plays better than they do, and is what gets stored. */
  average: Float32Array;
}

const REFILL_ROUNDS = 20;
const GAMES_PER_REPORT = 5000;

function open(file: string, { from, after, seed }: Training): Checkpoint {
  if (existsSync(file)) return deserialize(readFileSync(file)) as Checkpoint;
  const weights = from
    ? Float32Array.from(unpackWeights(readFileSync(from)), (stored) => stored / WEIGHT_SCALE)
    : firstWeights(new Searcher(), twister(BigInt(seed)));
  return { games: from ? after : 0, weights, average: weights.slice() };
}

function absorb(checkpoint: Checkpoint, results: Float32Array[]): void {
  const { weights, average } = checkpoint;
  const games = results.length * ROUND_GAMES;
  checkpoint.games += games;
  const pull = Math.min(1, games / Math.min(20_000, checkpoint.games / 20));
  weights.fill(0);
  for (const result of results) for (let at = 0; at < weights.length; at++) weights[at] += result[at] / results.length;
  for (let at = 0; at < weights.length; at++) average[at] += pull * (weights[at] - average[at]);
}

function summary(played: { variant: VariantId; won: boolean }[]): string {
  const variants = [...new Set(played.map((game) => game.variant))].sort();
  const rate = (variant: VariantId): string => {
    const games = played.filter((game) => game.variant === variant);
    return `${variant} ${((100 * games.filter((game) => game.won).length) / games.length).toFixed(1)}%`;
  };
  return variants.map(rate).join(', ');
}

/** Trains until `games` have been played in all, leaving `checkpoint` and `weights.bin` in the folder as it goes. */
export async function train(training: Training, report: (line: string) => void): Promise<void> {
  const file = join(training.folder, 'checkpoint');
  const checkpoint = open(file, training);
  // Each thread has its own replay buffer, so each is a pool of one.
  const threads = Array.from({ length: training.threads }, () => new Threads(1));
  try {
    let played: { variant: VariantId; won: boolean }[] = [];
    for (let refills = checkpoint.games > 0 ? REFILL_ROUNDS : 0; checkpoint.games < training.games; refills--) {
      const round = { settings: settingsAfter(checkpoint.games), weights: checkpoint.weights, refill: refills > 0 };
      const seed =
        (BigInt(training.seed) << 64n) + (BigInt(checkpoint.games) << 24n) + BigInt(Math.max(0, refills) << 16);
      const results = await Promise.all(
        threads.map((thread, at) => thread.crewFor(trainRound).run({ ...round, seed: seed + BigInt(at) })),
      );
      if (round.refill) continue;
      absorb(
        checkpoint,
        results.map((result) => result.weights),
      );
      played.push(...results.flatMap((result) => result.games));
      if (played.length < GAMES_PER_REPORT && checkpoint.games < training.games) continue;
      writeSafely(file, serialize(checkpoint));
      writeSafely(join(training.folder, 'weights.bin'), packWeights(quantise(checkpoint.average)));
      report(`${checkpoint.games} games, ${Math.round(process.uptime())} s: ${summary(played)}`);
      played = [];
    }
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
}
