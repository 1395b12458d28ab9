// Watches the columns of a table whose place on the screen is known, and reads those that have changed and come to rest.
import { type Chances, looksOf, ranksOf } from '../cards';
import {
  backOdds,
  type Edge,
  edgesIn,
  footNear,
  type Pile,
  pilesOf,
  type Spacing,
  stripsOf,
  withSides,
  withWideSteps,
} from '../edges';
import { type Ink, inkOf } from '../inks';
import { spacingsOf } from '../layout';
import type { Box, Pixels } from '../pixels';
import { trainedNetworks } from '../trained';
import { type Head, headOf } from '../twins';
import { type Face, faceOf } from './faces';
import { endsFaceDown, isAskew, isOffLine, isUneven, offsetOf } from './held';
import { changedPoints, lowestChange, type Samples, samplerOf } from './motion';

/** The part of a face that shows. */
export interface Strip {
  readonly box: Box;
  readonly time: number;
  readonly looks: Chances;
  /** The chance of its likeliest rank. */
  readonly legibility: number;
  readonly ink: Ink;
  readonly head: Head;
  /** If nothing covers it. */
  readonly face?: Face;
  /** How long it has been in sight, on a table at rest. */
  seconds: number;
}

/** One column at one time. */
export interface View {
  /** The likeliest first. */
  readonly piles: readonly Pile[];
  /** The faces of the first few piles. */
  readonly strips: readonly (readonly Strip[])[];
  /** The foot of its last card does not show. */
  readonly isCut: boolean;
  /** Its last cards lie a little otherwise than an app would lay them. */
  readonly mayBeHeld: boolean;
}

/** A column with a card in flight over it, which agrees with nothing. */
export const BLURRED: View = { piles: [], strips: [], isCut: true, mayBeHeld: true };

/** In seconds. A table that rests this long is surely a position, and one that rests less may be a pause in a drag. */
export const SETTLED = 0.5;

/** Points to a card's width. */
const ACROSS = 16;
/** So many points differ when a card moves. A pointer changes fewer, and grain fewer than `SPECK`. */
const [CARD_MOVED, SPECK] = [24, 4];
/** In card widths: what is watched above the first card, and below the last. Clocks and advertisements lie further off. */
const MARGIN = 0.25;
/** In seconds. A column that glows for this long is read all the same, and so is the quiet part of a busy table. */
const RESTLESS = 1.5;
/** The cards are read for so many of a column's piles, if their scores are within this of the best. */
const [PILES_READ, NEAR_BEST] = [3, 5];

/** Where more columns than this seem held in the first frame, it is the app's way, and tells nothing. */
const MOST_HELD = 2;
/** In seconds. Cards that seem held for longer are read as they lie. */
const LONGEST_HOLD = 3;
const OFFSETS_KEPT = 5;

/** A card that may be a back or a face, with its `backOdds`. */
interface Side {
  readonly box: Box;
  readonly odds: number;
}

interface EdgeReading {
  readonly edges: readonly Edge[];
  readonly sides: readonly Side[];
  readonly samples: Samples;
}

interface Column extends EdgeReading {
  readonly view: View;
  /** Of its last card, in the last few views. */
  readonly offsets: readonly number[];
  /** It is watched down to here. */
  readonly foot: number;
}

const isSamePlace = (a: Box, b: Box): boolean =>
  Math.max(Math.abs(a.y - b.y), Math.abs(a.height - b.height)) < 0.025 * a.width;

export class TableWatcher {
  /** For each column, the box of its first card. */
  readonly places: readonly Box[];
  /** Whether any card moved between the last two frames. */
  isMoving = false;
  private samplers?: ReturnType<typeof samplerOf>[];
  private columns: Column[] = [];
  private last: Samples[] = [];
  /** When each column was last at rest, and when the views were last up to date. */
  private restedAt: number[] = [];
  private readAt = -Infinity;
  /** Cards seem to be in the player's hand, so the table is no position. */
  private held?: { readonly since: number; readonly samples: Samples[] };
  private seesHolds?: boolean;

  constructor(places: readonly Box[]) {
    this.places = places;
  }

  /** Round all the cards, as they were last read. */
  get box(): Box {
    const [{ x, y, width }, last] = [this.places[0], this.places[this.places.length - 1]];
    const lowest = Math.max(...this.columns.map(({ view }) => view.piles[0].faces.at(-1) ?? y));
    const [margin, foot] = [MARGIN * width, lowest + last.height + MARGIN * width];
    return { x: x - margin, y: y - margin, width: last.x + width - x + 2 * margin, height: foot - y + margin };
  }

  /** All the columns, if this frame gives news of any. One that has not changed keeps its view. */
  watch(picture: Pixels, time: number): View[] | undefined {
    this.samplers ??= this.places.map((place) => samplerOf(picture, this.laneOf(place, picture), ACROSS));
    const samples = this.samplers.map((sampler) => sampler(picture));
    const changes = (since: readonly Samples[]): number[] =>
      samples.map((now, at) =>
        since[at] ? changedPoints(now, since[at], -Infinity, this.columns[at].foot) : Infinity,
      );
    const motion = changes(this.last);
    this.last = samples;
    this.restedAt = motion.map((points, at) => (points > CARD_MOVED ? (this.restedAt[at] ?? -Infinity) : time));
    const isRestless = this.restedAt.map((rested) => time > rested + RESTLESS);
    this.isMoving = motion.some((points, at) => points > CARD_MOVED && !isRestless[at]);
    if (this.isMoving && time < this.readAt + RESTLESS) return undefined;
    const isBlurred = motion.map((points, at) => points > CARD_MOVED && !isRestless[at]);
    // A small change may be a card's last step into place, or a pointer that has left it. It is read once it is over.
    const hasChanged = changes(this.columns.map((column) => column.samples)).map(
      (points, at) => !isBlurred[at] && (points > CARD_MOVED || (points > SPECK && motion[at] <= SPECK)),
    );
    const isDue = time > this.readAt + RESTLESS || hasChanged.some((changed, at) => changed && !isRestless[at]);
    const isNews = hasChanged.map((changed) => changed && isDue);
    if (!this.isMoving && !hasChanged.includes(true)) [this.readAt, this.held] = [time, undefined];
    if (!isNews.includes(true)) return undefined;
    const isPatient = time < (this.held?.since ?? time) + LONGEST_HOLD;
    if (isPatient && this.held && changes(this.held.samples).every((points) => points <= SPECK)) return undefined;

    const readings = this.places.map((_, at) => (isNews[at] ? this.edgesAt(picture, at, samples[at]) : undefined));
    const [{ y: top, width, height }] = this.places;
    const guesses = readings.map((read, at) =>
      read ? pilesOf(read.edges, top, { width, height })[0] : this.columns[at].view.piles[0],
    );
    const held = readings.filter((read, at) => read && this.seemsHeld(picture, at, guesses[at], read.edges)).length;
    this.seesHolds ??= held <= MOST_HELD;
    if (held > 0 && isPatient && this.seesHolds && this.columns.length > 0) {
      this.held = { since: this.held?.since ?? time, samples };
      return undefined;
    }
    this.held = undefined;
    this.readAt = time;
    this.columns = spacingsOf(guesses, top, { width, height }).map((spacing, at) => {
      const read = readings[at];
      return read ? this.columnAt(picture, time, at, read, spacing) : this.columns[at];
    });
    return this.columns.map(({ view }, at) => (isBlurred[at] ? BLURRED : view));
  }

  private seemsHeld(picture: Pixels, column: number, pile: Pile, edges: readonly Edge[]): boolean {
    const last = stripsOf(pile, this.places[column]).at(-1);
    return last !== undefined && (endsFaceDown(pile, edges) || isAskew(offsetOf(picture, last)));
  }

  private laneOf({ x, y, width }: Box, picture: Pixels): Box {
    return { x, y: y - MARGIN * width, width, height: picture.height - y + MARGIN * width };
  }

  /** Those of a column's strips whose pixels are as they were when it was last read. */
  private unchanged<T extends { box: Box }>(
    column: number,
    now: Samples,
    strips: (before: Column) => readonly T[],
  ): T[] {
    const before = this.columns.at(column);
    if (!before) return [];
    return strips(before).filter(({ box }) => changedPoints(now, before.samples, box.y, box.y + box.height) <= 1);
  }

  private edgesAt(picture: Pixels, column: number, samples: Samples): EdgeReading {
    const [place, before] = [this.places[column], this.columns.at(column)];
    const lane = this.laneOf(place, picture);
    const end = before ? Math.max(before.foot, lowestChange(samples, before.samples)) + place.width : Infinity;
    const edges = edgesIn(trainedNetworks(), picture, { ...lane, height: Math.min(lane.height, end - lane.y) });
    const known = this.unchanged(column, samples, ({ sides }) => sides);
    const sides: Side[] = [];
    const oddsOf = (box: Box): number => {
      sides.push(
        known.find((side) => isSamePlace(side.box, box)) ?? { box, odds: backOdds(trainedNetworks(), picture, box) },
      );
      return sides[sides.length - 1].odds;
    };
    return { edges: withSides(withWideSteps(trainedNetworks(), picture, edges, place), place, oddsOf), sides, samples };
  }

  private columnAt(picture: Pixels, time: number, column: number, read: EdgeReading, spacing: Spacing): Column {
    const place = this.places[column];
    const piles = pilesOf(read.edges, place.y, spacing);
    const [pile] = piles;
    const last = stripsOf(pile, place).at(-1);
    const end = (last ?? place).y + place.height;
    const isCut = last !== undefined && footNear(read.edges, end, place.width) < 0.02;
    // Under a dialog, a column may be longer than it seems.
    const foot =
      Math.max(end, read.edges.findLast(({ face, foot }) => face > 0.5 || (isCut && foot > 0.5))?.y ?? 0) +
      MARGIN * place.width;
    const strips = this.unchanged(column, read.samples, ({ view }) => view.strips.flat());
    const isFirst = this.columns.length === 0;

    const stripAt = (box: Box): Strip => {
      const found = strips.find((strip) => isSamePlace(strip.box, box));
      if (found) return found;
      const isWhole = box.height > place.height - 1;
      // As a rule, a card that is covered has been seen whole, and need only be known again.
      const looks = looksOf(trainedNetworks(), picture, box, !isWhole && !isFirst);
      const face = isWhole ? faceOf(picture, box) : undefined;
      strips.push({
        box,
        time,
        seconds: 0,
        looks,
        legibility: Math.max(...ranksOf(looks)),
        face,
        ink: inkOf(picture, box),
        head: headOf(picture, box),
      });
      return strips[strips.length - 1];
    };
    const likely = piles.slice(0, PILES_READ).filter(({ score }) => score > pile.score - NEAR_BEST);
    const earlier = this.columns.at(column)?.offsets ?? [];
    const offsets = last ? [offsetOf(picture, last), ...earlier].slice(0, OFFSETS_KEPT) : earlier;
    const mayBeHeld = isUneven(pile, place.y, spacing) || isOffLine(offsets[0], earlier);
    const view = { piles, isCut, mayBeHeld, strips: likely.map((each) => stripsOf(each, place).map(stripAt)) };
    return { ...read, foot, offsets, view };
  }
}
