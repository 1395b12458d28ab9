// The kernel's entry points. It is AssemblyScript, which the build compiles to WebAssembly: see docs/kernel.md.
import { LONGEST_SAMPLE, SAMPLE_PARTS } from '../network/shape';
import { Setting } from './cards';
import { evaluate, Evaluator } from './evaluate';
import { featureListedAt, LIST, listEnd, startList } from './feature-list';
import { resetFirstLayer } from './first-layer';
import { cardsIn, FIRST_RECORD, hiddenIn, nextRecord, sizeIn } from './input';
import { modePart, prepareUpperLayers, stagePart, VARIANT_PART } from './layers';
import { ADDRESS_BYTES, END, INPUT, OFFERS, PAGE_BYTES, WEIGHTS } from './memory';
import { emptyRoot, Node, nodeAt, pileIn, ROOT, setPile } from './node';
import { Offers } from './offers';
import { describePile } from './pile-features';
import { pileOf, resetPiles } from './pile-store';
import { describeTable } from './table-features';
import { countUnseen, describeUnseen } from './unseen';

export { weightsChanged } from './layers';
export { exhausted, search, valueBeforeTurn } from './search';

memory.grow(<i32>(END / PAGE_BYTES) + 1 - memory.size());

const SAMPLE_ENTRY_BYTES = 2;
const SAMPLE = memory.data(LONGEST_SAMPLE * SAMPLE_ENTRY_BYTES, 16);

export const inputAt = INPUT;
export const weightsAt = WEIGHTS;
export const offersAt = OFFERS;
export const sampleAt = SAMPLE;

export function setRules(columns: i32, liftBits: i32, wraps: bool, dealOverEmpty: bool): void {
  Setting.columns = columns;
  Setting.liftBits = liftBits;
  Setting.wraps = wraps;
  Setting.dealOverEmpty = dealOverEmpty;
}

export function setScoring(usesNetwork: bool, plainShare: f32): void {
  Evaluator.usesNetwork = usesNetwork;
  Evaluator.plainShare = plainShare;
}

/** Makes the root from the input. The budget only sizes the store of piles. */
export function loadTable(stock: i32, budget: i32): void {
  Setting.stock = stock;
  Setting.rows = (stock + Setting.columns - 1) / Setting.columns;
  prepareUpperLayers(Setting.rows);
  resetPiles(budget);
  countUnseen();
  const root = emptyRoot();
  let record = FIRST_RECORD;
  for (let column = 0; column < Setting.columns; column++) {
    const lastRow = i32(stock < Setting.columns && column < stock);
    const pile = pileOf(hiddenIn(record), lastRow, cardsIn(record), sizeIn(record));
    setPile(root, column, pile);
    record = nextRecord(record);
  }
  startList();
  describeUnseen();
  resetFirstLayer();
}

export function rootValue(mode: i32): f32 {
  return evaluate(nodeAt(ROOT), mode);
}

export function offerCount(): i32 {
  return Offers.count;
}

export function bestOffer(): i32 {
  return Offers.best;
}

export function evaluations(): i32 {
  return Evaluator.count;
}

export function parentOf(index: i32): i32 {
  return nodeAt(index).parent;
}

/** The address of the four bytes of the run move that made a node. */
export function runMoveAt(index: i32): usize {
  return changetype<usize>(nodeAt(index)) + offsetof<Node>('from');
}

function setSampleEntry(index: i32, entry: i32): void {
  store<u16>(SAMPLE + index * SAMPLE_ENTRY_BYTES, entry);
}

/** Writes a node as the trainer reads it, and returns the number of entries. */
export function writeSample(index: i32, mode: i32): i32 {
  const node = nodeAt(index);
  startList();
  describeUnseen();
  for (let column = 0; column < Setting.columns; column++) describePile(pileIn(node, column));
  const end = describeTable(listEnd(), node, mode);
  setSampleEntry(0, modePart(mode));
  setSampleEntry(1, stagePart(Setting.rows));
  setSampleEntry(2, VARIANT_PART);
  let entries = SAMPLE_PARTS;
  for (let at = LIST; at < end; at += ADDRESS_BYTES) {
    setSampleEntry(entries, featureListedAt(at));
    entries++;
  }
  return entries;
}
