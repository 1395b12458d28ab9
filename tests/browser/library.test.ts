import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { writeLogTo } from '../../src/formats/write';
import { tagValue } from '../../src/game/tags';
import { lineAfter } from '../../src/game/tree';
import { DEAL } from '../../src/rules/move';
import { board, replayText } from '../support';
import { button, facesAfter, facesOf, make, PHONE, shownOn } from './hands';
import { inBrowser } from './site';

const WON = readLog(replayText('spiderette'));
const LINE = lineAfter(WON.root);
const TABLE = `/play?variant=spiderette&deal=${tagValue(WON.tags, 'Deal')}`;

const felt = (page) => page.locator('.felt');
const shows = (page, node) => expect.poll(() => shownOn(page)).toEqual(facesOf(node.position));
const names = (page) => page.locator('.games .name a').allTextContents();

async function playOn(page, nodes) {
  for (const { action } of nodes) await make(felt(page), action);
  await shows(page, nodes.at(-1));
}

const importLog = (page, log) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.spider', mimeType: 'text/plain', buffer: Buffer.from(log) });

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await download.path(), 'utf8');
}

inBrowser('a game’s life at the table', ({ open, go }) => {
  it('a 20-digit number gives the same cards after a restart and a reload, and the restart is remembered', async () => {
    const page = await open('/play');
    await button(page, 'New deal').click();
    await page.getByLabel('Game').selectOption('spider-2');
    await page.getByLabel('Deal number').fill('#27080-74265-99813-09267');
    await button(page, 'Deal').click();
    await page.waitForURL(/deal=27080742659981309267/);
    await expect.poll(() => page.evaluate(() => document.activeElement === document.body)).toBe(false);
    await make(felt(page), DEAL);
    await button(page, 'New deal').click();
    await button(page, 'Restart').click();
    const start = facesAfter('[Variant "spider-2"][Suits "SH"][Deal "27080742659981309267"]');
    await expect.poll(() => shownOn(page)).toEqual(start);
    await page.reload();
    await expect.poll(() => shownOn(page)).toEqual(start);
    await make(felt(page), DEAL);
    await go(page, '/library');
    await page.getByText('Not won, with help').waitFor();
  });

  it('resumes the day’s game, and deals winnable ones', async () => {
    const page = await open('/play', { before: (blank) => blank.clock.setFixedTime(new Date(2027, 0, 31)) });
    await button(page, 'New deal').click();
    await button(page, 'Deal of the day').click();
    await page.getByRole('heading', { name: 'deal 20270131' }).waitFor();
    await make(felt(page), DEAL);
    await button(page, 'New deal').click();
    await page.getByLabel('Winnable deals only').check();
    await button(page, 'Deal').click();
    await expect.poll(() => page.locator('h1').textContent()).not.toContain('20270131');
    await button(page, 'New deal').click();
    await button(page, 'Deal of the day').click();
    await expect.poll(() => shownOn(page)).toEqual(facesAfter('[Variant "spider"][Deal "20270131"] deal'));
  });

  it('a second tab follows the first, and another browser is told that it lacks the game', async () => {
    const first = await open(TABLE);
    await playOn(first, LINE.slice(0, 2));
    const second = await open('/play', { beside: first });
    await shows(second, LINE[1]);
    await playOn(second, LINE.slice(2, 5));
    await first.bringToFront();
    await shows(first, LINE[4]);
    await playOn(first, LINE.slice(5, 6));
    const elsewhere = await open(first.url().split('#')[1]);
    await go(first, '/library');
    await expect
      .poll(async () => (await first.locator('.games').textContent()).match(/\d+ moves/g))
      .toEqual(['6 moves']);

    await elsewhere.getByText('That game is not in this browser').waitFor();
    await button(elsewhere, 'Play the same deal from the start').click();
    await shows(elsewhere, WON.root);
  });

  it('shows on every page what full storage has not saved, asks before leaving, and exports it', async () => {
    const page = await open(TABLE, PHONE);
    await playOn(page, LINE.slice(0, 1));
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await playOn(page, LINE.slice(1, 3));
    await page.getByRole('link', { name: 'Learn' }).tap();
    await page.locator('.unsaved').getByRole('link', { name: 'Export' }).tap();
    expect(lineAfter(readLog(await downloaded(page, 'Export everything')).root)).toHaveLength(3);
    for (let times = 0; times < 2; times++) {
      await importLog(page, '[Variant "spider"][Deal "1"][Library "played"] deal');
      await page.getByText('Imported 0 games; 1 could not be saved.').waitFor();
    }

    const asked = [];
    page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
    await page.reload();
    await page.getByText('3 moves').waitFor();
    expect([asked, await page.locator('.unsaved').count()]).toEqual([['beforeunload'], 0]);
  });

  it('counts a game as won that was left where Auto-finish would win it', async () => {
    const page = await open('/library');
    const leftAt = (node, player) => `[Player "${player}"]${writeLogTo(WON, node).replace(/\[Player.*/, '')}`;
    await importLog(page, leftAt(LINE.at(-2), 'near the end') + leftAt(LINE[5], 'near the start'));
    await button(page, 'I did').click();
    await page.getByRole('row', { name: 'Spiderette 1 of 2' }).waitFor();
  });

  it('gives a deal its suits and rules in its address, and refuses a fraction', async () => {
    const page = await open('/library');
    await importLog(page, '[Variant "spider-2"][Suits "CD"][Lift "any"][Deal "9"][Library "played"] deal');
    await page.getByRole('link', { name: 'Play on' }).click();
    await page.waitForURL(/variant=spider-2&deal=9&suits=CD&lift=any&id=/);
    const friend = await open(page.url().split('#')[1].split('&id=')[0]);
    await expect.poll(() => shownOn(friend)).toEqual(facesAfter('[Variant "spider-2"][Suits "CD"][Deal "9"]'));
    expect(friend.url()).toMatch(/&suits=CD&lift=any$/);
    await go(friend, '/play?deal=1.5');
    await friend.getByText('That game cannot be dealt').waitFor();
  });

  it('plays and reviews when all storage is blocked', async () => {
    const block = () => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    };
    const page = await open(TABLE, { before: (blank) => blank.addInitScript(block) });
    await playOn(page, LINE.slice(0, 2));
    await page.getByText('Not saved: storage is full or blocked').waitFor();
    await go(page, '/library');
    await page.getByText('storage is blocked').waitFor();
    await page.locator('.games .name a').click();
    await page.locator('[data-analysis=done]').waitFor();
    await shows(page, WON.root);
  });
});

inBrowser('the library', ({ open, go }) => {
  const SAMPLE = JSON.parse(readFileSync('tests/samples/1.json', 'utf8'));
  const withStoredSample = {
    before: (blank) => blank.addInitScript((items) => Object.assign(localStorage, items), SAMPLE.local),
  };

  const store = (page, records) =>
    page.evaluate(async (values) => {
      const { result } = await new Promise(
        (opened) => (indexedDB.open('spinneret').onsuccess = ({ target }) => opened(target)),
      );
      const transaction = result.transaction('games', 'readwrite');
      for (const value of values) transaction.objectStore('games').put(value);
      await new Promise((done) => (transaction.oncomplete = done));
    }, records);

  it('imports past a bad game, asks who played, searches, renames, deletes with undo, and exports', async () => {
    const page = await open('/library', withStoredSample);
    const games = [
      board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H'], '2-1'),
      '[Variant "chess"][Deal "1"]',
      '[Variant "tarantula"][Deal "7"] deal',
    ];
    await importLog(page, games.join('\n'));
    await button(page, 'I did').click();
    await page.getByText('Unknown variant "chess"').waitFor();
    await page.getByRole('row', { name: 'Tarantula 0 of 1' }).waitFor();
    await page.getByLabel('Search').fill('deal 7 not won');
    await button(page, 'Rename').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('<i>Tuesday');
    await page.keyboard.press('Enter');
    await button(page, 'Delete').click();
    await expect.poll(() => names(page)).toEqual([]);
    await button(page, 'Undo').click();
    await expect.poll(() => names(page)).toEqual(['<i>Tuesday']);

    const file = await downloaded(page, 'Export everything');
    await importLog(page, file);
    await page.getByText('Imported 0 games; 2 already here').waitFor();
    const elsewhere = await open('/library');
    await importLog(elsewhere, file);
    await elsewhere.getByText('Imported 2 games and your progress').waitFor();
    expect((await names(elsewhere)).sort()).toEqual(['<i>Tuesday', 'Spider, from a layout']);
  });

  it('opens what format 1 stored, and keeps a damaged record', async () => {
    const page = await open('/library', withStoredSample);
    await page.getByText('Nothing here yet').waitFor();
    await store(page, [SAMPLE.record, { id: 'broken', log: 7 }]);
    await page.reload();
    await page.getByText('1 stored record cannot be read').waitFor();
    expect(JSON.parse(await downloaded(page, 'Download the damaged records'))).toEqual([{ id: 'broken', log: 7 }]);
    expect(await page.evaluate(() => document.documentElement.dataset.theme)).toBe('dark');
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await expect.poll(() => shownOn(page)).toEqual(facesAfter(SAMPLE.record.log));
    await go(page, '/learn');
    await page
      .getByText(/\b1 of \d+/)
      .first()
      .waitFor({ state: 'attached' });
    const linked = await open(SAMPLE.link);
    await expect.poll(() => shownOn(linked)).toEqual(facesAfter(SAMPLE.log));
  });
});
