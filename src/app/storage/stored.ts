import { useEventListener, watchIgnorable } from '@vueuse/core';
import * as v from 'valibot';
import { type Ref, ref } from 'vue';
import { useNotices } from '../ui/notices';
import { askToKeepStorage } from './persistence';
import { useUnsaved } from './unsaved';
import { inStorage } from './web-storage';

const FORMAT = 1;
const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT) }));

/** The records that hold a player's work, as opposed to a choice or a draft. */
const WORTH_KEEPING = ['progress', 'followed'];

/**
 * A small record, which in localStorage is kept in step across tabs. Fields that it lacks are taken from `defaults`, and the
 * whole must then pass `schema`. One that cannot be read is set aside, never overwritten.
 */
export function stored<T extends object>(
  name: string,
  defaults: () => T,
  schema: v.GenericSchema<unknown, T>,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Ref<T> {
  const key = `spinneret.${name}`;
  const notices = useNotices();
  const { retries } = useUnsaved();

  function parse(text: string | null): T {
    if (text === null) return defaults();
    const envelope = v.safeParse(ENVELOPE, text);
    const parsed = envelope.success && v.safeParse(schema, { ...defaults(), ...envelope.output });
    if (parsed && parsed.success) return parsed.output;
    window[area].setItem(`${key}.damaged`, text);
    window[area].removeItem(key);
    notices.say({
      text: `Your stored ${name} could not be read. A copy is kept in this browser, and Spinneret starts afresh.`,
      everywhere: true,
    });
    return defaults();
  }

  function write(): void {
    try {
      window[area].setItem(key, JSON.stringify({ format: FORMAT, ...record.value }));
      retries.delete(name);
      if (WORTH_KEEPING.includes(name)) askToKeepStorage();
    } catch {
      retries.set(name, write);
    }
  }

  const record = ref(defaults()) as Ref<T>;
  const { ignoreUpdates } = watchIgnorable(record, write, { deep: true });

  function take(text: string | null): void {
    const value = parse(text);
    ignoreUpdates(() => {
      record.value = value;
    });
  }

  // Where storage is blocked, nothing is at stake until the first write.
  inStorage(area, (storage) => take(storage.getItem(key)));
  useEventListener('storage', (event) => {
    // What is unsaved here is not given up for another tab's version.
    if ((event.key ?? key) === key && !retries.has(name)) inStorage(area, () => take(event.newValue));
  });
  return record;
}
