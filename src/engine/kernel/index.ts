// The kernel's entry points. It is AssemblyScript, compiled to WebAssembly by src/build/assembly.ts.
import { describe } from './describe';
import { COMMON, describeTable, evaluate, Judge, survey } from './evaluate';
import { FEATURES } from './features';
import { Game } from './game';
import { pileOf, resetPiles } from './intern';
import { END, INPUT, NODES, OFFERS, PARTS, ROW_BYTES, WEIGHTS } from './memory';
import { modePart, prepareHeads, profilePart, ROWS, stagePart, sumRows } from './network';
import { nodeAt, pileIn, setPile } from './node';
import { Offers } from './offers';
import { Outcome } from './search';
import { describeUnseen, takeStock } from './unseen';

export { weightsChanged } from './network';
export { search, settle } from './search';

memory.grow(<i32>(END >> 16) + 1 - memory.size());

const SAMPLE = memory.data(2048 * 2, 16);

export const inputAt = INPUT;
export const weightsAt = WEIGHTS;
export const nodesAt = NODES;
export const offersAt = OFFERS;
export const sampleAt = SAMPLE;
export const featureCount = FEATURES;
export const partCount = PARTS;

let hiddenCards = 0;

export function configure(columns: i32, liftBits: i32, wraps: bool, dealOverEmpty: bool, profile: i32): void {
  Game.columns = columns;
  Game.liftBits = liftBits;
  Game.wraps = wraps;
  Game.dealOverEmpty = dealOverEmpty;
  Game.profile = profile;
}

export function trust(network: f32, handMade: f32): void {
  Judge.network = network;
  Judge.handMade = handMade;
}

/** Reads the root: 13 counts of covered cards by rank, then each column's hidden count, face-up count and cards. */
export function loadTable(stock: i32, budget: i32): void {
  Game.stock = stock;
  Game.rows = (stock + Game.columns - 1) / Game.columns;
  prepareHeads(Game.rows, Game.profile);
  resetPiles(budget);
  const root = nodeAt(0);
  memory.fill(changetype<usize>(root), 0, 24);
  root.parent = -1;
  hiddenCards = 0;
  let at = INPUT + 13;
  takeStock(at);
  for (let column = 0; column < Game.columns; column++) {
    const hidden = <i32>load<u8>(at),
      size = <i32>load<u8>(at, 1);
    const pile = pileOf(hidden, <i32>(stock < Game.columns && column < stock), at + 2, size);
    setPile(root, column, pile);
    root.hash += pile.key;
    hiddenCards += hidden;
    at += size + 2;
  }
  sumRows(describeUnseen(hiddenCards, ROWS), COMMON);
}

export function rootValue(mode: i32): f32 {
  survey(nodeAt(0));
  return evaluate(nodeAt(0), mode);
}

export function offerCount(): i32 {
  return Offers.count;
}

export function bestOffer(): i32 {
  return Offers.best;
}

export function evaluations(): i32 {
  return Judge.evaluations;
}

export function exhausted(): bool {
  return Outcome.exhausted;
}

/** Writes what the trainer learns from, three parts and then the features of a node, and returns their number. */
export function sample(index: i32, mode: i32): i32 {
  const node = nodeAt(index);
  let end = describeUnseen(hiddenCards, ROWS);
  for (let column = 0; column < Game.columns; column++) end = describe(pileIn(node, column), end);
  survey(node);
  end = describeTable(node, mode, end);
  store<u16>(SAMPLE, modePart(mode));
  store<u16>(SAMPLE, stagePart(Game.rows), 2);
  store<u16>(SAMPLE, profilePart(Game.profile), 4);
  let count = 3;
  for (let at = ROWS; at < end; at += 4)
    store<u16>(SAMPLE + (count++ << 1), (load<u32>(at) - <u32>WEIGHTS) / ROW_BYTES);
  return count;
}
