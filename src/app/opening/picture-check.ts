// A table that was read from a picture, with the doubts that its player has still to settle.
import * as v from 'valibot';
import type { Sketch } from '../../formats/sketch';
import { type Game, gameFrom } from '../../game/tree';
import { SUITS } from '../../rules/card';
import { setOf } from '../../rules/setup';
import { LIFTS, type Rules, rulesOf, rulesUnder, VARIANT_IDS, type VariantId } from '../../rules/variant';
import type { PictureReading } from '../../vision';
import { gameOfDraft } from './check-draft';

const CARD = v.picklist(SUITS.flatMap(setOf));
const BOX = v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() });

const CHECKED_CARD = v.object({
  card: CARD,
  /** What the reader took it for, the likeliest first. A card that the player added has none, and no box. */
  readings: v.array(CARD),
  box: v.optional(BOX),
  isUnsure: v.boolean(),
});

export const CHECK = v.object({
  variant: v.picklist(VARIANT_IDS),
  lift: v.picklist(LIFTS.map(({ lift }) => lift)),
  columns: v.array(v.object({ down: v.number(), cards: v.array(CHECKED_CARD), box: BOX, isUnsure: v.boolean() })),
  stock: v.object({ cards: v.number(), isUnsure: v.boolean() }),
  sets: v.object({ suits: v.array(v.picklist(SUITS)), isUnsure: v.boolean() }),
});

export type Check = v.InferOutput<typeof CHECK>;
export type CheckedColumn = Check['columns'][number];
export type CheckedCard = CheckedColumn['cards'][number];
/** Whatever the reader may be unsure of. */
export type Part = CheckedCard | CheckedColumn | Check['stock'] | Check['sets'];

/** A picture cannot tell these games apart. */
const looksAlike = (a: Rules, b: Rules): boolean =>
  a.suits.length === b.suits.length && a.hidden.join() === b.hidden.join();

/** `chosen` is the game that the player plays. It gives the lift rule, and all the rules if the picture fits it. */
export function checkOf({ rules, setup, unsure, columns }: PictureReading, chosen: VariantId): Check {
  return {
    variant: looksAlike(rules, rulesOf(chosen)) ? chosen : rules.variant,
    lift: rulesOf(chosen).lift,
    columns: columns.map(({ box, cards }, column) => ({
      down: setup.columns[column].down.length,
      box,
      isUnsure: unsure.includes(`${column + 1}`),
      cards: cards.map(({ box, readings }, at) => ({
        card: readings[0].card,
        readings: readings.map(({ card }) => card),
        box,
        isUnsure: unsure.includes(`${column + 1}.${at + 1}`),
      })),
    })),
    stock: { cards: setup.stock.length, isUnsure: unsure.includes('stock') },
    sets: { suits: [...setup.collected], isUnsure: unsure.includes('collected') },
  };
}

/** In the order in which they are asked about. */
export const doubtsIn = ({ columns, stock, sets }: Check): Part[] =>
  [...columns.flatMap((column) => [column, ...column.cards]), stock, sets].filter(({ isUnsure }) => isUnsure);

export const rulesOfCheck = ({ variant, lift }: Check): Rules => rulesUnder(rulesOf(variant), lift);

export const draftOf = (check: Check): Sketch => ({
  variant: rulesOfCheck(check).variant,
  columns: check.columns.map(({ down, cards }) => ({ down, up: cards.map(({ card }) => card).join(' ') })),
  stock: check.stock.cards,
  collected: check.sets.suits.join(' '),
});

/** The game of a check whose draft has no fault. */
export function gameOfCheck(check: Check): Game {
  const { position } = gameOfDraft(draftOf(check)).root;
  return gameFrom({ ...position, rules: rulesUnder(position.rules, check.lift) });
}
