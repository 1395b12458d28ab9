// Finds the stock and the foundation on the page, for the cards that fly to and from them.
import type { Tray, TrayPlace } from './flights';

/** Above the first column: near enough to the stock for a board that has not been drawn yet. */
const OVERHEAD: TrayPlace = { x: 0, y: -60, width: 30 };
export const UNMEASURED_TRAY: Tray = { stock: OVERHEAD, foundation: OVERHEAD };

/** `set` counts the foundation's places from 0. */
export function measureTray(felt: Element, surface: Element, set: number): Tray {
  const origin = surface.getBoundingClientRect();
  function placeOf(element: Element | null | undefined): TrayPlace {
    if (!element) return OVERHEAD;
    const { x, y, width } = element.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y, width };
  }
  return {
    stock: placeOf(felt.querySelector('.stock .place:last-child')),
    foundation: placeOf(felt.querySelectorAll('.sets .place')[set]),
  };
}
