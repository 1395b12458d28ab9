import { useEventListener } from '@vueuse/core';

/** By `KeyboardEvent.key`, letters in lower case. `mod+z` is with Ctrl or Command. */
export type Shortcuts = Record<string, (() => unknown) | undefined>;

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  if (!ctrlKey && !metaKey) return plain;
  return shiftKey ? `mod+shift+${plain}` : `mod+${plain}`;
}

/** Runs the shortcut for a key, unless the key is being typed into a field or was already used. */
export function runShortcut(event: KeyboardEvent, shortcuts: Shortcuts): void {
  const typing =
    event.target instanceof Element && event.target.closest('input:not([type=checkbox]), textarea, select, dialog');
  if (typing || event.defaultPrevented || event.altKey) return;
  const shortcut = shortcuts[nameOf(event)];
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}

/** Shortcuts for the whole page, for as long as the calling component lives. */
export const onShortcut = (shortcuts: Shortcuts): unknown =>
  useEventListener('keydown', (event) => runShortcut(event, shortcuts));
