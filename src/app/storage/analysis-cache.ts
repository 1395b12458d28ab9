// What the engine has worked out, kept in a database of its own. All of it can be worked out again, so a failure to read
// or write is no fault, and the oldest records make room for new ones.
import type { JudgedStretch } from '../../analysis/judged-stretch';
import type { Analysis } from '../../analysis/types';
import { connectionTo } from './connection';

/** The game last analysed from some start: its moves, and its stretches, of which those not judged yet are undefined. */
export interface JudgedSoFar {
  readonly moves: readonly string[];
  readonly keys: readonly string[];
  readonly stretches: (JudgedStretch | undefined)[];
}

interface Cached {
  /** Whole analyses, by level and game. */
  analyses: Analysis;
  /** By level and start, so that a game that has grown, or whose analysis was stopped, is not begun again. */
  stretches: JudgedSoFar;
}

type StoreName = keyof Cached;

const MOST_RECORDS: Record<StoreName, number> = { analyses: 400, stretches: 20 };

const inTransaction = connectionTo('spinneret-analyses', (fresh) => {
  for (const store of Object.keys(MOST_RECORDS)) fresh.createObjectStore(store).createIndex('saved', 'saved');
});

/** What is stored under this key, unless another engine made it. */
export async function recall<S extends StoreName>(
  store: S,
  key: string,
  engine: string,
): Promise<Cached[S] | undefined> {
  const record = await inTransaction(store, 'readonly', (records) => records.get(key)).catch(() => undefined);
  return record?.engine === engine ? record.value : undefined;
}

export async function remember<S extends StoreName>(
  store: S,
  key: string,
  engine: string,
  value: Cached[S],
): Promise<void> {
  await inTransaction(store, 'readwrite', async (records) => {
    await records.put({ engine, saved: Date.now(), value }, key);
    const excess = (await records.count()) - MOST_RECORDS[store];
    if (excess <= 0) return;
    for (const oldest of await records.index('saved').getAllKeys(null, excess)) await records.delete(oldest);
  }).catch(() => undefined);
}
