import { useElementBounding, useWindowSize } from '@vueuse/core';
import { computed, type ComputedRef, type ShallowRef } from 'vue';

/** The stock bar, the column numbers and the felt's padding. */
const FRAME = 68;
const LEAST_ROOM = 170;

/** The height for the cards of a board that should reach to the foot of the window, less `below` pixels. */
export function useRoom(board: Readonly<ShallowRef<HTMLElement | null>>, below: () => number): ComputedRef<number> {
  const { height } = useWindowSize();
  const { top } = useElementBounding(board, { windowScroll: false });
  const pageTop = computed(() => top.value + scrollY);
  return computed(() => Math.floor(Math.max(LEAST_ROOM, height.value - pageTop.value - FRAME - below())));
}
