import { useEventListener } from '@vueuse/core';

/** By `KeyboardEvent.key`, letters in lower case. `mod+z` is with Ctrl or Command. */
export type Shortcuts = Record<string, (() => unknown) | undefined>;

export type StepKeys = Record<'Home' | 'ArrowLeft' | '[' | 'ArrowRight' | ']' | 'End', () => void>;

/** The keys that move along a line. The brackets also work on a column, which takes the arrows for itself. */
export function stepKeys({
  first,
  back,
  forward,
  last,
}: Record<'first' | 'back' | 'forward' | 'last', () => void>): StepKeys {
  return { Home: first, ArrowLeft: back, '[': back, ArrowRight: forward, ']': forward, End: last };
}

/** Held down, these go on stepping. Any other shortcut is run once for each press. */
const REPEATING = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', '[', ']'];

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
  if (!event.repeat || REPEATING.includes(event.key)) shortcut();
}

/** A key that is held down neither presses a button again, nor types into a field that its press brought up. */
export function ignoreHeldKeys(): void {
  let pressedOn: EventTarget | null = null;
  function onKey(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    if (!repeat) pressedOn = target;
    const pressesAgain = key === 'Enter' && !(target instanceof HTMLTextAreaElement);
    if (repeat && (pressesAgain || (key.length === 1 && target !== pressedOn))) event.preventDefault();
  }
  useEventListener('keydown', onKey, { capture: true });
}

/** Shortcuts for the whole page, for as long as the calling component lives. */
export const onShortcut = (shortcuts: Shortcuts): unknown =>
  useEventListener('keydown', (event) => runShortcut(event, shortcuts));
