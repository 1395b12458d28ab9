import { type ShallowRef, shallowRef } from 'vue';
import type { Scale } from './geometry';
import type { Hand, Held } from './hand';

/** A press that strays less than this is a tap. Browsers allow a finger about as much. */
const DRAG_PIXELS = 16;
export const DOUBLE_TAP_MS = 450;

interface Press {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly column: number;
  readonly card?: Held;
}

interface Pointer {
  /** How far the held cards have been dragged. */
  readonly offset: ShallowRef<{ x: number; y: number } | undefined>;
  readonly handlers: Record<string, (event: PointerEvent) => void>;
}

function cardUnder({ target }: PointerEvent): Held | undefined {
  const data = (target as Element).closest<HTMLElement>('[data-count]')?.dataset;
  return data && { from: Number(data.column), count: Number(data.count) };
}

/**
 * After a touch, the browser clicks whatever is then under the finger, which may be a button that the move brought up.
 * The touch ends on the element where it began, even if that has left the page.
 */
function cancelClick({ target }: PointerEvent): void {
  target?.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), { once: true });
}

/** Drag and drop, tap to select and place, and double-tap to the best spot, for mouse, pen and touch alike. */
export function usePointer(hand: Hand, board: { scale(): Scale; columns(): number; oneTap(): boolean }): Pointer {
  const offset: Pointer['offset'] = shallowRef();
  let press: Press | undefined;
  let lastTap = -Infinity;

  function columnAt(event: PointerEvent): number {
    const { margin, pitch, width } = board.scale();
    const x =
      event.clientX - (event.currentTarget as Element).getBoundingClientRect().left - margin + (pitch - width) / 2;
    return Math.min(board.columns() - 1, Math.max(0, Math.floor(x / pitch)));
  }

  function tap({ card, column }: Press, time: number): void {
    const held = hand.held.value;
    const sinceLastTap = time - lastTap;
    // With one tap to move, a double tap's second half would move whatever the first uncovered.
    if (!held && board.oneTap() && sinceLastTap < DOUBLE_TAP_MS / 2) return;
    lastTap = time;

    const isSameColumn = held !== undefined && card?.from === held.from;
    const isSameCard = isSameColumn && card.count === held.count;
    if (isSameCard && sinceLastTap < DOUBLE_TAP_MS) return hand.sendToBest();
    if (held && (isSameCard || !isSameColumn)) return hand.putDown(column);
    if (!card) return;
    const isLifted = hand.pickUp(card.from, card.count);
    if (isLifted && board.oneTap()) hand.sendToBest();
  }

  /** The column under the pointer, unless only the one under the middle of the card would take it. */
  function drop(event: PointerEvent, from: number, dx: number): void {
    const pointed = columnAt(event);
    const covered = from + Math.round(dx / board.scale().pitch);
    const { value: targets } = hand.targets;
    hand.putDown(!targets.includes(pointed) && targets.includes(covered) ? covered : pointed);
  }

  function end(): void {
    if (offset.value) hand.held.value = undefined;
    offset.value = undefined;
    press = undefined;
  }

  const handlers: Pointer['handlers'] = {
    pointerdown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const { pointerId: id, clientX: x, clientY: y } = event;
      press = { id, x, y, column: columnAt(event), card: cardUnder(event) };
      if (event.pointerType !== 'mouse') cancelClick(event);
      (event.currentTarget as Element).setPointerCapture?.(id);
    },
    pointermove(event) {
      if (press?.id !== event.pointerId) return;
      const moved = { x: event.clientX - press.x, y: event.clientY - press.y };
      if (!offset.value && Math.hypot(moved.x, moved.y) < DRAG_PIXELS) return;
      const isLifted = offset.value !== undefined || (press.card && hand.pickUp(press.card.from, press.card.count));
      if (isLifted) offset.value = moved;
      else end();
    },
    pointerup(event) {
      if (press?.id !== event.pointerId) return;
      if (offset.value && press.card) drop(event, press.card.from, offset.value.x);
      else tap(press, event.timeStamp);
      end();
    },
    pointercancel: end,
  };
  return { offset, handlers };
}
