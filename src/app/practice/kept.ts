import type * as v from 'valibot';
import { computed, type Ref, shallowRef } from 'vue';
import { type Try, TRY_SCHEMA, UNTRIED } from '../../practice/try';
import { inStorage, readJson } from '../storage/web-storage';

/** A value that outlasts a reload of its tab. What is earned for good is in the player's progress, and not here. */
export function kept<T>(name: string, schema: v.GenericSchema<unknown, T>, blank: T): Ref<T> {
  const key = `spinneret.${name}`;
  const held = shallowRef(readJson('sessionStorage', key, schema) ?? blank);
  return computed({
    get: () => held.value,
    set(value) {
      held.value = value;
      inStorage('sessionStorage', (storage) => storage.setItem(key, JSON.stringify(value)));
    },
  });
}

export const keptTry = (questionId: string): Ref<Try> => kept<Try>(`try ${questionId}`, TRY_SCHEMA, UNTRIED);
