// How much of the window's height a board may use.
import { useMediaQuery, useResizeObserver, useWindowSize } from '@vueuse/core';
import { computed, type ComputedRef, onMounted, type Ref, ref, type ShallowRef } from 'vue';

/** A board is this much taller than its room for cards: the stock's tray, the column numbers and the felt's padding. */
export const FRAME = 68;
/** The height of the stock and the foundation, unless the board is featured. */
export const TRAY_CARD = 36;
export const LEAST_ROOM = 170;

type ElementRef = Readonly<ShallowRef<HTMLElement | null>>;

/** The screen is a phone's, held sideways. */
export const useSideways = (): Ref<boolean> => useMediaQuery('(max-height: 480px) and (orientation: landscape)');

/** From the top of an element to the foot of the window, with the page scrolled to its top. */
export function useHeightToFoot(element: ElementRef): ComputedRef<number> {
  const { height } = useWindowSize();
  const top = ref(0);
  function measure(): void {
    if (element.value) top.value = element.value.getBoundingClientRect().top + scrollY;
  }
  onMounted(measure);
  // Whatever moves the element also changes the size of the page. Waiting a frame keeps the observer from looping.
  useResizeObserver(document.body, () => requestAnimationFrame(measure));
  return computed(() => Math.floor(height.value - top.value));
}
