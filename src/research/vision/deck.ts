// Invents a deck of cards, and draws them. All lengths are in card widths, from a card's top left corner.
import type { SKRSContext2D as Pen } from '@napi-rs/canvas';
import { type Card, isRed, rankOf, suitOf, SUITS } from '../../rules/card';
import { type Artwork, type Glyph, inventedSuits } from './artwork';
import type { Luck } from './luck';

export interface Deck {
  readonly height: number;
  readonly corner: number;
  /** Its backs or its faces are dark, and may be hard to tell from a dark cloth. */
  readonly isDim: boolean;
  readonly indexSize: number;
  /** Where the rank's foot is. */
  readonly indexFoot: number;
  /** Draws a back, or a card's face, of which only the top `shown` will be seen. */
  draw(pen: Pen, card: Card | undefined, shown: number): void;
}

/** For the Two to the Ten, the rows of the pips at the sides and in the middle, from 0 at the top to 1. */
// prettier-ignore
const PIPS = [
  [[], [0, 1]], [[], [0, 0.5, 1]], [[0, 1], []], [[0, 1], [0.5]], [[0, 0.5, 1], []], [[0, 0.5, 1], [0.25]],
  [[0, 0.5, 1], [0.25, 0.75]], [[0, 0.33, 0.67, 1], [0.5]], [[0, 0.33, 0.67, 1], [0.17, 0.83]],
];

function stamp(pen: Pen, glyph: Glyph, x: number, y: number, width: number, height: number, line = 0): void {
  pen.save();
  pen.transform(width / glyph.width, 0, 0, height, x, y);
  if (!glyph.isLine) pen.fill(glyph.path);
  if (line > 0) {
    pen.lineWidth = line;
    pen.stroke(glyph.path);
  }
  pen.restore();
}

export function roundBox(pen: Pen, x: number, y: number, width: number, height: number, corner: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, corner);
}

/** Blots and curls in a box, the same each time it is called. */
export function doodle(luck: Luck, count: number, size: number, colourOf: () => string) {
  const marks = Array.from({ length: count }, () => ({
    at: [luck.between(0, 1), luck.between(0, 1)],
    radii: [luck.between(0.15, 1) * size, luck.between(0.15, 1) * size],
    turn: luck.between(0, 6),
    line: luck.chance(0.5) ? luck.between(0.008, 0.03) : 0,
    colour: colourOf(),
  }));
  return (pen: Pen, x: number, y: number, width: number, height: number, foot = Infinity): void => {
    for (const { at, radii, turn, line, colour } of marks) {
      if (y + at[1] * height - size > foot) continue;
      pen.beginPath();
      pen.ellipse(x + at[0] * width, y + at[1] * height, radii[0], radii[1], turn, 0, line ? 4 : 7);
      if (line) {
        pen.lineWidth = line;
        pen.strokeStyle = colour;
        pen.stroke();
      } else {
        pen.fillStyle = colour;
        pen.fill();
      }
    }
  };
}

/** In the order of `SUITS`. */
function inksOf(luck: Luck, isDark: boolean): string[] {
  const light = isDark ? [55, 72] : [30, 54];
  const black = luck.chance(isDark ? 0.5 : 0.78)
    ? luck.colour(isDark ? [78, 100] : [0, 14], [0, 25])
    : luck.colour(isDark ? [62, 88] : [10, 36], [0, 95], [170, 270]);
  const red = luck.colour(light, [55, 100], isDark ? [-25, 30] : [-18, 10]);
  if (luck.chance(0.8)) return [black, red, red, black];
  const [green, blue, orange] = [100, 200, 22].map((hue) => luck.colour(light, [55, 100], [hue, hue + 32]));
  // No colour is the sure mark of a suit, or the network would not look at the shapes.
  if (luck.chance(0.55)) {
    const inks = [red, green, blue, luck.pick([black, orange, luck.colour(light, [40, 100], [160, 320])])];
    return SUITS.map(() => inks.splice(luck.whole(inks.length), 1)[0]);
  }
  return [luck.chance(0.8) ? green : blue, luck.chance(0.65) ? blue : orange, red, black];
}

/** The paper and the ink of each suit. Some decks put a suit's colour in the paper, and print on it in white. */
function inventColours(luck: Luck) {
  const kind = luck.chance(0.84) ? 'light' : luck.pick(['dark', 'dark', 'dark', 'reversed', 'reversed']);
  const lights = [luck.colour([97, 100]), luck.colour([92, 100]), luck.colour([76, 95], [0, 80], [25, 65])];
  const light = luck.pick([...lights, '#fff', luck.colour([78, 96], [0, 25])]);
  const paper = kind === 'dark' ? luck.colour([4, 26], [0, 35]) : light;
  const [colours, plain] = [inksOf(luck, kind === 'dark'), SUITS.map(() => paper)];
  const isReversed = kind === 'reversed';
  const [papers, inks] = isReversed ? [colours, plain] : [plain, colours];
  return { paper, papers, inks, isDark: kind !== 'light', isReversed };
}

function inventBack(luck: Luck, art: Artwork, height: number, corner: number, paper: string, isDim: boolean) {
  const { between, chance, pick } = luck;
  const tint = isDim
    ? luck.colour([10, 30], [10, 70], [190, 260])
    : luck.colour(chance(0.75) ? [15, 60] : [55, 85], [15, 100]);
  // A back may be no more than a few small pictures on the same paper as the faces.
  const isSparse = chance(0.09);
  const ground = isSparse && chance(0.8) ? paper : tint;
  const motif = doodle(luck, 9, 0.06, () => pick([tint, tint, luck.colour()]));
  const motifs = Array.from({ length: isSparse ? 2 + luck.whole(3) : 0 }, (_, at) => [
    at < 2 ? Math.abs(0.85 * at - between(0.05, 0.25)) : between(0.1, 0.75),
    between(0.05, 0.12 + 0.2 * Math.max(0, at - 1)),
  ]);
  const margin = chance(isDim ? 0.3 : 0.6) ? between(0.015, 0.09) : 0;
  const rim = isDim ? luck.colour([15, 45], [0, 50], [190, 260]) : pick([paper, paper, paper, luck.colour()]);
  const thread = pick([
    `rgba(255,255,255,${between(0.05, isDim ? 0.25 : 1)})`,
    `rgba(0,0,0,${between(0.1, 0.7)})`,
    luck.colour(),
  ]);
  const [mesh, slope, line] = [between(0.05, 0.25), pick([0, 0.6, 1, 1, 1.5]), between(0.008, 0.035)];
  const pattern = isSparse ? 'plain' : pick(['plain', 'plain', 'mesh', 'mesh', 'curls', 'scene', 'figure']);
  const marks = pattern === 'curls' ? doodle(luck, 60, 0.13, () => thread) : doodle(luck, 22, 0.3, () => luck.colour());
  const [frame, court, fade] = [chance(0.35) ? margin + between(0.02, 0.08) : 0, pick(art.courts), between(0.2, 0.8)];
  return (pen: Pen, shown: number): void => {
    const foot = Math.min(height, shown);
    pen.fillStyle = margin ? rim : ground;
    pen.fill();
    roundBox(pen, margin, margin, 1 - 2 * margin, height - 2 * margin, Math.max(0, corner - margin / 2));
    pen.clip();
    pen.fillStyle = ground;
    pen.fillRect(0, 0, 1, foot);
    if (pattern === 'curls' || pattern === 'scene') marks(pen, 0, 0, 1, height, foot);
    for (const [x, y] of motifs) motif(pen, x, y, 0.14, 0.16, foot);
    pen.strokeStyle = thread;
    pen.lineWidth = line;
    if (pattern === 'mesh') {
      pen.beginPath();
      for (let x = -slope * foot; x < 1; x += mesh) {
        pen.moveTo(x, 0);
        pen.lineTo(x + slope * foot, foot);
        pen.moveTo(1 - x, 0);
        pen.lineTo(1 - x - slope * foot, foot);
      }
      for (let y = 0; slope === 0 && y < foot; y += mesh) pen.rect(0, y, 1, 0);
      pen.stroke();
    }
    for (let inset = frame; inset > 0 && inset < 0.3; inset += 2 * mesh)
      pen.strokeRect(inset, inset, 1 - 2 * inset, height - 2 * inset);
    pen.globalAlpha = fade;
    if (pattern === 'figure') pen.drawImage(court, 0, -fade, 1, 2 * height);
  };
}

/** Where a deck puts its index and its pips. Printed packs stack a small index; phones set a large one in a row. */
function inventLayout({ between, chance, pick }: Luck) {
  const kind = pick(['printed', 'printed', 'printed', 'between', 'phone', 'phone'] as const);
  const size = between(...({ printed: [0.09, 0.23], between: [0.16, 0.3], phone: [0.24, 0.46] }[kind] as [0, 0]));
  const [left, top] = [between(0.025, kind === 'printed' ? 0.07 : 0.11), between(0.03, 0.1)];
  const widest = kind === 'printed' ? between(0.13, 0.24) : Math.min(0.52, size * between(0.95, 1.6));
  const pips = chance({ printed: 0.92, between: 0.4, phone: 0.05 }[kind]);
  const beside = chance(kind === 'printed' ? 0.18 : 0.85);
  const pip = between(0.13, 0.29);
  return {
    ...{ size, left, top, widest, pips, pip, beside },
    below: chance(beside ? 0.25 : 0.5 + 0.4 * Number(kind === 'printed')),
    suitAtRight: chance(0.7),
    suitSize: Math.min(0.38, size * (beside ? between(0.5, 1.1) : between(0.55, 0.95))),
    /** The corners that hold an index: 0 is the left, 1 the right. */
    corners:
      kind === 'printed' && !beside
        ? pick([[0], [0], [0], [0], [0], [0, 1], [0, 1], [1], [1]])
        : [chance(0.16) ? 1 : 0],
    pipSide: Math.min(0.34, Math.max(between(0.24, 0.34), left + widest * 0.75 + pip / 2)),
    pipTop: beside ? top + size * pick([0.8, 1]) + between(0.02, 0.1) : between(0.06, 0.26),
    frame: kind === 'printed' ? between(0.12, 0.22) : between(0.03, 0.2),
  };
}

export function inventDeck(luck: Luck, art: Artwork): Deck {
  const { between, chance, pick } = luck;
  const [height, corner] = [between(1.22, 1.58), between(0.02, 0.13)];
  const { paper, papers, inks, isDark, isReversed } = inventColours(luck);
  const hasDimBacks = chance(0.15);
  const shade = chance(0.3) ? luck.colour(isDark ? [10, 32] : [72, 92], [0, 40], [20, 60]) : undefined;
  const shadeFrom = pick([0, height]);
  const outline = chance(0.75)
    ? luck.colour(chance(0.5) !== isDark ? [0, 30] : [35, 90], [0, 20], undefined, pick([1, 1, between(0.2, 0.7)]))
    : undefined;
  const outlineWidth = chance(0.8) ? between(0.008, 0.02) : between(0.02, 0.04);
  const shadow = outline && chance(0.6) ? 0 : 0.015 * 12 ** between(0, 1);
  const shadowReach = between(0.008, 0.035);
  const [font, otherFont] = [pick(art.fonts), pick(art.fonts)];
  const glyphs = font.map((glyph, rank) => (chance(0.2) ? otherFont[rank] : glyph));
  const [stretch, penLine, bolder] = [between(0.75, 1.25), between(0.09, 0.2), chance(0.3) ? between(0, 0.07) : 0];
  const [slant, isCentred] = [chance(0.06) ? between(0, 0.22) : 0, chance(0.5)];
  const suits = chance(0.15) ? art.suits : inventedSuits(luck);
  const [suitStretch, gloss] = [between(0.8, 1.12), chance(0.15) ? between(0.15, 0.5) : 0];
  const at = inventLayout(luck);
  const frameInk = pick([undefined, inks[3], luck.colour([20, 70])]);
  const [framesCourts, framesAll] = [chance(0.65), chance(0.15)];
  const [border, borderInk] = [
    chance(isReversed ? 0.6 : 0.2) ? between(0.02, 0.07) : 0,
    pick([isReversed ? paper : luck.colour([70, 100]), luck.colour([45, 90], [0, 40])]),
  ];
  const trimInk = luck.colour(isDark ? [20, 45] : [50, 92], [0, 70]);
  const trim = chance(0.2) ? doodle(luck, 24, 0.09, () => trimInk) : undefined;
  const courtKind = pick(at.pips ? ['figure', 'figure', 'figure', 'doodle'] : ['figure', 'doodle', 'pip']);
  const courtTop = at.beside ? at.top + at.size + between(0, 0.1) : between(0.06, 0.22);
  const [courtGround, courtPip] = [chance(0.25) ? luck.colour() : undefined, chance(0.7) ? pick([0, 0, 1]) : undefined];
  const isBare = at.beside && chance(0.15);
  const courts = art.courts.map(() => pick(art.courts));
  const scatter = chance(0.12) ? Array.from({ length: 20 }, () => between(-0.09, 0.09)) : [];
  const doodled = doodle(luck, 30, 0.17, () => luck.colour());
  const [large, largeDrop, largeShift] = [between(0.35, 0.8), between(0.5, 0.76), chance(0.2) ? between(0, 0.12) : 0];
  const drawBack = inventBack(luck, art, height, corner, isDark && chance(0.5) ? luck.colour() : paper, hasDimBacks);

  function drawSuit(pen: Pen, suit: number, x: number, y: number, size: number): void {
    const width = Math.abs(size) * suits[suit].width * suitStretch;
    pen.fillStyle = inks[suit];
    stamp(pen, suits[suit], x - width / 2, y, width, size);
    if (!gloss) return;
    pen.fillStyle = `rgba(255,255,255,${gloss})`;
    stamp(pen, suits[suit], x - width / 3, y + size / 6, width / 2, size / 2);
  }

  function drawIndex(pen: Pen, rank: number, suit: number, side: number): void {
    const glyph = glyphs[rank - 1];
    const width = Math.min(at.size * glyph.width * stretch, at.widest * (rank === 10 ? 1.2 : 1));
    const room = isCentred ? Math.max(width, Math.min(at.widest, at.size * 0.9)) : width;
    const mirrored = (x: number): number => (side ? 1 - x : x);
    const middle = mirrored(at.left + room / 2);
    pen.save();
    pen.fillStyle = inks[suit];
    pen.strokeStyle = inks[suit];
    pen.transform(1, 0, -slant, 1, slant * (at.top + at.size / 2), 0);
    stamp(pen, glyph, middle - width / 2, at.top, width, at.size, glyph.isLine ? penLine : bolder);
    pen.restore();
    const half = at.suitSize / 2;
    const next = at.suitAtRight ? 1 - at.left - half : at.left + room + half + 0.03;
    if (at.beside) drawSuit(pen, suit, mirrored(next), at.top + at.size / 2 - half, at.suitSize);
    const under = Math.min(at.suitSize, at.widest);
    if (at.below) drawSuit(pen, suit, middle, at.top + at.size * 1.1 + 0.015, under);
  }

  function drawMiddle(pen: Pen, card: Card, suit: number, shown: number): void {
    const rank = rankOf(card);
    const frame = [at.frame, courtTop, 1 - 2 * at.frame, height - courtTop - (at.beside ? 0.05 : courtTop)] as const;
    const isFigure = rank > 10 && courtKind !== 'pip';
    if (isFigure) {
      pen.save();
      roundBox(pen, ...frame, 0);
      pen.clip();
      pen.fillStyle = courtGround ?? papers[suit];
      pen.fill();
      const index = 4 * (rank - 11) + suit;
      if (courtKind === 'figure')
        pen.drawImage(courts[index], frame[0], frame[1], frame[2], frame[3] * (at.beside ? 1.8 : 1));
      else
        doodled(pen, frame[0] + (isRed(card) ? 0.1 : 0), frame[1] - index / 20, frame[2] - 0.1, frame[3] + 0.5, shown);
      pen.restore();
      const x = at.frame + at.pip * 0.55;
      if (at.pips && courtPip !== undefined) drawSuit(pen, suit, courtPip ? 1 - x : x, courtTop + 0.025, at.pip * 0.9);
    } else if (at.pips && rank > 1 && rank <= 10) {
      const [sides, middles] = PIPS[rank - 2];
      const places = [
        ...sides.flatMap((row) => [at.pipSide, 1 - at.pipSide].map((x) => [x, row])),
        ...middles.map((row) => [0.5, row]),
      ];
      for (const [index, [across, row]] of places.entries()) {
        const x = across + (scatter[index + rank] ?? 0);
        const y = at.pipTop + row * (height - 2 * at.pipTop - at.pip) + Math.abs(scatter[index + rank - 1] ?? 0);
        if (y < shown) drawSuit(pen, suit, x, row > 0.5 ? y + at.pip : y, row > 0.5 ? -at.pip : at.pip);
      }
    } else {
      const size = at.pips ? large * 0.7 : large;
      const y = Math.max(at.beside ? at.top + at.size + 0.03 : 0, height * (at.pips ? 0.5 : largeDrop) - size / 2);
      if (y < shown) drawSuit(pen, suit, 0.5 + largeShift, y, Math.min(size, height - y - 0.04));
    }
    if (!frameInk || !(framesAll || (isFigure && framesCourts))) return;
    pen.strokeStyle = frameInk;
    pen.lineWidth = 0.012;
    pen.strokeRect(...frame);
  }

  function drawFace(pen: Pen, card: Card, shown: number): void {
    const suit = SUITS.indexOf(suitOf(card));
    pen.fillStyle = papers[suit];
    if (shade) {
      const gradient = pen.createLinearGradient(0, shadeFrom, 0.2, height - shadeFrom);
      gradient.addColorStop(0, shade);
      gradient.addColorStop(0.7, papers[suit]);
      pen.fillStyle = gradient;
    }
    pen.fill();
    if (border) {
      roundBox(pen, border / 2, border / 2, 1 - border, height - border, corner);
      Object.assign(pen, { strokeStyle: borderInk, lineWidth: framesCourts && !isReversed ? 0.012 : border });
      pen.stroke();
    }
    trim?.(pen, 0.18, 0.13, 0.64, height - 0.26, shown);
    if (!isBare) drawMiddle(pen, card, suit, shown);
    for (const side of at.corners) drawIndex(pen, rankOf(card), suit, side);
    if (shown < height || isBare || (at.beside && !at.pips && large > 0.45)) return;
    pen.transform(-1, 0, 0, -1, 1, height);
    for (const side of at.corners) drawIndex(pen, rankOf(card), suit, side);
  }

  return {
    height,
    corner,
    isDim: isDark || hasDimBacks,
    indexSize: at.size,
    indexFoot: at.top + at.size,
    draw(pen, card, shown) {
      // What the next card will cover is not drawn, except beside its round corners.
      const foot = Math.min(height, shown + 2 * corner + 0.05);
      pen.fillStyle = `rgba(0,0,0,${shadow})`;
      for (const reach of shadow ? [shadowReach, shadowReach / 2] : []) {
        roundBox(pen, -reach, -reach * 0.8, 1 + 2 * reach, foot + 2 * reach, corner + reach);
        pen.fill();
      }
      pen.save();
      roundBox(pen, 0, 0, 1, foot, corner);
      if (card) drawFace(pen, card, shown);
      else drawBack(pen, foot);
      pen.restore();
      if (!outline) return;
      roundBox(pen, 0, 0, 1, foot, corner);
      pen.strokeStyle = outline;
      pen.lineWidth = outlineWidth;
      pen.stroke();
    },
  };
}
