// The nodes that wait to be expanded. Nodes are put back so often that a heap would be slow. So priorities are sorted
// into buckets, each bucket is a list with the oldest node first, and a bit for each bucket says whether it holds any.
import { BUCKET_BITS, BUCKET_BYTES, BUCKET_COUNT, BUCKETS, LINK_BYTES, LINKS } from './memory';

const BUCKETS_PER_LOG_ODDS: f32 = 256;
/** A lower priority counts as this one. */
const LOWEST_PRIORITY: f32 = -16;
const BITS_PER_WORD = 64;
const WORD_BYTES = 8;

@unmanaged
class Bucket {
  first: i32;
  last: i32;
}

let size = 0;
/** The highest bucket that holds a node, or 0 if none does. */
let top = 0;

export function resetQueue(): void {
  size = 0;
  top = 0;
  memory.fill(BUCKET_BITS, 0, (BUCKET_COUNT / BITS_PER_WORD) * WORD_BYTES);
}

export function queueIsEmpty(): bool {
  return size == 0;
}

function bucketAt(bucket: i32): Bucket {
  return changetype<Bucket>(BUCKETS + bucket * BUCKET_BYTES);
}

/** The address of the word that holds a bucket's bit. */
function wordOf(bucket: i32): usize {
  return BUCKET_BITS + (<u32>bucket / BITS_PER_WORD) * WORD_BYTES;
}

/** A shift counts only the low six bits of the bucket. */
function bitOf(bucket: i32): u64 {
  return (<u64>1) << (<u64>bucket);
}

export function enqueue(node: i32, priority: f32): void {
  const bucket = min(max(<i32>((priority - LOWEST_PRIORITY) * BUCKETS_PER_LOG_ODDS), 0), BUCKET_COUNT - 1);
  const bits = load<u64>(wordOf(bucket));
  // Whether the bucket is empty cannot be predicted, so a branch would be slow.
  const link = LINKS + bucketAt(bucket).last * LINK_BYTES;
  store<i32>(select<usize>(link, changetype<usize>(bucketAt(bucket)), (bits & bitOf(bucket)) != 0), node);
  bucketAt(bucket).last = node;
  store<u64>(wordOf(bucket), bits | bitOf(bucket));
  top = max(top, bucket);
  size++;
}

/** Would a node of this priority wait behind others? */
export function isBelowTop(priority: f32): bool {
  return top > 0 && (priority - LOWEST_PRIORITY) * BUCKETS_PER_LOG_ODDS < <f32>top;
}

function closeTopBucket(): void {
  let word = wordOf(top);
  store<u64>(word, load<u64>(word) & ~bitOf(top));
  top = 0;
  if (size == 0) return;
  while (load<u64>(word) == 0) word -= WORD_BYTES;
  const lastOfWord = (<i32>((word - BUCKET_BITS) / WORD_BYTES) + 1) * BITS_PER_WORD - 1;
  top = lastOfWord - <i32>clz(load<u64>(word));
}

export function dequeue(): i32 {
  const bucket = bucketAt(top);
  const node = bucket.first;
  size--;
  if (node == bucket.last) closeTopBucket();
  else bucket.first = load<i32>(LINKS + node * LINK_BYTES);
  return node;
}
