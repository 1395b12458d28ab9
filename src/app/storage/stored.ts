import { useStorage } from '@vueuse/core';
import type { Ref } from 'vue';
import { useNotices } from '../ui/notices';

const FORMAT = 1;

const kindOf = (value: unknown): string =>
  value === null || Array.isArray(value) ? String(value && 'array') : typeof value;

/** What was stored, if it has this format and every field that it shares with the defaults is of the same kind. */
function parsed<T extends object>(text: string, defaults: T): T | undefined {
  try {
    const { format, ...fields } = JSON.parse(text) as Record<string, unknown>;
    const sound = Object.entries(defaults).every(
      ([name, usual]) => !(name in fields) || kindOf(fields[name]) === kindOf(usual),
    );
    return format === FORMAT && sound ? { ...defaults, ...fields } : undefined;
  } catch {
    return undefined;
  }
}

/** A small record in localStorage, kept in step across tabs. One that cannot be read is set aside, never overwritten. */
export function stored<T extends object>(name: string, defaults: () => T): Ref<T> {
  const key = `spinneret.${name}`;
  const notices = useNotices();
  let warned = false;
  const read = (text: string): T => {
    const value = parsed(text, defaults());
    if (value) return value;
    localStorage.setItem(`${key}.damaged`, text);
    localStorage.removeItem(key);
    notices.say({
      text: `Your stored ${name} could not be read. A copy is kept in this browser, and Spinneret starts afresh.`,
    });
    return defaults();
  };
  return useStorage(key, defaults(), undefined, {
    writeDefaults: false,
    serializer: { read, write: (value) => JSON.stringify({ format: FORMAT, ...value }) },
    onError: () => {
      if (!warned)
        notices.say({
          text: 'This browser’s storage is full or blocked, so settings and progress last only until you leave.',
        });
      warned = true;
    },
  });
}
