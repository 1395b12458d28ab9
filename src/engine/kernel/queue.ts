// The nodes that wait to be expanded: a binary heap, with the highest priority first and its root at index 1.
// An entry is one 64-bit word. The priority is its high half, and its low half puts the older of two equals first.
import { QUEUE, QUEUE_ENTRY_BYTES } from './memory';

const PRIORITY_SCALE: f32 = 65536;

let size = 0;

export function resetQueue(): void {
  size = 0;
}

export function queueIsEmpty(): bool {
  return size == 0;
}

function entryAt(index: i32): i64 {
  return load<i64>(QUEUE + index * QUEUE_ENTRY_BYTES);
}

function setEntry(index: i32, entry: i64): void {
  store<i64>(QUEUE + index * QUEUE_ENTRY_BYTES, entry);
}

export function enqueue(node: i32, priority: f32): void {
  const entry = ((<i64>(<i32>(priority * PRIORITY_SCALE))) << 32) | (<i64>(i32.MAX_VALUE - node));
  size++;
  let index = size;
  while (index > 1 && entryAt(index >> 1) < entry) {
    setEntry(index, entryAt(index >> 1));
    index >>= 1;
  }
  setEntry(index, entry);
}

export function topPriority(): f32 {
  return <f32>(<i32>(entryAt(1) >> 32)) / PRIORITY_SCALE;
}

export function dequeue(): i32 {
  const first = entryAt(1);
  const last = entryAt(size);
  size--;
  let index = 1;
  for (let child = 2; child <= size; child = index << 1) {
    child += i32(child < size && entryAt(child + 1) > entryAt(child));
    if (entryAt(child) <= last) break;
    setEntry(index, entryAt(child));
    index = child;
  }
  setEntry(index, last);
  return i32.MAX_VALUE - <i32>first;
}
