// A position as it is being entered. It may hold more columns than its game has, so that trying another game loses none.
import * as v from 'valibot';
import { openingStock } from '../../formats/missing-cards';
import type { Sketch } from '../../formats/sketch';
import { typedCards } from '../../formats/typed/typed-cards';
import { type Card, type Suit, suitOf } from '../../rules/card';
import { readSuits } from '../../rules/spelling';
import { rulesOf, VARIANT_IDS, type VariantId } from '../../rules/variant';

/** A number field that has been emptied is stored as an empty text. */
const COUNT = v.union([
  v.number(),
  v.pipe(
    v.string(),
    v.transform((text) => Number(text) || 0),
  ),
]);

export const DRAFT = v.object({
  variant: v.picklist(VARIANT_IDS),
  columns: v.array(v.object({ down: COUNT, up: v.string() })),
  stock: COUNT,
  collected: v.string(),
});

/** The opening layout of a variant, with no face-up card entered yet. */
export function openingDraft(variant: VariantId): Sketch {
  const rules = rulesOf(variant);
  return {
    variant,
    columns: rules.hidden.map((down) => ({ down, up: '' })),
    stock: openingStock(rules),
    collected: '',
  };
}

/** The columns that the draft's game has. */
export const columnsOf = ({ variant, columns }: Sketch): Sketch['columns'] =>
  columns.slice(0, rulesOf(variant).columns);

/** Every card stays. The counts stay too, unless they were merely those of the old game's opening. */
export function withVariant(draft: Sketch, variant: VariantId): Sketch {
  const before = openingDraft(draft.variant);
  const after = openingDraft(variant);
  const isOpening =
    draft.stock === before.stock && before.columns.every(({ down }, index) => draft.columns[index]?.down === down);
  const columns = Array.from({ length: Math.max(draft.columns.length, after.columns.length) }, (_, index) => {
    const { down, up } = draft.columns[index] ?? after.columns[index];
    return { down: isOpening ? (after.columns[index]?.down ?? down) : down, up };
  });
  return { ...draft, variant, columns, stock: isOpening ? after.stock : draft.stock };
}

const COMMONEST_FIRST: readonly Suit[] = ['S', 'H', 'C', 'D'];

/** The suits in play: those that have been entered, and then the commonest. */
export function suitsOf(draft: Sketch): Suit[] {
  const entered = columnsOf(draft).flatMap(({ up }) => typedCards(up).cards.map(suitOf));
  const suits = new Set([...entered, ...(readSuits(draft.collected) ?? []), ...COMMONEST_FIRST]);
  const inPlay = [...suits].slice(0, rulesOf(draft.variant).suits.length);
  return COMMONEST_FIRST.filter((suit) => inPlay.includes(suit));
}

/** What has been typed for each column's face-up cards. In a one-suit game, ranks are enough. */
export function cardsByColumn(draft: Sketch): { cards: Card[]; error?: Error }[] {
  const suits = suitsOf(draft);
  return columnsOf(draft).map(({ up }) => typedCards(up, suits.length === 1 ? suits[0] : undefined));
}

/** PySolFC spreads the four deeper columns of a ten-column game out. Most other apps put them first. */
export function otherLayout(draft: Sketch): number[] | undefined {
  const { hidden } = rulesOf(draft.variant);
  const layouts = [[...hidden], hidden.toSorted((a, b) => b - a)];
  const now = columnsOf(draft).map(({ down }) => down);
  const at = layouts.findIndex((layout) => layout.join() === now.join());
  return at >= 0 && new Set(hidden).size === 2 ? layouts[1 - at] : undefined;
}

/** A field's text, and what is selected in it. With nothing selected, both ends are at the caret. */
export interface Typing {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Writes a card in place of the selected ones, or after the one at the caret. With no card, it erases those. */
export function typedAt({ text, start, end }: Typing, card?: string): Typing {
  const isSelected = start < end;
  const wordEnd = /[^\s,;]$/.test(text.slice(0, end)) ? end + text.slice(end).search(/[\s,;]|$/) : end;
  let before = isSelected ? text.slice(0, start).replace(/[^\s,;]*$/, '') : text.slice(0, wordEnd);
  if (!isSelected && !card) before = before.replace(/[^\s,;]*[\s,;]*$/, '');
  const written = `${before.trim()} ${card ?? ''}`.trim();
  return { text: `${written} ${text.slice(wordEnd).trim()}`.trim(), start: written.length, end: written.length };
}
