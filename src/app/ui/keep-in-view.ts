/** Scrolls only this box, since scrolling the page would move the board. Says whether it had to. */
export function keepInView(item: Element, box: Element): boolean {
  const inner = item.getBoundingClientRect();
  const outer = box.getBoundingClientRect();
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return false;
  box.scrollBy(0, inner.top - outer.top - Math.max(0, outer.height - inner.height) / 3);
  return true;
}
