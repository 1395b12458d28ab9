// The table that the Searcher has written: how many cards of each rank are unseen, and then a record for each column.
// A record is its number of face-down cards, its number of face-up cards, and the codes of those.
import { RANKS } from '../network/features';
import { INPUT } from './memory';

export const FIRST_RECORD: usize = INPUT + RANKS;

export function unseenOf(rank: i32): i32 {
  return load<u8>(INPUT + rank);
}

export function hiddenIn(record: usize): i32 {
  return load<u8>(record);
}

export function sizeIn(record: usize): i32 {
  return load<u8>(record, 1);
}

export function cardsIn(record: usize): usize {
  return record + 2;
}

export function nextRecord(record: usize): usize {
  return cardsIn(record) + sizeIn(record);
}
