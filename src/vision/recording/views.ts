// Watches the columns of a table whose place on the screen is known, and reads those that have changed and come to rest.
import { type Chances, looksOf } from '../cards';
import { type Edge, edgesIn, footNear, type Pile, stripsOf, withSides } from '../edges';
import { bandEdges, sidesAt } from '../grids';
import { type Ink, inkOf } from '../inks';
import { pilesAcross } from '../layout';
import type { Box, Pixels } from '../pixels';
import { trainedNetworks } from '../trained';
import { type Head, headOf } from '../twins';
import { changedPoints, type Samples, samplesOf } from './motion';

/** The part of a face that shows. */
export interface Strip {
  readonly box: Box;
  readonly time: number;
  readonly looks: Chances;
  readonly ink: Ink;
  readonly head: Head;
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
  /** Its last card lies to one side, as one does that is held over it. */
  readonly isAskew: boolean;
}

/** A column with a card in flight over it, which agrees with nothing. */
export const BLURRED: View = { piles: [], strips: [], isCut: true, isAskew: false };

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
/** In card widths: a card that is no further than this to one side is in its column. */
const IN_LINE = 0.045;
/** The cards are read for so many of a column's piles, if their scores are within this of the best. */
const [PILES_READ, NEAR_BEST] = [3, 5];

interface Column {
  readonly view: View;
  readonly edges: readonly Edge[];
  readonly samples: Samples;
  readonly foot: number;
}

const isSamePlace = (a: Box, b: Box): boolean =>
  Math.max(Math.abs(a.y - b.y), Math.abs(a.height - b.height)) < 0.025 * a.width;

/** Whether the sides of the card that ends at `foot` show far more plainly beside its column than in line with it. */
function endsAskew(picture: Pixels, { x, width }: Box, foot: number): boolean {
  const band = bandEdges(picture, foot - 0.35 * width, Math.ceil(width / 30));
  let [inLine, aside] = [0, 0];
  for (let off = -Math.round(width / 2); off <= width / 2; off++) {
    const sides = Math.max(...[-1, 0, 1].map((slack) => sidesAt(band, x + off, width + slack * 0.02 * width)));
    if (Math.abs(off) <= IN_LINE * width) inLine = Math.max(inLine, sides);
    else aside = Math.max(aside, sides);
  }
  return aside > 0.5 && aside > 2 * inLine;
}

export class TableWatcher {
  /** For each column, the box of its first card. */
  readonly places: readonly Box[];
  /** Whether any card moved between the last two frames. */
  isMoving = false;
  private columns: Column[] = [];
  private last: Samples[] = [];
  /** When each column was last at rest, and when the views were last up to date. */
  private restedAt: number[] = [];
  private readAt = -Infinity;

  constructor(places: readonly Box[]) {
    this.places = places;
  }

  /** All the columns, if this frame gives news of any. One that has not changed keeps its view. */
  watch(picture: Pixels, time: number): View[] | undefined {
    const samples = this.places.map((place) => samplesOf(picture, this.laneOf(place, picture), ACROSS));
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
    if (!this.isMoving && !hasChanged.includes(true)) this.readAt = time;
    if (!isNews.includes(true)) return undefined;
    this.readAt = time;

    const networks = trainedNetworks();
    const edges = this.places.map((place, at) =>
      isNews[at]
        ? withSides(networks, picture, edgesIn(networks, picture, this.laneOf(place, picture)), place)
        : this.columns[at].edges,
    );
    const [{ y: top, width, height }] = this.places;
    this.columns = pilesAcross(edges, top, { width, height }).map((piles, at) => {
      if (!isNews[at]) return this.columns[at];
      const foot = (piles[0].faces.at(-1) ?? top) + height;
      const isCut = piles[0].faces.length > 0 && footNear(edges[at], foot, width) < 0.02;
      const isAskew = piles[0].faces.length > 0 && endsAskew(picture, this.places[at], foot);
      const view = { piles, isCut, isAskew, strips: this.stripsIn(picture, time, at, piles, samples[at]) };
      // Under a dialog, a column may be longer than it seems.
      const lowest = Math.max(foot, edges[at].findLast(({ face }) => face > 0.5)?.y ?? 0);
      return { view, edges: edges[at], samples: samples[at], foot: lowest + MARGIN * width };
    });
    return this.columns.map(({ view }, at) => (isBlurred[at] ? BLURRED : view));
  }

  private laneOf({ x, y, width }: Box, picture: Pixels): Box {
    return { x, y: y - MARGIN * width, width, height: picture.height - y + MARGIN * width };
  }

  private stripsIn(picture: Pixels, time: number, column: number, piles: readonly Pile[], now: Samples): Strip[][] {
    const before = this.columns.at(column);
    const known = (before?.view.strips.flat() ?? []).filter(
      ({ box }) => before && changedPoints(now, before.samples, box.y, box.y + box.height) <= 1,
    );
    const stripAt = (box: Box): Strip => {
      const found = known.find((strip) => isSamePlace(strip.box, box));
      if (found) return found;
      const looks = looksOf(trainedNetworks(), picture, box);
      known.push({ box, time, seconds: 0, looks, ink: inkOf(picture, box), head: headOf(picture, box) });
      return known[known.length - 1];
    };
    return piles
      .slice(0, PILES_READ)
      .filter(({ score }) => score > piles[0].score - NEAR_BEST)
      .map((pile) => stripsOf(pile, this.places[column]).map(stripAt));
  }
}
