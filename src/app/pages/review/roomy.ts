import { useMediaQuery } from '@vueuse/core';
import type { Ref } from 'vue';

/** There is room for the graph under the board, and for the note and the move list together beside it. */
export const useIsRoomy = (): Ref<boolean> => useMediaQuery('(min-width: 900px) and (min-height: 600px)');
