import * as v from 'valibot';
import { computed, type Ref, shallowRef } from 'vue';
import { type Try, TRY_SCHEMA, UNTRIED } from '../../practice/try';

/** A browser whose storage is blocked or full throws, and a value then lasts only as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** A value that outlasts a reload of its tab. What is earned for good is in the player's progress, and not here. */
export function kept<T>(name: string, schema: v.GenericSchema<unknown, T>, blank: T): Ref<T> {
  const key = `spinneret.${name}`;
  const text = withStorage((storage) => storage.getItem(key));
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  const held = shallowRef(read.success ? read.output : blank);
  return computed({
    get: () => held.value,
    set(value) {
      held.value = value;
      withStorage((storage) => storage.setItem(key, JSON.stringify(value)));
    },
  });
}

export const keptTry = (questionId: string): Ref<Try> => kept<Try>(`try ${questionId}`, TRY_SCHEMA, UNTRIED);
