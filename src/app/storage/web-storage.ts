import * as v from 'valibot';

type Area = 'localStorage' | 'sessionStorage';

/** A browser whose storage is blocked or full throws, and the work is then left undone. */
export function inStorage<T>(area: Area, work: (storage: Storage) => T): T | undefined {
  try {
    return work(globalThis[area]);
  } catch {
    return undefined;
  }
}

export function readJson<T>(area: Area, key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const text = inStorage(area, (storage) => storage.getItem(key));
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return read.success ? read.output : undefined;
}
