import sharp from 'sharp';
import { expect, it } from 'vitest';
import { readFirstGame } from '../../src/formats/import';
import { loadArtwork } from '../../src/research/vision/artwork';
import { toSetup } from '../../src/rules/setup';
import { spinneret } from '../command';
import { drawn, tableOf } from '../vision/pictures';
import { score } from '../vision/score';

const table = tableOf('spider', 0.1);
const { data, width, height } = (await drawn(await loadArtwork(), table)).pixels;
const image = () => sharp(data, { raw: { width, height, channels: 4 } });
const png = await image().png().toBuffer();

it.each([
  ['PNG', image().png()],
  ['16-bit PNG', image().toColourspace('rgb16').png()],
  ['WebP', image().webp({ quality: 90 })],
  ['JPEG that is stored on its side', image().rotate(270).withMetadata({ orientation: 6 }).jpeg({ quality: 90 })],
])('converts a %s', async (_, file) => {
  const { status, stdout } = spinneret(['convert', '-', '--variant', 'tarantula'], { input: await file.toBuffer() });
  const { position } = readFirstGame(stdout).game.root;
  const { whole } = score(table, { setup: toSetup(position), unsure: [] });
  expect([status, position.rules.variant, whole]).toEqual([0, 'tarantula', 1]);
});

it('gives a hint for a picture', () =>
  expect(JSON.parse(spinneret(['hint', '-', '--json'], { input: png }).stdout).plan).not.toEqual([]));

const blank = (side) => sharp({ create: { width: side, height: side, channels: 3, background: 'green' } });

it.each([
  ['cut short', png.subarray(0, png.length / 2), /damaged or cut short/],
  ['only a signature', png.subarray(0, 8), /damaged or cut short/],
  ['HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0', 'latin1'), /HEIC.*save this one as PNG/],
  // Only its header is sound, so the limit is checked before it is decoded.
  ['too large', (await blank(6100).png({ compressionLevel: 1 }).toBuffer()).subarray(0, 500), /6100 × 6100.*limit/],
  ['blank', await blank(700).png().toBuffer(), /No columns of cards/],
])('refuses a picture that is %s', (_, input, cause) =>
  expect(spinneret(['show', '-'], { input })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(cause),
  }),
);

it('says that --variant leaves a log as it is', () =>
  expect(spinneret(['convert', 'replays/spider.spider', '--variant', 'tarantula'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('stays a game of Spider'),
  }));
