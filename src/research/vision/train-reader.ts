// Teaches the picture reader's networks on tables that are drawn as it goes.
import { existsSync, readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { sum } from '../../base/numbers';
import { writeSafely } from '../../jobs/node/safe-write';
import { makeCard, rankOf, SET_SIZE, suitOf, SUITS } from '../../rules/card';
import { Machine } from '../../vision/machine';
import * as nets from '../../vision/networks';
import { type Artwork, loadArtwork } from './artwork';
import { Learner } from './learner';
import { Luck } from './luck';
import { drawScreenshot, type Pile, type Screenshot } from './screenshot';

const STRIPS_A_STEP = 128;
const COLUMNS_A_STEP = 20;
/** Each step draws two pictures, and takes its samples from this many of the latest. */
const PICTURES_KEPT = 240;
const PEAK_RATE = 0.003;
const WARM_STEPS = 40;
/** The rate falls to nothing over this last share of the steps. */
const COOLING = 0.6;
const STEPS_A_CHECKPOINT = 100;

type Learners = Record<keyof nets.Networks, Learner>;

/** Ranks are drawn alone, so that all a network knows of a card is what it sees. */
function randomPicture(luck: Luck, art: Artwork): Promise<Screenshot> {
  const pile = (): Pile => [
    ...new Array<undefined>(luck.chance(0.25) ? 0 : luck.whole(7)).fill(undefined),
    ...Array.from({ length: 1 + luck.whole(luck.pick([3, 12, 18])) }, () =>
      makeCard(1 + luck.whole(SET_SIZE), luck.pick(SUITS)),
    ),
  ];
  return drawScreenshot(luck, art, [pile(), luck.chance(0.4) ? [] : pile(), pile(), pile()]);
}

/** Writes the slopes of the cross-entropy between some odds and the true chances, and returns it. */
function crossEntropy(odds: Float32Array, slopes: Float32Array, from: number, truth: ArrayLike<number>): number {
  let loss = 0;
  for (const [at, chance] of nets.chancesOf(odds, from, truth.length).entries()) {
    slopes[from + at] = chance - truth[at];
    if (truth[at] > 0) loss -= truth[at] * Math.log((chance + 1e-9) / truth[at]);
  }
  return loss;
}

const certain = (which: number, count: number): number[] => new Array<number>(count).fill(0).fill(1, which, which + 1);

/** The box is as far off as the edge network may leave it. Returns the losses on rank, suit and side. */
function learnStrip(networks: nets.Networks, learners: Learners, luck: Luck, shot: Screenshot): number[] {
  const all = shot.columns.flatMap(({ cards }) => cards);
  const { card, x, y, width, height } = luck.pick(luck.chance(0.5) ? all : all.filter((one) => one.card));
  const [left, right, top, foot] = [0.05, 0.05, 0.035, 0.025].map((reach) => luck.near(reach) * width);
  const box = { x: x + left, y: y + top, width: width - left + right, height: height - top + foot };
  const { odds, places } = nets.nameOdds(networks, nets.stripImage(shot.pixels, box));
  const errors = new Float32Array(odds.length);
  const losses = [
    card ? crossEntropy(odds, errors, 0, certain(rankOf(card) - 1, SET_SIZE)) : 0,
    card ? crossEntropy(odds, errors, SET_SIZE, certain(SUITS.indexOf(suitOf(card)), SUITS.length)) : 0,
    crossEntropy(odds, errors, nets.SIDE_ODDS, certain(card ? 1 : 0, 2)),
  ];
  // Most strips are soon read well, and teach little. A few of those stand for all, which halves the work.
  const share = Math.min(1, 0.03 + 2.5 * sum(losses));
  if (!luck.chance(share)) return losses;
  const featureSlopes = learners.names.learn((slopes) => slopes.set(errors.map((error) => error / share)), true);
  learners.strip.learn((slopes) => {
    for (const [feature, place] of places.entries()) slopes[place] = featureSlopes[feature];
  });
  return losses;
}

function learnColumn(networks: nets.Networks, learners: Learners, luck: Luck, shot: Screenshot): number {
  const { cardWidth, pixels } = shot;
  // Where columns lie far apart, the cloth between two must not pass for one.
  const gap = shot.columns[1].x - shot.columns[0].x - cardWidth;
  const isBetween = gap > 0.45 * cardWidth && luck.chance(0.3);
  const column = isBetween ? { x: shot.columns[0].x + cardWidth, cards: [] } : luck.pick(shot.columns);
  const reach = luck.pick([0.04, 0.04, 0.15]) * cardWidth;
  const [left, right] = [luck.near(reach), luck.near(reach)];
  const width = (isBetween ? gap : cardWidth) - left + right;
  const height = 3 * width;
  const foot = Math.max(0, ...(isBetween ? shot.columns[0] : column).cards.map((card) => card.y + card.height));
  const y = Math.max(luck.between(-1.5 * width, foot - 1.8 * width), luck.between(-0.5, 0.1) * width);
  const odds = networks.edges.run(nets.columnImage(pixels, { x: column.x + left, y, width, height }));
  const rows = odds.length / nets.EDGE_KINDS;
  const rowOf = (level: number): number => ((level - y) / width) * nets.COLUMN_ROWS;
  const truths = Array.from({ length: rows }, () => certain(nets.NOTHING, nets.EDGE_KINDS));
  const mark = (level: number, kind: number): void => {
    for (const row of [Math.floor(rowOf(level)), Math.floor(rowOf(level)) + 1].filter((at) => truths[at])) {
      truths[row][kind] = 1 - Math.abs(row - rowOf(level));
      truths[row][nets.NOTHING] -= truths[row][kind];
    }
  };
  for (const card of column.cards) {
    mark(card.y, card.card ? nets.FACE : nets.BACK);
    if (card.isLast) mark(card.y + card.height, nets.FOOT);
  }
  let loss = 0;
  learners.edges.learn((slopes) => {
    for (const [row, truth] of truths.entries()) loss += crossEntropy(odds, slopes, row * nets.EDGE_KINDS, truth);
  });
  return loss;
}

export interface ReaderRun {
  readonly steps: number;
  readonly seed: number;
  /** For the checkpoint and `weights.bin`. */
  readonly folder: string;
}

/** A checkpoint is the count of steps, then every parameter. The optimisers' memories are short, and are not kept. */
export async function trainReader({ steps, seed, folder }: ReaderRun, log: (line: string) => void): Promise<void> {
  const networks = nets.blankNetworks(new Machine(32));
  const { edges, strip, names } = networks;
  const learners = { edges: new Learner(edges), strip: new Learner(strip), names: new Learner(names) };
  const parameters = nets.parametersOf(networks);
  const checkpoint = `${folder}/checkpoint.bin`;
  const saved = existsSync(checkpoint) ? new Float32Array(new Uint8Array(readFileSync(checkpoint)).buffer) : undefined;
  const first = saved?.[0] ?? 0;
  const luck = new Luck(seed * 2 ** 32 + first);
  for (const learner of Object.values(learners)) learner.randomise(luck);
  let read = 1;
  for (const values of parameters) {
    if (saved) values.set(saved.subarray(read, read + values.length));
    read += values.length;
  }

  const art = await loadArtwork();
  const shots: Screenshot[] = [];
  while (shots.length < Math.min(steps, PICTURES_KEPT / 3)) shots.push(await randomPicture(luck, art));
  let losses = { rank: 0, suit: 0, side: 0, edges: 0 };
  for (let step = first + 1; step <= steps; step++) {
    shots.unshift(await randomPicture(luck, art), await randomPicture(luck, art));
    shots.splice(PICTURES_KEPT);
    // A canvas's memory is only freed between turns of the event loop.
    await setImmediate();
    for (const learner of Object.values(learners)) learner.beginBatch();
    for (let sample = 0; sample < STRIPS_A_STEP; sample++) {
      const [rank, suit, side] = learnStrip(networks, learners, luck, luck.pick(shots));
      losses.rank += rank / STRIPS_A_STEP;
      losses.suit += suit / STRIPS_A_STEP;
      losses.side += side / STRIPS_A_STEP;
    }
    for (let sample = 0; sample < COLUMNS_A_STEP; sample++)
      losses.edges += learnColumn(networks, learners, luck, luck.pick(shots)) / COLUMNS_A_STEP;
    const rate = PEAK_RATE * Math.min(1, (step - first) / WARM_STEPS, (1 - step / steps) / COOLING);
    for (const learner of Object.values(learners)) learner.step(rate);

    if (step % STEPS_A_CHECKPOINT > 0 && step < steps) continue;
    const all = parameters.flatMap((values) => [...values]);
    writeSafely(checkpoint, Float32Array.from([step, ...all]));
    writeSafely(
      `${folder}/weights.bin`,
      Int16Array.from(all, (value) => Math.round(value * nets.WEIGHT_SCALE)),
    );
    const means = Object.entries(losses).map(([name, loss]) => `${name} ${(loss / STEPS_A_CHECKPOINT).toFixed(3)}`);
    log(`step ${step}, ${Math.round(process.cpuUsage().user / 1e6)} s of work: losses ${means.join(', ')}`);
    losses = { rank: 0, suit: 0, side: 0, edges: 0 };
  }
}
