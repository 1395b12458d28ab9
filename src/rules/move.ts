/** Columns count from 0 here, and from 1 in text. */
export interface Shift {
  readonly kind: 'shift';
  readonly from: number;
  readonly to: number;
  readonly count: number;
}
export type Move = Shift | { readonly kind: 'deal' } | { readonly kind: 'collect'; readonly column: number };

/** What a log can record. */
export type Action = Move | { readonly kind: 'undo' };

export const DEAL: Move = { kind: 'deal' };
export const UNDO: Action = { kind: 'undo' };
export const shift = (from: number, to: number, count: number): Shift => ({ kind: 'shift', from, to, count });

export function moveText(action: Action): string {
  if (action.kind === 'shift') return `${action.from + 1}-${action.to + 1}/${action.count}`;
  return action.kind === 'collect' ? `collect ${action.column + 1}` : action.kind;
}

export const sameMove = (a: Action, b: Action): boolean => moveText(a) === moveText(b);
