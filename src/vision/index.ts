// Reads a Spider table from the pixels of a screenshot. See docs/pictures.md.
import { refuse } from '../base/error';
import { writeLog } from '../formats/write';
import { tagsFor, withTag } from '../game/tags';
import { gameFrom } from '../game/tree';
import { type Card, type Face, UNKNOWN } from '../rules/card';
import { fromSetup, type Setup } from '../rules/setup';
import type { Rules, VariantId } from '../rules/variant';
import { CARDS, type Chances, drawn, likelyPacks, looksOf, type Packs, SURE, together, UNLIKE } from './cards';
import { type Counts, gamesFor, UNHEARD_OF } from './counts';
import { stripsOf } from './edges';
import { inkOf, withInks } from './inks';
import { findLayout, type Layout } from './layout';
import { checkBuilding } from './other-games';
import type { Box, Pixels } from './pixels';
import { checkPixels } from './size';
import { trainedNetworks } from './trained';
import { headOf, withTwins } from './twins';

export type { Box, Pixels };

export interface PictureOptions {
  /** The game, where it is known. Without it, the commonest that fits the picture. */
  readonly variant?: VariantId;
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface SeenCard {
  /** The part of the card that shows. */
  readonly box: Box;
  /** The card that the table has, then the next likeliest. */
  readonly readings: readonly { readonly card: Card; readonly chance: number }[];
}

export interface PictureReading {
  /** The table as a log, with its `Unsure` tag. */
  readonly log: string;
  readonly rules: Rules;
  readonly setup: Setup;
  /** The entries of the `Unsure` tag, such as `3`, `6.2`, `stock` and `collected`. */
  readonly unsure: readonly string[];
  /** Where each column is in the picture, and its face-up cards from the covered end. */
  readonly columns: readonly { readonly box: Box; readonly cards: readonly SeenCard[] }[];
}

/** The packs are judged as if the face-up cards were drawn blind, but a player sorts them. So their odds are softened. */
const PACKS_TRUST = 0.6;

/** The share of cards that may be in doubt in a deck that is read well. */
const USUAL_DOUBTS = 0.08;
const READINGS = 4;

/** Where many columns are in doubt, or the cards do not add up for no plain reason, the whole table may be misjudged. */
function columnDoubts({ columns }: Layout, { totalChance, rests, chances }: Counts): boolean[] {
  const doubts = columns.map(({ isDoubtful }, column) => isDoubtful || chances[column] < SURE);
  const isShaky =
    doubts.filter(Boolean).length > columns.length / 3 ||
    (totalChance === 0 && !columns.some(({ isCut }) => isCut)) ||
    rests[0].chance < UNHEARD_OF;
  return doubts.map((isInDoubt) => isInDoubt || isShaky);
}

/** The more cards are in doubt, the stranger the deck is to the network, and the surer the others must be. */
function barFor(chances: readonly number[]): number {
  const share = chances.filter((chance) => chance < SURE).length / chances.length;
  return 1 - (1 - SURE) * 10 ** (-8 * Math.max(0, share - USUAL_DOUBTS));
}

function offTableDoubts(totalChance: number, packs: readonly Packs[]): string[] {
  const weightOf = (some: readonly Packs[]): number =>
    some.reduce((sum, { score }) => sum + Math.exp(PACKS_TRUST * (score - packs[0].score)), 0);
  const chanceOf = (part: (one: Packs) => unknown): number =>
    (totalChance * weightOf(packs.filter((one) => part(one) === part(packs[0])))) / weightOf(packs);
  return [
    ...(chanceOf(({ stock }) => stock) < SURE ? ['stock'] : []),
    ...(chanceOf(({ collected }) => collected.join()) < SURE ? ['collected'] : []),
  ];
}

function readingsOf(chances: Chances, name: number): SeenCard['readings'] {
  const others = [...chances.keys()]
    .filter((card) => card !== name && chances[card] > 0)
    .sort((a, b) => chances[b] - chances[a]);
  return [name, ...others].slice(0, READINGS).map((card) => ({ card: CARDS[card], chance: chances[card] }));
}

/** Throws a `SpinneretError` with the cause if the picture is not of a Spider table. */
export function readPicture(picture: Pixels, { variant, onProgress = () => {} }: PictureOptions = {}): PictureReading {
  checkPixels(picture);
  const networks = trainedNetworks();
  onProgress(0);
  const layout = findLayout(networks, picture, (share) => onProgress(0.7 * share));
  const { games, counts } = gamesFor(
    layout.columns.map(({ piles }) => piles),
    variant,
  );
  if (counts.rests.length === 0)
    refuse(
      'picture',
      `This picture shows too many cards for ${layout.columns.length} columns. It is cropped, or of another game`,
    );
  const { top, card: size } = layout;
  const boxes = counts.piles.map((pile, column) => stripsOf(pile, { x: layout.columns[column].x, y: top, ...size }));
  const strips = boxes.flatMap((column, at) => {
    onProgress(0.7 + (0.3 * at) / boxes.length);
    return column.map((box) => looksOf(networks, picture, box));
  });
  if (strips.filter((chances) => Math.max(...chances) > 0.4).length <= strips.length / 3)
    refuse('picture', 'The cards in this picture cannot be made out. A larger screenshot, or a plainer deck, may help');

  const inks = boxes.flat().map((box) => inkOf(picture, box));
  const heads = boxes.flat().map((box) => headOf(picture, box));
  const allLooks = withTwins(withInks(strips, inks), heads);
  const unsorted = [...allLooks];
  const looks = boxes.map(({ length }) => unsorted.splice(0, length));
  const mayBeKlondike = checkBuilding(looks, variant);

  const packs = likelyPacks(games, counts.rests, allLooks);
  const { rules, stock, collected } = packs[0];
  const chances = together(packs[0], looks);
  const { names } = drawn(packs[0], chances);
  const isUnlike = names.map((name, at) => allLooks[at][name] < UNLIKE * Math.max(...allLooks[at]));
  if (isUnlike.filter(Boolean).length > Math.max(2, names.length / 4))
    refuse(
      'picture',
      `The cards in this picture do not fit the packs of ${rules.name}. It is cropped, or of another game`,
    );

  const isUnsureColumn = columnDoubts(layout, counts);
  const bar = barFor(names.map((name, at) => chances[at][name]));
  const unsure: string[] = [];
  let next = 0;
  const columns = layout.columns.map(({ x }, column) => {
    if (isUnsureColumn[column]) unsure.push(`${column + 1}`);
    const cards = boxes[column].map((box, place) => {
      const at = next++;
      if (chances[at][names[at]] < bar || isUnlike[at]) unsure.push(`${column + 1}.${place + 1}`);
      return { box, readings: readingsOf(chances[at], names[at]) };
    });
    const height = (counts.piles[column].faces.at(-1) ?? top) + size.height - top;
    return { box: { x, y: top, width: size.width, height }, cards };
  });
  const unknown = (count: number): Face[] => new Array<Face>(count).fill(UNKNOWN);
  const setup = {
    columns: columns.map(({ cards }, column) => ({
      down: unknown(counts.piles[column].backs.length),
      up: cards.map(({ readings }) => readings[0].card),
    })),
    stock: unknown(stock),
    collected,
  };
  const isTotalMoot =
    mayBeKlondike || layout.columns.some(({ isDoubtful }) => isDoubtful) || isUnsureColumn.every(Boolean);
  unsure.push(...offTableDoubts(isTotalMoot ? 0 : counts.totalChance, packs));
  const tags = withTag(tagsFor(rules), 'Unsure', unsure.join(' ') || undefined);
  onProgress(1);
  return { log: writeLog(gameFrom(fromSetup(rules, setup), tags)), rules, setup, unsure, columns };
}
