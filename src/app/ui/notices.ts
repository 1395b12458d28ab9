import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { SpinneretError } from '../../base/error';
import { capitalised } from '../../base/english';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => unknown };
  /** A notice replaces an earlier one with the same key. By default the key is its text. */
  readonly key?: string;
  /** It is about the whole app, so it stays when the player goes to another page. */
  readonly everywhere?: boolean;
  /** A mere confirmation, which leaves sooner. */
  readonly brief?: boolean;
}

const BRIEF_MS = 2500;
const GLANCE_MS = 3000;
const MS_PER_LETTER = 50;
const DECIDING_MS = 7000;

/** How long a notice shows: long enough to read it, and to decide on its button. */
export function lifetimeOf({ text, action, brief }: Notice): number {
  if (brief) return BRIEF_MS;
  return GLANCE_MS + text.length * MS_PER_LETTER + (action ? DECIDING_MS : 0);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A fault with its place: the file, if there is one, and the line and column, if it has them. */
export function faultText(file: string, error: unknown): string {
  const place = error instanceof SpinneretError && error.line ? `line ${error.line}, column ${error.column}` : '';
  const where = file ? [file, place].filter(Boolean).join(', ') : capitalised(place);
  return where ? `${where}: ${messageOf(error)}` : messageOf(error);
}

const keyOf = (notice: Notice): string => notice.key ?? notice.text;

/** Short messages that show over the header, one at a time and the newest first. Each leaves by itself. */
export const useNotices = defineStore('notices', () => {
  const list = shallowRef<readonly Notice[]>([]);
  /** Text that the browser would not copy, shown for the player to copy by hand. */
  const toCopy = shallowRef<{ text: string; what: string }>();
  /** What has been said since the player last did anything. If the page then changes, it was meant for the new one. */
  const justSaid = new Set<Notice>();
  useEventListener(['pointerdown', 'keydown', 'popstate'], () => justSaid.clear(), { capture: true });

  function dismiss(notice: Notice): void {
    list.value = list.value.filter((other) => other !== notice);
  }

  function say(notice: Notice): void {
    justSaid.add(notice);
    list.value = [...list.value.filter((other) => keyOf(other) !== keyOf(notice)), notice];
  }

  /** Drops what was said about the page that the player has left. */
  function leavePage(): void {
    list.value = list.value.filter((notice) => notice.everywhere || justSaid.has(notice));
  }

  return { list, toCopy, say, dismiss, leavePage };
});
