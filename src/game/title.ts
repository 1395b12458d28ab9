import type { Game } from './tree';
import { tagValue } from './tags';

/** A game's own title, or else its variant and deal. */
export function titleOf({ tags, root }: Game): string {
  const deal = tagValue(tags, 'Deal');
  return tagValue(tags, 'Title')?.trim() || `${root.position.rules.name}, ${deal ? `deal ${deal}` : 'from a layout'}`;
}
