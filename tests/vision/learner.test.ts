import { readFileSync } from 'node:fs';

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Learner } from '../../src/research/vision/learner';
import { Luck } from '../../src/research/vision/luck';
import { trainReader } from '../../src/research/vision/train-reader';
import { Machine } from '../../src/vision/machine';
import { Network } from '../../src/vision/network';
import { folderWith } from '../support';

it('finds the slopes that nudging each input shows', () => {
  const layers = [
    { channels: 24, size: [4, 4], stride: [2, 2] },
    { channels: 40, size: [3, 3], spread: 2 },
    { channels: 8, size: [1, 3], stride: [1, 3] },
  ];
  const network = new Network(new Machine(4), { width: 6, tallest: 12, channels: 8, layers, endsLinear: true });
  const [learner, luck] = [new Learner(network), new Luck(1)];
  learner.randomise(luck);
  learner.beginBatch();
  const image = Float32Array.from({ length: 9 * 6 * 8 }, () => luck.near(2));
  const total = (input) => network.run(input).reduce((sum, value) => sum + value);
  total(image);
  const slopes = learner.learn((outputs) => outputs.fill(1), true).slice();
  const { rows } = network.layers[0].input;
  for (const pixel of [0, 5, 20, 53]) {
    const nudged = (by) => total(image.with(8 * pixel, image[8 * pixel] + by));
    expect(slopes[rows[pixel] / 4]).toBeCloseTo((nudged(0.002) - nudged(-0.002)) / 0.004, 2);
  }
});

it('goes on from its checkpoint, and writes weights of the shipped size', async () => {
  const folder = folderWith();
  const lines = [];
  for (const steps of [2, 2, 3]) await trainReader({ steps, seed: 1, folder }, (line) => lines.push(line));
  expect(lines.map((line) => line.split(',')[0])).toEqual(['step 2', 'step 3']);
  expect(readFileSync(join(folder, 'weights.bin')).length).toBe(readFileSync('src/vision/weights.bin').length);
});
