import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { SpinneretError } from '../../base/error';
import { capitalised } from '../../base/english';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => unknown };
  /** It leaves by itself. */
  readonly brief?: boolean;
}

const BRIEF_MS = 3000;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A fault with its place: the file, if there is one, and the line and column, if it has them. */
export function faultText(file: string, error: unknown): string {
  const place = error instanceof SpinneretError && error.line ? `line ${error.line}, column ${error.column}` : '';
  const where = [file, place].filter(Boolean).join(', ');
  return where ? `${file ? where : capitalised(where)}: ${messageOf(error)}` : messageOf(error);
}

/** Messages that belong to no one page. */
export const useNotices = defineStore('notices', () => {
  const list = shallowRef<readonly Notice[]>([]);

  function dismiss(notice: Notice): void {
    list.value = list.value.filter((other) => other !== notice);
  }

  function say(notice: Notice): void {
    list.value = [...list.value.filter(({ text }) => text !== notice.text), notice];
    if (notice.brief) setTimeout(() => dismiss(notice), BRIEF_MS);
  }

  return { list, say, dismiss };
});
