import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { loadArtwork } from '../../src/research/vision/artwork';
import { moveText } from '../../src/rules/move';
import { folderWith } from '../support';
import { encode, Film, hasFfmpeg, nodeOf, PLAIN } from '../vision/film';
import { button, make, PHONE } from './hands';
import { inBrowser } from './site';

const art = await loadArtwork();
const VIDEO = join(folderWith(), 'game.webm');
const root = nodeOf('spider', 0);
const line = lineAfter(root).slice(0, 3);
const textsOf = (nodes) => nodes.map(({ action }) => moveText(action));
const needsFfmpeg = it.skipIf(!hasFfmpeg);

const choose = (page, file) => page.locator('input[type=file]').first().setInputFiles(file);

/** Every value in a store. With `change`, the first is changed by it. */
const inStore = (page, database, name, change) =>
  page.evaluate(
    async ([database, name, change]) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opened = await result(indexedDB.open(database));
      const store = opened
        .transaction(name ?? opened.objectStoreNames[0], 'readwrite')
        .objectStore(name ?? opened.objectStoreNames[0]);
      const values = await result(store.getAll());
      if (change) await result(store.put(eval(change)(values[0]), 'last'));
      opened.close();
      return values;
    },
    [database, name, change?.toString()],
  );

/** The library's one game, which must be the player's own. */
async function keptGame(page) {
  const records = await inStore(page, 'spinneret');
  expect(records.map(({ kind }) => kind)).toEqual(['played']);
  return records[0].log;
}

async function expectReview(page) {
  await page.getByText('Read from a recording').waitFor();
  expect(textsOf(lineAfter(readLog(await keptGame(page)).root))).toEqual(textsOf(line));
}

inBrowser('a recording', ({ open }) => {
  beforeAll(async () => {
    const codec = ['-c:v', 'libvpx', '-deadline', 'realtime', '-cpu-used', '8', '-b:v', '3M', '-g', '10'];
    if (hasFfmpeg) await encode(new Film(art, PLAIN).play(root, { moves: 3 }), VIDEO, codec);
  });

  needsFfmpeg('becomes the player’s own game, with its doubts asked and its moves open to correction', async () => {
    const page = await open('/review', PHONE);
    await choose(page, VIDEO);
    await expectReview(page);

    // As if a reload had cut the reading short, and it had doubted a move and the suit of a card.
    await inStore(page, 'spinneret-recording', 'reading', (reading) => {
      const [track] = reading.tracks;
      track.steps[1].isGuess = true;
      track.pieces[5] = undefined;
      return { ...reading, warning: 'The reading was stopped.' };
    });
    await page.goto(page.url().replace(/#.*/, '#/recording'));
    await page.reload();
    await page.getByRole('link', { name: 'Check 2 doubts' }).tap();
    await page.getByText('Column 1: which card is this?').waitFor();
    await page.getByRole('img', { name: /The recording at/ }).waitFor();
    await button(page, 'None of these').tap();
    await button(page.getByRole('dialog'), 'K♦').tap();
    await page.getByText('Move 2: what did you play?').waitFor();
    expect(await keptGame(page)).toMatch(/Unsure "m2"[^]*1: 5 \| KD/);

    await button(page, 'Undo').tap();
    await button(page, 'None of these').tap();
    await button(page.getByRole('dialog'), 'K♣').tap();
    await button(page, 'Something else').tap();
    expect(await button(page, 'Use these moves').isDisabled()).toBe(true);
    await make(page.getByRole('dialog'), line[1].action, 'tap');
    await button(page, 'Use these moves').tap();
    await button(page, 'Review').tap();
    await expectReview(page);
    expect(await keptGame(page)).not.toMatch('Unsure');

    await button(page, 'Correct a move').tap();
    await button(page, 'Later move').tap();
    await button(page, 'Something else').tap();
    await button(page, 'end the game before it').tap();
    await page.getByText('Is this the first table').waitFor();
  });

  needsFfmpeg('is played for the reader where there is no WebCodecs', async () => {
    const before = (page) =>
      page.context().route(/recording-worker/, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `delete self.VideoDecoder;${await response.text()}` });
      });
    const page = await open('/recording', { before });
    await choose(page, VIDEO);
    await expectReview(page);
  });

  it('is watched live, with hints', async () => {
    const page = await open('/recording');
    const film = new Film(art, PLAIN);
    function show({ position }) {
      film.frame(film.placesOf(position));
      return page.evaluate(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        window.shared ??= Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
        setInterval(() => window.shared.getContext('2d').drawImage(window.latest, 0, 0), 300);
        window.latest = image;
        navigator.mediaDevices.getDisplayMedia = async () => window.shared.captureStream();
      }, film.canvas.toDataURL());
    }
    await show(root);
    await button(page, 'Watch me play').click();
    await page.getByText('0 moves').waitFor();
    await page.getByLabel('Hints').check();
    await page.getByText(/Win chance/).waitFor();
    await show(line[2]);
    await page.getByText('3 moves').waitFor();
    await button(page, 'Stop and review').click();
    await button(page, 'Go to the review').click();
    await page.getByText('From a recording, with doubts').waitFor();
    expect(await keptGame(page)).toMatch('[Hints "1"]');
  });

  it('is refused when it is damaged', async () => {
    const page = await open('/library');
    await choose(page, {
      name: 'game.mp4',
      mimeType: 'video/mp4',
      buffer: Buffer.from('\0\0\0\x18ftypmp42', 'latin1'),
    });
    await page.getByRole('alert').getByText('damaged or cut short').waitFor();
  });
});
