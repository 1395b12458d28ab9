// A long line is a chain of things that had not been possible before: a card that is exposed with a gap still in hand,
// a column that is dug one run deeper. So each such fact is counted over the tables that have been expanded, and a table
// with a rare fact goes first, however many common ones it has. Each column gives one fact of each of three kinds:
// - its exposed card, with the table's gaps and sets;
// - what lies under its top run, with the table's gaps;
// - the whole pile.
import { Setting } from './cards';
import { CARD_FACTS, FACT_BYTES, FACT_SLOTS, FLOOR_FACTS } from './memory';
import { Node, pileIn } from './node';
import { Pile } from './pile';

/** Gaps, and sets collected, count as different up to this many. */
const MOST_COUNTED = 3;
const CARD_CODES = 64;
/** It is no card's code. */
const NOTHING_EXPOSED = CARD_CODES - 1;

// The lanes of `rarestFacts`.
export const PILE_LANE = 0;
export const CARD_LANE = 1;
export const FLOOR_LANE = 2;

export function resetFacts(): void {
  memory.fill(CARD_FACTS, 0, FACT_SLOTS * FACT_BYTES);
  memory.fill(FLOOR_FACTS, 0, FACT_SLOTS * FACT_BYTES);
}

/** Notes where a new pile's facts are counted. */
export function placeFacts(pile: Pile): void {
  pile.cardFact = (pile.size > 0 ? <i32>pile.topCard : NOTHING_EXPOSED) * FACT_BYTES;
  pile.floorFact = pile.floorKey * FACT_BYTES;
}

function cardFactsOf(node: Node): usize {
  const situation = min(<i32>node.gaps, MOST_COUNTED) * (MOST_COUNTED + 1) + min(<i32>node.sets, MOST_COUNTED);
  return CARD_FACTS + situation * CARD_CODES * FACT_BYTES;
}

/** Two facts that share a slot count as one, which only changes the order of the search. */
function floorFactOf(pile: Pile, gaps: i32): usize {
  return FLOOR_FACTS + ((pile.floorFact + gaps * FACT_BYTES) & (FACT_SLOTS * FACT_BYTES - 1));
}

function countOnce(fact: usize): void {
  store<i32>(fact, load<i32>(fact) + 1);
}

export function countFacts(node: Node): void {
  const cardFacts = cardFactsOf(node);
  const gaps = <i32>node.gaps;
  for (let column = 0, columns = Setting.columns; column < columns; column++) {
    const pile = pileIn(node, column);
    countOnce(cardFacts + pile.cardFact);
    countOnce(floorFactOf(pile, gaps));
    pile.expansions++;
  }
}

/** For each kind of fact, how many expanded tables had this table's rarest. */
export function rarestFacts(node: Node): v128 {
  const cardFacts = cardFactsOf(node);
  const gaps = <i32>node.gaps;
  let rarest = i32x4.splat(i32.MAX_VALUE);
  for (let column = 0, columns = Setting.columns; column < columns; column++) {
    const pile = pileIn(node, column);
    let counts = v128.load_zero<i32>(changetype<usize>(pile), offsetof<Pile>('expansions'));
    counts = v128.load_lane<i32>(cardFacts + pile.cardFact, counts, <u8>CARD_LANE);
    counts = v128.load_lane<i32>(floorFactOf(pile, gaps), counts, <u8>FLOOR_LANE);
    rarest = i32x4.min_s(rarest, counts);
  }
  return rarest;
}
