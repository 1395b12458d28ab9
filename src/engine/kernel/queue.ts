// A binary heap of nodes. Priority and node share one 64-bit word, and of two equals the older node comes first.
import { QUEUE } from './memory';

let size = 0;

export function resetQueue(): void {
  size = 0;
}

export function queueIsEmpty(): bool {
  return size == 0;
}

function entryAt(index: i32): i64 {
  return load<i64>(QUEUE + (index << 3));
}

export function enqueue(node: i32, priority: f32): void {
  const entry = ((<i64>(<i32>(priority * 65536))) << 32) | (<i64>(0x7fffffff - node));
  let index = ++size;
  for (; index > 1 && entryAt(index >> 1) < entry; index >>= 1) store<i64>(QUEUE + (index << 3), entryAt(index >> 1));
  store<i64>(QUEUE + (index << 3), entry);
}

export function dequeue(): i32 {
  const first = entryAt(1);
  const last = entryAt(size--);
  let index = 1;
  for (let child = 2; child <= size; child = index << 1) {
    child += <i32>(child < size && entryAt(child + 1) > entryAt(child));
    if (entryAt(child) <= last) break;
    store<i64>(QUEUE + (index << 3), entryAt(child));
    index = child;
  }
  store<i64>(QUEUE + (index << 3), last);
  return 0x7fffffff - <i32>first;
}
