import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { lineAfter } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { tagValue } from '../../src/game/tags';
import { writeLogTo } from '../../src/formats/write';
import { DEAL, shift } from '../../src/rules/move';
import { coveredPieces } from '../../src/rules/position';
import { board, replayText, suit } from '../support';
import { analysed, button, facesAfter, facesOf, make, PHONE, shownOn } from './hands';
import { inBrowser, withSettings } from './site';

const WON = readLog(replayText('spiderette'));
const LINE = lineAfter(WON.root);
const TABLE = `/play?variant=spiderette&deal=${tagValue(WON.tags, 'Deal')}`;

const felt = (page) => page.locator('.felt');
const shows = (page, node) => expect.poll(() => shownOn(page)).toEqual(facesOf(node.position));

async function playOn(page, nodes, by) {
  for (const { action } of nodes) await make(felt(page), action, by);
  await shows(page, nodes.at(-1));
}

const importLog = (page, log) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.spider', mimeType: 'text/plain', buffer: Buffer.from(log) });

inBrowser('the table', ({ open, go }) => {
  /** Brings a game to the table by way of the library. */
  async function seated(log, options) {
    const page = await open('/library', options);
    await importLog(page, `[Library "played"]\n${log}`);
    await page.getByRole('link', { name: 'Play on' }).click();
    await felt(page).waitFor();
    return page;
  }

  it('a whole game is won by mouse, reviewed, and counted as clean', { timeout: 400_000 }, async () => {
    const page = await open(TABLE);
    await playOn(page, LINE, 'drag');
    await page.getByText('You won.').waitFor();
    await page.getByRole('status').getByRole('link', { name: 'Review' }).click();
    await analysed(page);
    expect(await page.locator('.moves button').count()).toBe(LINE.length);
    await go(page, '/library');
    await expect
      .poll(() => page.locator('tbody tr').first().locator('td').allTextContents())
      .toEqual(['1 of 1 (100%)', '–']);
  });

  it('takes taps and swipes, and a drag never scrolls the page', async () => {
    const page = await open(TABLE, PHONE);
    await felt(page).waitFor();
    await page.evaluate(() => (document.body.style.minHeight = '200vh'));
    await playOn(page, LINE.slice(0, 5), 'tap');
    await playOn(page, LINE.slice(5, 10), 'swipe');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  it('takes keys, with undo and redo that outlast a reload', async () => {
    const page = await open(TABLE);
    await page.locator('.column').first().focus();
    for (const { action } of LINE.slice(0, 12)) {
      if (action.kind === 'deal') await page.keyboard.press('d');
      else {
        await page.keyboard.press(String(action.from + 1));
        while ((await page.locator('.held').count()) > action.count) await page.keyboard.press('ArrowDown');
        await page.keyboard.press(String(action.to + 1));
      }
    }
    await shows(page, LINE[11]);
    for (const key of 'uuu') await page.keyboard.press(key);
    await page.reload();
    await shows(page, LINE[8]);
    for (const key of 'rrrr') await page.keyboard.press(key);
    await shows(page, LINE[11]);
  });

  it('a double-click goes to the best spot', async () => {
    const page = await seated(board(['2D | 8S', '9H', '9S', '']));
    await page.locator('[data-card="8S"]').dblclick();
    await expect.poll(() => shownOn(page)).toEqual(['2D', '9H', '9S 8S', '']);
  });

  it('a 20-digit number gives the same cards after a restart and a reload', async () => {
    const page = await open('/play');
    await button(page, 'New deal').click();
    await page.getByLabel('Game').selectOption('spider-2');
    await page.getByLabel('Deal number').fill('#27080-74265-99813-09267');
    await button(page, 'Deal').click();
    await make(felt(page), DEAL);
    await button(page, 'Restart').click();
    await page.waitForURL(/deal=27080742659981309267/);
    await page.reload();
    await expect
      .poll(() => shownOn(page))
      .toEqual(facesAfter('[Variant "spider-2"][Suits "SH"][Deal "27080742659981309267"]'));
  });

  it('deals the day’s game, and winnable ones', async () => {
    const page = await open('/play', { before: (blank) => blank.clock.setFixedTime(new Date(2027, 0, 31)) });
    await button(page, 'New deal').click();
    await button(page, 'Deal of the day').click();
    await page.getByRole('heading', { name: 'deal 20270131' }).waitFor();
    await button(page, 'New deal').click();
    await page.getByLabel('Winnable deals only').check();
    await button(page, 'Deal').click();
    await expect.poll(() => page.locator('h1').textContent()).not.toContain('20270131');
    expect(page.workers()).toHaveLength(1);
  });

  it('says why a deal is refused, lights the columns at fault, and warns before a set that strands the stock', async () => {
    const page = await seated(board([suit('S', 'K', '2'), 'AS', '4H', ''], 'stock: 2C 3C 4C 5C'));
    await make(felt(page), DEAL);
    await page.getByText('Column 4 is empty').waitFor();
    expect(await page.locator('.at-fault').getAttribute('data-number')).toBe('4');
    await make(felt(page), shift(1, 0, 1));
    await page.getByText('leaves too few cards').waitFor();
    await button(page, 'Play on').click();
    await page.getByText('No move can show another card').waitFor();
  });

  it('hints in three steps, and a game with a hint is not clean', async () => {
    const page = await open(TABLE);
    await button(page, 'Hint').click();
    await page.getByText(/Look at column|No run is worth/).waitFor();
    expect(await page.locator('.arrow').count()).toBe(0);
    await button(page, 'More').click();
    await button(page, 'More').click();
    await page.getByText(/Win chance \d+%/).waitFor();
    await button(page, 'Play it').click();
    await shows(
      page,
      LINE.find(({ fresh }) => fresh),
    );
    await go(page, '/library');
    await page.getByText('Not won, with help').waitFor();
  });

  it('the coach speaks before the next card is seen, and takes the move back', async () => {
    const log = board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H']);
    const page = await seated(log, { before: withSettings({ coach: true }) });
    await make(felt(page), shift(1, 0, 1));
    await page.getByText('A mixed-run trap').waitFor();
    await button(page, 'Take it back').click();
    expect(await shownOn(page)).toEqual(facesAfter(log));
    await make(felt(page), shift(1, 0, 1));
    await button(page, 'Play on').click();
    await expect.poll(() => shownOn(page)).toEqual(facesAfter(`${log}\n2-1`));
  });

  it('carries a dropped mixed run, and shows the aids', async () => {
    const page = await seated(board(['2D | 8S 7H', '', '9D']), {
      before: withSettings({ carry: true, dim: true, joins: true, count: true }),
    });
    expect(await Promise.all(['.dim', '.off-suit', 'dd'].map((mark) => page.locator(mark).count()))).toEqual([
      1, 1, 13,
    ]);
    await make(felt(page), shift(0, 2, 2));
    await expect.poll(() => shownOn(page)).toEqual(['2D', '', '9D 8S 7H']);
  });

  it('finishes by itself once the win is certain', async () => {
    const page = await seated(
      writeLogTo(
        WON,
        LINE.findLast(({ position }, at) => at < LINE.length - 1 && coveredPieces(position).length === 0) ??
          LINE.at(-2),
      ),
    );
    await button(page, 'Auto-finish').click();
    await page.getByText('You won.').waitFor();
    expect(await page.locator('.sets .taken').count()).toBe(4);
  });

  it('two tabs on one game lose nothing', async () => {
    const first = await open(TABLE);
    await playOn(first, LINE.slice(0, 2), 'drag');
    const second = await open('/play', { beside: first });
    await shows(second, LINE[1]);
    await playOn(second, LINE.slice(2, 5), 'drag');
    await first.bringToFront();
    await make(felt(first), DEAL);
    await first.getByText('Another tab has moved this game on').waitFor();
    await go(first, '/library');
    await expect
      .poll(async () => (await first.locator('.games').textContent()).match(/\d+ moves/g)?.sort())
      .toEqual(['3 moves', '5 moves']);
  });

  it('plays on when storage is full, offers a download, and recovers the game later', async () => {
    const page = await open(TABLE);
    await playOn(page, LINE.slice(0, 1), 'drag');
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await playOn(page, LINE.slice(1, 3), 'drag');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(lineAfter(readLog(readFileSync(await download.path(), 'utf8')).root)).toHaveLength(3);
    await page.reload();
    await shows(page, LINE[2]);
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
    await playOn(page, LINE.slice(0, 2), 'drag');
    await page.getByText('games are not being saved').waitFor();
    await page.locator('main').getByRole('link', { name: 'Review' }).click();
    await expect.poll(() => page.locator('.moves button').count()).toBe(2);
  });

  it('works offline after one visit', async () => {
    const page = await open('/', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await (
      await page.request.get(await page.locator('link[rel=manifest]').evaluate(({ href }) => href))
    ).json();
    for (const { src } of manifest.icons)
      expect((await page.request.get(new URL(src, page.url()).href)).ok()).toBe(true);
    await page.context().setOffline(true);
    await go(page, TABLE);
    await page.reload();
    await playOn(page, LINE.slice(0, 2), 'drag');
    await page.locator('main').getByRole('link', { name: 'Review' }).click();
    await page.locator('.candidates button').first().waitFor();
  });
});

inBrowser('the library', ({ open }) => {
  const names = (page) => page.locator('.games .name a').allTextContents();
  const store = (page, records) =>
    page.evaluate(async (values) => {
      const { result } = await new Promise(
        (opened) => (indexedDB.open('spinneret').onsuccess = ({ target }) => opened(target)),
      );
      const transaction = result.transaction('games', 'readwrite');
      for (const value of values) transaction.objectStore('games').put(value);
      await new Promise((done) => (transaction.oncomplete = done));
    }, records);

  it('imports past a bad game, searches, renames, deletes with undo, finds habits and exports', async () => {
    const page = await open('/library');
    await importLog(
      page,
      [
        board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H'], '2-1'),
        '[Variant "chess"][Deal "1"]',
        '[Variant "tarantula"][Deal "7"] deal',
      ].join('\n'),
    );
    await page.getByText('Unknown variant "chess"').waitFor();
    await button(page, 'Find habits in 2 games').click();
    await page.getByText('Building mixed runs for nothing').waitFor();
    await page.getByLabel('Search').fill('tarant');
    await button(page, 'Rename').click();
    await page.getByLabel('Name').fill('<i>Tuesday');
    await page.keyboard.press('Enter');
    await button(page, 'Delete').click();
    await expect.poll(() => names(page)).toEqual([]);
    await button(page, 'Undo').click();
    await expect.poll(() => names(page)).toEqual(['<i>Tuesday']);

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
    const file = readFileSync(await download.path(), 'utf8');
    await importLog(page, file);
    await page.getByText('Imported 0 games; 2 already here').waitFor();
    const elsewhere = await open('/library');
    await importLog(elsewhere, file);
    await expect.poll(async () => (await names(elsewhere)).sort()).toEqual(['<i>Tuesday', 'Spider, from a layout']);
  });

  it('opens what format 1 stored, and keeps a damaged record', async () => {
    const { record, local, link, log } = JSON.parse(readFileSync('tests/samples/1.json', 'utf8'));
    const page = await open('/library', {
      before: (blank) => blank.addInitScript((items) => Object.assign(localStorage, items), local),
    });
    await page.getByText('Nothing here yet').waitFor();
    await store(page, [record, { id: 'broken', log: 7 }]);
    await page.reload();
    await page.getByText('1 stored record cannot be read').waitFor();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the damaged records').click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual([{ id: 'broken', log: 7 }]);
    expect(await page.evaluate(() => document.documentElement.dataset.theme)).toBe('dark');
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await expect.poll(() => shownOn(page)).toEqual(facesAfter(record.log));
    await page.getByRole('link', { name: 'Learn' }).click();
    await page.getByText('1 of 3').waitFor();
    const linked = await open(link);
    await expect.poll(() => shownOn(linked)).toEqual(facesAfter(log));
  });
});
