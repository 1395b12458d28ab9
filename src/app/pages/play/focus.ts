import { onMounted, type ShallowRef, watch, type WatchSource } from 'vue';

/** The first table of a visit leaves the focus where the browser put it. Any later one replaces a table and its buttons. */
let isFirstTable = true;

/**
 * Keeps a keyboard in the game. When the button that had the focus goes away with the `message` or with the last table,
 * the cards take it; after a win, the button for the next deal does.
 */
export function useFocusKeeping(
  root: Readonly<ShallowRef<HTMLElement | null>>,
  message: WatchSource,
  hasWon: WatchSource<boolean>,
): void {
  function catchFocus(): void {
    const nextDeal = root.value?.querySelector<HTMLElement>('.win button');
    const focused = document.activeElement;
    const isAdrift = focused === document.body || (nextDeal && focused?.matches('.column'));
    if (!isAdrift) return;
    const heir = nextDeal ?? root.value?.querySelector<HTMLElement>('.column[tabindex="0"]');
    heir?.focus({ preventScroll: true });
  }

  onMounted(() => {
    if (!isFirstTable) catchFocus();
    isFirstTable = false;
  });
  watch(message, (_, before) => before && catchFocus(), { flush: 'post' });
  watch(hasWon, catchFocus, { flush: 'post' });
}
