import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as library from '../../src/api';
import { decodePicture } from '../../src/cli/picture-file';
import { readFirstGame } from '../../src/formats/import';
import { loadArtwork } from '../../src/research/vision/artwork';
import { Luck } from '../../src/research/vision/luck';
import { dealOf } from '../../src/rules/deal';
import { toSetup } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';
import { readPicture } from '../../src/vision';
import { faultOf, hasShared } from '../support';
import { drawn, sharedPicture, tableOf, truthOf } from './pictures';
import { score } from './score';

const art = await loadArtwork();
const dealt = (variant) => toSetup(dealOf(rulesOf(variant), '5'));
const pixelsOf = async (table) => (await drawn(art, table)).pixels;
const tableFrom = (columns) => ({
  columns: columns.map(([down, up]) => ({ down: new Array(down).fill('??'), up: up.split(' ') })),
});

describe('a drawn table', () => {
  it.each([
    ['spider', tableOf('spider', 0.3)],
    ['spider-2', tableOf('two-suits', 0.6)],
    ['spider-1', dealt('spider-1')],
    ['spiderette', tableOf('spiderette', 0.3)],
    ['will-o-the-wisp', dealt('will-o-the-wisp')],
    ['big-spider', dealt('big-spider')],
  ])('of %s is read whole, as a log', async (variant, table) => {
    const reading = readPicture(await pixelsOf(table));
    expect(score(table, reading)).toMatchObject({ whole: 1 });
    const { position } = readFirstGame(reading.log).game.root;
    expect([position.rules.variant, toSetup(position)]).toEqual([variant, reading.setup]);
  });

  it.each([
    ['backs that are small pictures on the faces’ paper', 25],
    ['ranks at the right', 26],
    ['white on each suit’s colour', 5],
    ['suits in unusual inks', 10],
  ])('is read whole with %s', async (_, look) => {
    const table = dealt('spider');
    expect(score(table, readPicture((await drawn(art, table, look)).pixels))).toMatchObject({ whole: 1 });
  });

  it('has each card’s box where it was drawn, and reports progress up to 1', async () => {
    const { pixels, columns, cardWidth } = await drawn(art, tableOf('spider', 0.3));
    const shares = [];
    const reading = library.readPicture(pixels, { onProgress: (share) => shares.push(share) });
    for (const [column, { cards }] of reading.columns.entries())
      for (const [at, { box, readings }] of cards.entries()) {
        const truth = columns[column].cards.at(at - cards.length);
        expect(readings[0].card).toBe(truth.card);
        for (const side of ['x', 'y', 'width', 'height'])
          expect(Math.abs(box[side] - truth[side])).toBeLessThan(0.08 * cardWidth);
      }
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted(), 1]);
  });

  it('takes the game that is named, if the picture fits it', async () => {
    const pixels = await pixelsOf(dealt('spider'));
    expect(library.readPicture(pixels, { variant: 'Scarab' }).log).toContain('[Variant "black-widow"]');
    expect(faultOf(() => readPicture(pixels, { variant: 'spiderette' })).message).toMatch(/10 columns.*has 7/);
    expect(faultOf(() => readPicture(pixels, { variant: 'spider-1' })).message).toMatch(/do not fit the packs/);
  });

  it('has its doubts in the Unsure tag when a column runs off the picture', async () => {
    const { pixels, columns } = await drawn(art, tableOf('spider', 0.3));
    const ends = columns.map(({ cards }) => cards.at(-1)?.y ?? 0);
    const height = Math.floor(Math.max(...ends));
    const { unsure, log } = readPicture({
      ...pixels,
      height,
      data: pixels.data.subarray(0, 4 * pixels.width * height),
    });
    expect(unsure).toContain(`${ends.indexOf(Math.max(...ends)) + 1}`);
    expect(log).toContain(`[Unsure "${unsure.join(' ')}"]`);
  });

  it('lists a card of which the packs hold no more', async () => {
    const { columns, ...rest } = dealt('spider');
    const three = columns.map((column, at) => (at < 3 ? { ...column, up: ['AD'] } : column));
    const { setup, unsure } = readPicture(await pixelsOf({ ...rest, columns: three }));
    const changed = [0, 1, 2].filter((at) => setup.columns[at].up[0] !== 'AD');
    expect(changed).toHaveLength(1);
    expect(unsure).toContain(`${changed[0] + 1}.1`);
  });
});

describe('what is no Spider table', () => {
  const filled = (width, height, byte) => ({ width, height, data: new Uint8Array(4 * width * height).map(byte) });
  const luck = new Luck(1);

  it.each([
    ['a blank', filled(800, 600, () => 255), /No columns of cards/],
    ['noise', filled(400, 300, () => luck.whole(256)), /No columns of cards/],
    ['stripes', filled(800, 600, (_, at) => ((at >> 2) % 80 < 60 ? 255 : 0)), /No columns of cards/],
    ['one pixel', filled(1, 1, () => 0), /No columns of cards/],
    ['a thread', filled(1, 90_000, () => 0), /No columns of cards/],
    ['too few bytes', { width: 5, height: 5, data: new Uint8Array(75) }, /four bytes/],
    ['nothing', undefined, /four bytes/],
    ['too many pixels', { width: 9000, height: 9000, data: new Uint8Array() }, /limit is 36 million/],
  ])('is refused: %s', (_, pixels, cause) =>
    expect(faultOf(() => library.readPicture(pixels))).toMatchObject({
      code: 'picture',
      message: expect.stringMatching(cause),
    }),
  );

  it('is refused: FreeCell', async () => {
    const cards = dealt('spiderette').columns.flatMap(({ down, up }) => [...down, ...up]);
    const columns = Array.from({ length: 8 }, (_, at) => ({ down: [], up: cards.slice(3 * at, 3 * at + 3) }));
    const pixels = await pixelsOf({ columns });
    expect(faultOf(() => readPicture(pixels)).message).toMatch(/8 columns/);
  });

  it('is refused, or at its start doubted: Klondike', async () => {
    const later = tableFrom([[0, 'KS QH JC'], [1, '9D 8S'], [1, '5C'], [3, '7H 6S 5D'], [4, '2C'], [3, 'TH'], [6, '4S']]); // prettier-ignore
    const pixels = await pixelsOf(later);
    expect(faultOf(() => readPicture(pixels)).message).toMatch(/Klondike/);
    expect(readPicture(await pixelsOf(dealt('spiderette'))).unsure).toContain('stock');
  });
});

describe.skipIf(!hasShared)('another app', () => {
  const read = async (name) => readPicture(await decodePicture(readFileSync(sharedPicture(name))));

  it.each(['mazjap-mid2.png', 'slimp-4suit-a.png', 'crusader-mid.jpg', 'kpat-gm-paris.jpg'])(
    'is read whole: %s',
    async (name) => expect(score(truthOf(name), await read(name))).toMatchObject({ whole: 1 }),
  );

  it('is refused if it builds upward', () => expect(read('odd-xpweb-hint.png')).rejects.toThrow(/go up in rank/));

  it('has its cropped columns listed', async () =>
    expect((await read('odd-slimp-cropped.png')).unsure).toEqual(expect.arrayContaining(['1', '10'])));
});
