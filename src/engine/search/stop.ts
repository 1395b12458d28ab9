/** How a line ends. */
export type Stop =
  | { readonly kind: 'turn'; readonly column: number }
  | { readonly kind: 'deal' }
  | { readonly kind: 'win' }
  /** It collects a set, and shows no card. */
  | { readonly kind: 'set' }
  /** It neither shows a card nor collects a set. At best it leaves the table tidier. */
  | { readonly kind: 'none' };

export const showsCard = (stop: Stop): boolean => stop.kind === 'turn' || stop.kind === 'deal';

/** A search stops at a set, or nowhere, only when it has found no card to show and no win. */
export const isLastResort = (stop: Stop): boolean => stop.kind === 'set' || stop.kind === 'none';

/** Equal for two stops exactly when they are the same way to stop. */
export const stopKey = (stop: Stop): string => (stop.kind === 'turn' ? `turn ${stop.column}` : stop.kind);
