import type { Directive } from 'vue';

function markIfScrolling(box: HTMLElement): void {
  if (box.scrollHeight > box.clientHeight + 1) box.tabIndex = 0;
  else box.removeAttribute('tabindex');
}

const stops = new WeakMap<HTMLElement, () => void>();

/** Makes a box a stop for Tab while its content overflows it, so that a keyboard can scroll it. */
export const vScrollsByKey: Directive<HTMLElement> = {
  mounted(box) {
    const resizes = new ResizeObserver(() => markIfScrolling(box));
    // Observing afresh reports after the next layout, so that no layout is forced.
    const edits = new MutationObserver(() => {
      resizes.unobserve(box);
      resizes.observe(box);
    });
    resizes.observe(box);
    edits.observe(box, { childList: true, subtree: true, characterData: true });
    stops.set(box, () => {
      resizes.disconnect();
      edits.disconnect();
    });
  },
  unmounted: (box) => stops.get(box)?.(),
};
