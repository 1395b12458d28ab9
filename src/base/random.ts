/** Returns a whole number from 0 to `bound` − 1. */
export type Random = (bound: number) => number;

/** The linear generator behind PySolFC's short and `ms` deal numbers. */
export function linear(seed: bigint): Random {
  let state = Number(seed & 0xffffffffn);
  // Larger seeds use other bits of the state, so that they do not repeat the deals of smaller ones.
  const widen = (high: number): number => {
    if (seed < 2n ** 31n) return high & 0x7fff;
    return seed < 2n ** 32n ? high | 0x8000 : high + 1;
  };
  return (bound) => {
    state = (Math.imul(214013, state) + 2531011) >>> 0;
    return widen(state >>> 16) % bound;
  };
}

const WORDS = 624;

/** The generator's own way of seeding from an array of 32-bit words. Its constants are those of its definition. */
function twisterState(seed: bigint): Uint32Array {
  const key: number[] = [];
  for (let rest = seed; rest > 0n || key.length === 0; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const state = new Uint32Array(WORDS);
  const spread = (index: number, factor: number): number => Math.imul(state[index] ^ (state[index] >>> 30), factor);
  state[0] = 19650218;
  for (let i = 1; i < WORDS; i++) state[i] = spread(i - 1, 1812433253) + i;
  let at = 1;
  const stir = (factor: number, add: number): void => {
    state[at] = (state[at] ^ spread(at - 1, factor)) + add;
    at++;
    if (at < WORDS) return;
    state[0] = state[WORDS - 1];
    at = 1;
  };
  for (let n = 0; n < Math.max(WORDS, key.length); n++) stir(1664525, key[n % key.length] + (n % key.length));
  for (let n = 1; n < WORDS; n++) stir(1566083941, -at);
  state[0] = 0x80000000;
  return state;
}

/** MT19937, seeded and scaled as Python does it, which PySolFC's long deal numbers rely on. */
export function twister(seed: bigint): Random {
  const state = twisterState(seed);
  let at = 0;
  const next = (): number => {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % WORDS] & 0x7fffffff);
    let word = state[(at + 397) % WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = word;
    at = (at + 1) % WORDS;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
  return (bound) => {
    // Two words make one fraction of 53 bits.
    const high = next() >>> 5;
    const low = next() >>> 6;
    return Math.floor(((high * 2 ** 26 + low) / 2 ** 53) * bound);
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let index = result.length - 1; index > 0; index--) {
    const other = random(index + 1);
    [result[index], result[other]] = [result[other], result[index]];
  }
  return result;
}
