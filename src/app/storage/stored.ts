import { useStorage } from '@vueuse/core';
import * as v from 'valibot';
import type { Ref } from 'vue';
import { useNotices } from '../ui/notices';

const FORMAT = 1;
const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT) }));

const BLOCKED = 'This browser’s storage is full or blocked, so settings and progress last only until you leave.';

/**
 * A small record in localStorage, kept in step across tabs. Fields that it lacks are taken from `defaults`, and the
 * whole must then pass `schema`. One that cannot be read is set aside, never overwritten.
 */
export function stored<T extends object>(name: string, defaults: () => T, schema: v.GenericSchema<unknown, T>): Ref<T> {
  const key = `spinneret.${name}`;
  const notices = useNotices();
  let hasWarned = false;

  function setAside(text: string): T {
    localStorage.setItem(`${key}.damaged`, text);
    localStorage.removeItem(key);
    notices.say({
      text: `Your stored ${name} could not be read. A copy is kept in this browser, and Spinneret starts afresh.`,
      everywhere: true,
    });
    return defaults();
  }

  function read(text: string): T {
    const envelope = v.safeParse(ENVELOPE, text);
    if (!envelope.success) return setAside(text);
    const record = v.safeParse(schema, { ...defaults(), ...envelope.output });
    return record.success ? record.output : setAside(text);
  }

  function warnOnce(): void {
    if (!hasWarned) notices.say({ text: BLOCKED, everywhere: true });
    hasWarned = true;
  }

  return useStorage(key, defaults(), undefined, {
    writeDefaults: false,
    serializer: { read, write: (value) => JSON.stringify({ format: FORMAT, ...value }) },
    onError: warnOnce,
  });
}
