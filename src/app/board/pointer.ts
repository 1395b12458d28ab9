import { type ShallowRef, shallowRef } from 'vue';
import type { Scale } from './geometry';
import type { Hand, Held } from './hand';

const DRAG_PIXELS = 6;
const DOUBLE_TAP_MS = 450;

interface Press {
  readonly id: number;
  readonly x: number;
  readonly y: number;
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

  function tap(event: PointerEvent, card: Held | undefined): void {
    const held = hand.held.value;
    const again = held && card?.from === held.from && card.count === held.count;
    if (again && event.timeStamp - lastTap < DOUBLE_TAP_MS) hand.sendToBest();
    else if (held && (again || card?.from !== held.from)) hand.putDown(columnAt(event));
    // With one tap to move, a double-tap's second half would move whatever the first uncovered.
    else if (board.oneTap() && event.timeStamp - lastTap < DOUBLE_TAP_MS / 2) return;
    else if (card && hand.pickUp(card.from, card.count) && board.oneTap()) hand.sendToBest();
    lastTap = event.timeStamp;
  }

  /** The column under the pointer, unless only the one under the middle of the card would take it. */
  function drop(event: PointerEvent, from: number, dx: number): void {
    const [pointed, covered] = [columnAt(event), from + Math.round(dx / board.scale().pitch)];
    const { value: targets } = hand.targets;
    hand.putDown(!targets.includes(pointed) && targets.includes(covered) ? covered : pointed);
  }

  function end(): void {
    if (offset.value) hand.held.value = undefined;
    press = offset.value = undefined;
  }

  const handlers: Pointer['handlers'] = {
    pointerdown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      press = { id: event.pointerId, x: event.clientX, y: event.clientY, card: cardUnder(event) };
      (event.currentTarget as Element).setPointerCapture?.(event.pointerId);
    },
    pointermove(event) {
      if (press?.id !== event.pointerId || !press.card) return;
      const moved = { x: event.clientX - press.x, y: event.clientY - press.y };
      if (!offset.value && Math.hypot(moved.x, moved.y) < DRAG_PIXELS) return;
      if (offset.value || hand.pickUp(press.card.from, press.card.count)) offset.value = moved;
      else end();
    },
    pointerup(event) {
      if (press?.id !== event.pointerId) return;
      if (offset.value && press.card) drop(event, press.card.from, offset.value.x);
      else tap(event, press.card);
      end();
    },
    pointercancel: end,
  };
  return { offset, handlers };
}
