// Finds the table in a picture: its columns, and the piles that each could hold.
import { mean, sum } from '../base/numbers';
import { counted } from '../base/english';
import { refuse } from '../base/error';
import {
  backOdds,
  type Edge,
  edgesIn,
  FAINTEST_LINK,
  footNear,
  isTop,
  LEVEL,
  type Pile,
  pilesOf,
  type Spacing,
  stackFrom,
  topChance,
  withSides,
  withWideSteps,
} from './edges';
import { bandEdges, type Grid, likelyGrids, placesOf, sidesAt } from './grids';
import { legibilityOf, nameOdds, type Networks, stripImage } from './networks';
import { type Pixels, shrunk } from './pixels';

export interface Layout {
  readonly top: number;
  readonly card: { readonly width: number; readonly height: number };
  readonly columns: readonly {
    readonly x: number;
    readonly piles: readonly Pile[];
    /** Its end is cut off or covered, so it may hold more cards. */
    readonly isCut: boolean;
    /** It is cut, or something else about it is amiss. */
    readonly isDoubtful: boolean;
  }[];
}

const NO_TABLE =
  'No columns of cards were found in this picture. It should be a screenshot of the whole table, the right way up';

/** The columns are looked for in a copy of at most this size. */
const SEARCH = { width: 1000, height: 2200 };
/** Of a card, for its width. */
const USUAL_HEIGHT = 1.4;
/** The log-odds of each number of columns. */
const WIDTHS = new Map([[10, 1], [7, 0], [13, 0]]); // prettier-ignore

const median = (values: readonly number[]): number | undefined => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The edges at each place of a grid, between two heights. */
const edgesOn = (networks: Networks, picture: Pixels, grid: Grid, from: number, to: number): Edge[][] =>
  placesOf(grid, picture.width).map((x) =>
    edgesIn(networks, picture, { x, y: from, width: grid.width, height: to - from }),
  );

/** How sure the strip network is of the rank of a place's first face. A grid that cuts cards in parts leaves it lost. */
function legibility(networks: Networks, picture: Pixels, edges: readonly Edge[], x: number, width: number): number[] {
  const faces = edges.filter(({ face }) => face > 0.5);
  if (faces.length === 0) return [];
  const box = { x, y: faces[0].y, width, height: faces.length > 1 ? faces[1].y - faces[0].y : width };
  return [legibilityOf(nameOdds(networks, stripImage(picture, box)).odds)];
}

/** How plainly the networks see cards on a grid. */
function weightOf(networks: Networks, picture: Pixels, grid: Grid): number {
  const places = edgesOn(networks, picture, grid, grid.y - 1.2 * grid.width, grid.y + 1.8 * grid.width);
  const filled = sum(places.map((edges) => Math.min(1, sum(edges.map((edge) => topChance(edge) ** 4)))));
  const legible = placesOf(grid, picture.width).flatMap((x, at) =>
    legibility(networks, picture, places[at], x, grid.width),
  );
  return filled > 14.5 ? 0 : Math.min(filled, 10) * Math.sqrt(grid.support) * mean([0.6, ...legible]) ** 3;
}

function bestGrids(networks: Networks, picture: Pixels): Grid[] {
  const weighed = likelyGrids(picture).map((grid) => ({ grid, weight: weightOf(networks, picture, grid) }));
  if (weighed.length === 0) refuse('picture', NO_TABLE);
  return weighed.sort((a, b) => b.weight - a.weight).map(({ grid }) => grid);
}

/** The height at which the stacks that hold most cards start. The single cards of a foundation hold few. */
function topOf(places: readonly Edge[][], width: number): number {
  const seen = places.map((edges) => edges.filter((edge) => topChance(edge) > FAINTEST_LINK));
  const startAt = (edges: readonly Edge[], top: number) =>
    edges.find(({ y }) => Math.abs(y - top) < (LEVEL * width) / 2);
  const worth = (edge: Edge): number => (topChance(edge) > FAINTEST_LINK ? topChance(edge) - 0.35 : 0);
  const weightAt = (top: number): number =>
    sum(places.map((edges, at) => (startAt(seen[at], top) ? sum(stackFrom(edges, top, width).map(worth)) : 0)));
  const [best] = seen
    .flat()
    .map(({ y }) => ({ y, weight: weightAt(y) }))
    .sort((a, b) => b.weight - a.weight);
  if (!best) refuse('picture', NO_TABLE);
  return median(seen.flatMap((edges) => startAt(edges, best.y)?.y ?? []))!;
}

/** From the last card of each stack to the foot below it. */
function cardHeight(places: readonly Edge[][], top: number, width: number): number | undefined {
  const heights = places.flatMap((edges) => {
    const last = stackFrom(edges, top, width).findLast(isTop)?.y ?? NaN;
    return edges
      .filter(({ y, foot }) => foot > 0.3 && y > last + width && y < last + 1.9 * width)
      .map(({ y }) => y - last);
  });
  return median(heights);
}

/** Looks closely, at full size, down every place of a grid that was found in a copy `scale` times smaller. */
function tableOn(networks: Networks, picture: Pixels, { left, pitch, width, y, support }: Grid, scale: number) {
  const grid = { left: left * scale, pitch: pitch * scale, width: width * scale, y: y * scale, support };
  const edges = edgesOn(networks, picture, grid, Math.max(-grid.width / 4, grid.y - 8 * grid.width), picture.height);
  const top = topOf(edges, grid.width);
  return { grid, edges, top, height: cardHeight(edges, top, grid.width) };
}

function usualSteps(piles: readonly Pile[]): Spacing['steps'] {
  const stepsIn = (tops: readonly number[]): number[] => tops.slice(1).map((y, at) => y - tops[at]);
  // Each column has one say, since the long ones are those that close up.
  const usual = (topsOf: (pile: Pile) => readonly number[]) =>
    median(piles.flatMap((pile) => median(stepsIn(topsOf(pile))) ?? []));
  return { backs: usual(({ backs, faces }) => [...backs, ...faces.slice(0, 1)]), faces: usual(({ faces }) => faces) };
}

/** How each column is spaced, given a first guess at every one. */
export function spacingsOf(guesses: readonly Pile[], top: number, card: Layout['card']): Spacing[] {
  const lengths = guesses.map(({ faces }) => (faces.at(-1) ?? top) - top);
  const steps = usualSteps(guesses);
  return lengths.map((length) => ({ ...card, steps, isShort: length < Math.max(...lengths) / 2 }));
}

function pilesAcross(edges: readonly (readonly Edge[])[], top: number, card: Layout['card']): Pile[][] {
  const guesses = edges.map((column) => pilesOf(column, top, card)[0]);
  return spacingsOf(guesses, top, card).map((spacing, at) => pilesOf(edges[at], top, spacing));
}

type Place = 'cards' | 'outline' | 'bare';

/** Which places are the table's columns. Gaps at its ends are told by their outlines, or else by centring it. */
function columnsAmong(places: readonly Place[], offCentre: (first: number, last: number) => number) {
  const worth = { cards: 3, outline: 0.8, bare: -0.7 };
  const choices = [...WIDTHS].flatMap(([count, odds]) =>
    places.slice(count - 1).map((_, first) => ({
      first,
      count,
      score:
        odds +
        sum(places.slice(first, first + count).map((place) => worth[place])) -
        offCentre(first, first + count - 1),
    })),
  );
  const [best, next] = choices.sort((a, b) => b.score - a.score);
  const filled = places.filter((place) => place === 'cards').length;
  if (filled < 2) refuse('picture', NO_TABLE);
  const inside = best
    ? places.slice(best.first, best.first + best.count).filter((place) => place === 'cards').length
    : 0;
  // One pile beside ten columns may be a foundation.
  if (filled - inside > (best?.count === 10 ? 1 : 0)) refuseWidth(filled);
  return { ...best, isClear: !next || best.score - next.score > 0.7 };
}

const refuseWidth = (columns: number): never =>
  refuse(
    'picture',
    `This picture shows ${counted(columns, 'column')} of cards, and Spider has 10, 7 or 13. It is cropped, or of another game`,
  );

export function findLayout(networks: Networks, picture: Pixels, report: (share: number) => void): Layout {
  const scale = Math.max(1, picture.width / SEARCH.width, picture.height / SEARCH.height);
  const small = scale > 1 ? shrunk(picture, scale) : picture;
  const [likeliest, runnerUp] = bestGrids(networks, small);
  report(0.6);
  let table = tableOn(networks, picture, likeliest, scale);
  // What lies on a grid of half the true pitch has not the shape of a card.
  if (table.height === undefined && runnerUp) {
    const other = tableOn(networks, picture, runnerUp, scale);
    if (other.height !== undefined) table = other;
  }
  const { grid, top } = table;
  const { width } = grid;
  const xs = placesOf(grid, picture.width);
  const card = { width, height: table.height ?? USUAL_HEIGHT * width };
  const edges = table.edges.map((column, at) => {
    const place = { x: xs[at], y: top, ...card };
    return withSides(withWideSteps(networks, picture, column, place), place, (strip) =>
      backOdds(networks, picture, strip),
    );
  });
  const piles = pilesAcross(edges, top, card);

  const band = bandEdges(small, (top + 0.2 * width) / scale, Math.ceil(width / scale / 8));
  const places = piles.map(([{ faces }], at): Place => {
    if (faces.length > 0) return 'cards';
    const sides = [-2, -1, 0, 1, 2, 3].map((inset) => sidesAt(band, xs[at] / scale + inset, width / scale - 2 * inset));
    return Math.max(...sides) > 0.25 ? 'outline' : 'bare';
  });
  const offCentre = (first: number, last: number): number =>
    Math.abs(xs[first] + xs[last] + width - picture.width) / grid.pitch / 2;
  const { first, count, isClear } = columnsAmong(places, (from, to) => Math.min(1.5, offCentre(from, to)));
  // FreeCell, with room on each side.
  const span = places.findLastIndex((place) => place !== 'bare') + 1 - places.findIndex((place) => place !== 'bare');
  if (span === 8 && piles.every(([{ backs }]) => backs.length === 0)) refuseWidth(8);

  // Cards whose sides run up to the picture's top may go on above it.
  const rim = bandEdges(small, 0, 1);
  const isTopCut = top < width && mean(xs.map((x) => sidesAt(rim, x / scale, width / scale))) > 0.3;

  const columns = xs.slice(first, first + count).map((x, column) => {
    const at = first + column;
    const last = piles[at][0].faces.at(-1);
    const end = (last ?? top) + card.height;
    const isCut =
      last !== undefined && (end > picture.height + LEVEL * width || footNear(edges[at], end, width) < 0.02);
    const isAtBorder = x < -0.1 * width || x + 0.9 * width > picture.width || isTopCut;
    const hasCardAbove = edges[at].some(
      (edge) => isTop(edge) && edge.y > top - 0.6 * width && edge.y < top - LEVEL * width,
    );
    const hasCardNear = edges[at].some(({ y, face }) => face > 0.5 && y > top && y < end + 2 * width);
    const isOddGap = last === undefined && (hasCardNear || (!isClear && (column === 0 || column === count - 1)));
    return { x, piles: piles[at], isCut, isDoubtful: isCut || isAtBorder || hasCardAbove || isOddGap };
  });
  return { top, card, columns };
}
