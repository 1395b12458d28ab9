import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { loadArtwork } from '../../src/research/vision/artwork';
import { cardLabel } from '../../src/rules/card';
import { toSetup } from '../../src/rules/setup';
import { endPosition, hasShared } from '../support';
import { drawn, sharedPicture, truthOf } from '../vision/pictures';
import { button, PHONE, reviewPath, shownOn } from './hands';
import { inBrowser, withSettings } from './site';

const art = await loadArtwork();
const fileOf = (buffer, name = 'table.png') => ({ name, mimeType: 'image/png', buffer });
const blank = (width, height) => sharp({ create: { width, height, channels: 3, background: 'green' } }).png();

async function pictureOf(log) {
  const table = toSetup(endPosition(log));
  const { data, width, height } = (await drawn(art, table)).pixels;
  const png = sharp(Buffer.from(data), { raw: { width, height, channels: 4 } }).png();
  return { table, file: fileOf(await png.toBuffer()) };
}

const DEAL = '[Variant "spider"][Deal "5"]';
const [first, later, other] = await Promise.all(
  [DEAL, `${DEAL} 8-4 deal`, '[Variant "spider"][Deal "6"]'].map(pictureOf),
);

const choose = (page, file) => page.locator('input[type=file]').first().setInputFiles(file);
const storedLog = (page) => page.evaluate(() => JSON.parse(localStorage['spinneret.followed']).log);
const storedGames = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opened = await result(indexedDB.open('spinneret'));
    return JSON.stringify(await result(opened.transaction('games').objectStore('games').getAll()));
  });
const showsTable = (page, { columns }) =>
  expect.poll(() => shownOn(page.locator('.game-board').first())).toEqual(columns.map(({ up }) => up.join(' ')));

/** Pastes or drops a file, as the browser would tell the page of it. */
const bring = (page, type, { buffer }) =>
  page.evaluate(
    ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], 'image'));
      const options = { clipboardData: data, dataTransfer: data, bubbles: true };
      document.body.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, options) : new DragEvent(type, options));
    },
    [type, buffer.toString('base64')],
  );

/** Answers whatever the reader doubts, which depends on its training. Its counts are right for these pictures. */
async function passChecks(page, { columns }) {
  await page.waitForURL(/picture/);
  await page.locator('.picture-check, .game-board, .page [role=alert]').first().waitFor();
  while (await page.getByText(/things? to check/).isVisible()) {
    if (await button(page, 'None of these').isVisible()) {
      const [column, at] = await page
        .locator('.card-columns [aria-current=true]')
        .evaluate((card) => [card.parentElement, card].map((part) => [...part.parentElement.children].indexOf(part)));
      await button(page, 'None of these').click();
      // A column's number and its face-down cards come first.
      await button(page.getByRole('dialog'), cardLabel(columns[column].up[at - 2])).click();
    } else await page.locator('.panel :is(.primary, [aria-pressed=true])').click();
  }
  if (await page.locator('.way-on').isVisible()) await page.locator('.way-on').click();
}

/** Gives the stored check doubts of the test's own. */
async function withDoubts(page, change) {
  const record = JSON.parse(await page.evaluate(() => localStorage['spinneret.picture']));
  change(record.opened.check);
  await page.evaluate((text) => localStorage.setItem('spinneret.picture', text), JSON.stringify(record));
  await page.reload();
}

inBrowser('a picture', ({ open, go }) => {
  it('opens from Home with its hint, by the player’s lift rule, and later ones move the game on', async () => {
    const page = await open('/', { before: withSettings({ variant: 'black-widow' }) });
    await page.getByText('Open a screenshot').waitFor();
    await bring(page, 'paste', first.file);
    await passChecks(page, first.table);
    await showsTable(page, first.table);
    await page.getByText(/Win chance/).waitFor();
    await page.getByText('as Black Widow').waitFor();

    await bring(page, 'drop', later.file);
    await passChecks(page, later.table);
    await showsTable(page, later.table);
    const row = later.table.columns.map(({ up }) => up.at(-1));
    expect(await storedLog(page)).toMatch(new RegExp(`black-widow[^]*\\n8-4/1=\\w\\w deal=${row}\\n`));

    // A correction takes the place of what the picture did.
    await page.getByRole('link', { name: 'Check it' }).click();
    await button(page.getByRole('group', { name: 'Column 1', exact: true }), cardLabel(row[0]))
      .last()
      .click();
    await button(page, 'None of these').click();
    const spare = ['KD', 'QD', 'JD', '2D'].find((card) => !later.table.columns.some(({ up }) => up.includes(card)));
    await button(page.getByRole('dialog'), cardLabel(spare)).click();
    await button(page, 'Go on with your game').click();
    await page.waitForURL(/follow/);
    expect(await storedLog(page)).toMatch(new RegExp(`\\n8-4/1=\\w\\w deal=${row.with(0, spare)}\\n`));

    await choose(page, other.file);
    await passChecks(page, other.table);
    await page.getByText('No legal moves were found').waitFor();
    await button(page, 'Start a new game from it').click();
    await showsTable(page, other.table);
    await go(page, '/library');
    await page.getByText('2 moves').waitFor();
  });

  it('has its doubts settled by touch, and loses none of them to a reload', async () => {
    const page = await open('/review', { ...PHONE, viewport: { width: 375, height: 553 }, colorScheme: 'dark' });
    await choose(page, first.file);
    await passChecks(page, first.table);
    await page.getByRole('link', { name: 'Check it' }).tap();
    const [[truth], [missed]] = [first.table.columns[1].up, first.table.columns[4].up];
    await withDoubts(page, ({ columns, stock, sets }) => {
      Object.assign(columns[1].cards[0], { card: 'KD', readings: ['KD', truth], isUnsure: true });
      Object.assign(columns[4], { down: columns[4].down + 1, cards: [], isUnsure: true });
      Object.assign(stock, { cards: 40, isUnsure: true });
      Object.assign(sets, { suits: ['S'], isUnsure: true });
    });
    const panel = page.locator('.panel');
    async function press(...names) {
      await panel.waitFor();
      await page.evaluate(axe.source);
      expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(553);
      for (const name of names) await button(page.locator('.panel, dialog'), name).tap();
    }
    await page.getByRole('img', { name: 'The card' }).waitFor();
    await press(cardLabel(truth), 'One fewer face down');
    await page.reload();
    await page.getByText('3 things to check').waitFor();
    await page.getByRole('img', { name: 'Your picture' }).waitFor();
    await press('Add a card', cardLabel(missed), 'Yes');
    await press('5');
    await press('Yes');
    await page.getByText('13 cards too many').waitFor();
    await press('1 set', 'One set fewer', 'Yes', 'Spider');
    await page.getByLabel('Runs that move as one').selectOption('colour');
    await press('Done', 'Get a hint');
    await showsTable(page, first.table);
    const { position } = readLog(await storedLog(page)).root;
    expect([position.rules.variant, position.stock.length, position.columns[4].down.length]).toEqual([
      'tarantula',
      50,
      4,
    ]);
  });

  it('is loaded into the lab', async () => {
    const page = await open('/lab');
    await button(page, 'Load').click();
    await choose(page, later.file);
    await passChecks(page, later.table);
    await page.waitForURL(/lab\?g=/);
    await showsTable(page, later.table);
  });

  it('is refused with its cause, from the library too', async () => {
    const page = await open('/library');
    for (const [buffer, cause] of [
      [first.file.buffer.subarray(0, 20), 'damaged'],
      [await blank(800, 600).toBuffer(), 'No columns of cards'],
      [Buffer.from('\0\0\0\x18ftypheic\0\0\0\0', 'latin1'), 'cannot open its format'],
      [await blank(7000, 6000).toBuffer(), '7000 × 6000 pixels'],
    ]) {
      await choose(page, fileOf(buffer));
      await page.getByRole('alert').getByText(cause).waitFor();
    }
  });

  it('fetches its reader only when first needed, and is then read offline when another app shares it', async () => {
    const page = await open('/', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const readersKept = () =>
      page.evaluate(async () => {
        const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        const readers = requests.flat().filter(({ url }) => url.includes('picture-worker'));
        return Promise.all(readers.map(async (request) => (await (await caches.match(request)).blob()).size < 1e6));
      });
    expect(await readersKept()).toEqual([]);
    await choose(page, first.file);
    await passChecks(page, first.table);
    await showsTable(page, first.table);
    expect(await readersKept()).toEqual([true]);

    const { share_target: target } = await (
      await page.request.get(new URL('manifest.webmanifest', page.url()).href)
    ).json();
    await page.context().setOffline(true);
    await page.evaluate(({ action, method, enctype, params }) => {
      const form = Object.assign(document.createElement('form'), { action, method, enctype, id: 'share' });
      form.append(Object.assign(document.createElement('input'), { type: 'file', name: params.files[0].name }));
      document.body.append(form);
    }, target);
    await page.locator('#share input').setInputFiles(later.file);
    await Promise.all([page.waitForEvent('load'), page.locator('#share').evaluate((form) => form.submit())]);
    await passChecks(page, later.table);
    await showsTable(page, later.table);
    expect(await storedLog(page)).toContain('deal=');
  });

  it.skipIf(!hasShared)('of another app opens as its table', async () => {
    const page = await open('/review');
    await choose(page, fileOf(readFileSync(sharedPicture('mazjap-mid1.png'))));
    await passChecks(page, truthOf('mazjap-mid1.png'));
    await showsTable(page, truthOf('mazjap-mid1.png'));
  });
});

inBrowser('a followed game', ({ open, go }) => {
  const UNSURE = '[Variant "spider"][Unsure "2.1"]\n1: 1 | 8S\n2: 9H\n3:\n4:\n5:\n6:\n7:\n8:\n9:\n10:\n';
  const warning = (page) => page.getByText('Check face-up card 1 of column 2');

  it('warns of an Unsure tag until it is checked, and has a plan that can be hidden', async () => {
    const page = await open('/review');
    await page.getByLabel('Log').fill(UNSURE);
    await button(page, 'Open').click();
    await warning(page).waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'I have checked it' }).click();
    await expect.poll(() => storedLog(page)).not.toContain('Unsure');

    await page.locator('.step-list').waitFor();
    await button(page, 'Hide the plan').click();
    await page.reload();
    await page.getByText('The plan is hidden').waitFor();
    expect(await page.locator('.step-list, .lit, .game-warnings').count()).toBe(0);
    await button(page, 'Show the plan').click();
    await page.locator('.step-list').waitFor();

    await go(page, reviewPath(`${UNSURE}1-2=KD`));
    await warning(page).waitFor();
    const address = page.url().split('&')[0];
    await page.getByRole('button', { name: 'I have checked it' }).click();
    await page.waitForURL((url) => !url.href.startsWith(address));

    await go(page, '/library');
    const buffer = Buffer.from(`[Library "study"]${UNSURE}1-2=KD`);
    await choose(page, { name: 'game.spider', mimeType: 'text/plain', buffer });
    await page.locator('a[href*="review?id="]').first().click();
    await page.getByRole('button', { name: 'I have checked it' }).click();
    await expect.poll(() => storedGames(page)).not.toContain('Unsure');
    await page.reload();
    await page.locator('.felt').waitFor();
    expect(await warning(page).count()).toBe(0);
  });

  it('is entered with a pad that writes at the caret, and lies over no column', async () => {
    const page = await open('/editor', { ...PHONE, viewport: { width: 375, height: 553 } });
    await button(page, 'Use 5 5 5 5 4 4 4 4 4 4').tap();
    expect(await page.getByLabel('Column 2, face-down cards').inputValue()).toBe('5');
    const field = page.getByLabel('Column 9, face-up cards');
    await field.tap();
    for (const card of ['9♠', '7♠']) await button(page, card).tap();
    await field.evaluate((input) => input.setSelectionRange(2, 2));
    for (const name of ['K♦', 'Erase a card', '8♥']) await button(page, name).tap();
    expect(await field.inputValue()).toBe('9♠ 8♥ 7♠');
    await button(page, 'Next column').tap();
    await button(page, '2♣').tap();
    const [last, pad] = await Promise.all(
      [page.getByLabel('Column 10, face-up cards'), page.locator('.editor-pad')].map((part) => part.boundingBox()),
    );
    expect(last.y + last.height).toBeLessThanOrEqual(pad.y);
    await field.tap();
    await button(page, '6♠').tap();
    expect(await field.inputValue()).toBe('9♠ 8♥ 7♠ 6♠');
  });
});
