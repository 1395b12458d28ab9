import { expect, it } from 'vitest';
import { lineAfter } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { tagValue } from '../../src/game/tags';
import { writeLogTo } from '../../src/formats/write';
import { DEAL, shift } from '../../src/rules/move';
import { coveredPieces } from '../../src/rules/position';
import { board, replayText, suit } from '../support';
import { analysed, button, facesAfter, facesOf, make, PHONE, toTable, shownOn, SIDEWAYS, switchOn } from './hands';
import { inBrowser, withSettings } from './site';

const WON = readLog(replayText('spiderette'));
const LINE = lineAfter(WON.root);
const TABLE = `/play?variant=spiderette&deal=${tagValue(WON.tags, 'Deal')}`;

/** 3♣ onto 4♥ is a safe step, which the turn in column 9 would spoil. */
const ONE_STEP = '[Variant "spider"][Deal "8"] 2-8 10-8 7-8 4-8 6-8 8-6 4-6 4-8';
const TURN = shift(8, 7, 1);

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

const felt = (page) => page.locator('.felt');
const shows = (page, node) => expect.poll(() => shownOn(page)).toEqual(facesOf(node.position));

async function playOn(page, nodes, by) {
  for (const { action } of nodes) await make(felt(page), action, by);
  await shows(page, nodes.at(-1));
}

inBrowser('the table', ({ open, go }) => {
  const atTable = async (log, options) => toTable(await open('/library', options), log);

  /** At a table with a step left, once the coach has had the time to judge ahead. */
  async function coached(options) {
    const page = await atTable(ONE_STEP, { ...options, before: withSettings({ knowsRules: true }) });
    await page.waitForTimeout(5000);
    return page;
  }

  it('a whole game is won by mouse, reviewed, and counted as clean', { timeout: 400_000 }, async () => {
    const page = await open(TABLE);
    await playOn(page, LINE, 'drag');
    await page.getByText('You won.').waitFor();
    expect(await page.locator('.win .score').textContent()).toMatch(new RegExp(`^${LINE.length} moves · \\d+:\\d\\d$`));
    await page.getByRole('status').getByRole('link', { name: 'Review' }).click();
    await analysed(page);
    await go(page, '/library');
    await expect.poll(() => page.locator('tbody tr').first().locator('td').first().textContent()).toBe('1 of 1 (100%)');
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
    const page = await atTable(board(['2D | 8S', '9H', '9S', '']));
    await page.locator('[data-card="8S"]').dblclick();
    await expect.poll(() => shownOn(page)).toEqual(['2D', '9H', '9S 8S', '']);
  });

  it('says why a deal is refused, lights the columns at fault, and warns before a set that strands the stock', async () => {
    const page = await atTable(board([suit('S', 'K', '2'), 'AS', '4H', ''], 'stock: 2C 3C 4C 5C'));
    await make(felt(page), DEAL);
    await page.getByText('Column 4 is empty').waitFor();
    expect(await page.locator('.at-fault').getAttribute('data-number')).toBe('4');
    await make(felt(page), shift(1, 0, 1));
    await page.getByText('leaves too few cards').waitFor();
    await button(page, 'Play my move').click();
    await page.getByText('This game is lost').waitFor();
    expect(await button(page, 'Hint').getAttribute('aria-disabled')).toBe('true');
    await page.getByRole('link', { name: 'See why' }).click();
    await analysed(page);
  });

  it('hints by a ladder that ends on the engine’s plan, and a game with a hint is not clean', async () => {
    const page = await open(TABLE);
    await button(page, 'Hint').click();
    await page.getByText(/Look at column|No run is worth/).waitFor();
    expect(await page.locator('.arrow').count()).toBe(0);
    for (const more of ['Which card?', 'Show me', 'The engine’s plan']) await button(page, more).click();
    await page.getByText(/Win chance \d+%/).waitFor();
    expect(await page.locator('.step-list [aria-current]').count()).toBe(1);
    const backs = await page.locator('.surface .back').count();
    await page
      .getByRole('button', { name: /^Play (it all|this step)/ })
      .last()
      .click();
    await expect.poll(() => page.locator('.surface .back').count()).toBe(backs - 1);
    await go(page, '/library');
    await page.getByText('Not won, with help').waitFor();
  });

  it.each([
    ['upright', PHONE],
    ['sideways', SIDEWAYS],
  ])('the coach speaks before the next card is seen, with its buttons on a phone held %s', async (_, phone) => {
    const page = await coached(phone);
    await make(felt(page), TURN, 'tap');
    await page.getByText('There is one more safe step').waitFor();
    expect(await shownOn(page)).toEqual(facesAfter(ONE_STEP));
    for (const name of ['Which column?', 'Play my move']) {
      const { y, height } = await button(page, name).boundingBox();
      expect(y + height).toBeLessThanOrEqual(phone.viewport.height);
    }
    for (const [ask, told] of [
      ['Which column?', 'Look at column 6'],
      ['Which card?', 'Find a place for 3♣'],
      ['Show me', '3♣ onto 4♥'],
    ]) {
      await button(page, ask).tap();
      await page.getByRole('status').getByText(told).waitFor();
    }
    await make(felt(page), shift(5, 7, 1), 'tap');
    await make(felt(page), shift(5, 3, 2), 'tap');
    await page.getByText('you found every safe step').waitFor();
    expect(await shownOn(page)).toEqual(facesAfter(`${ONE_STEP} 6-8 6-4`));
  });

  it('says so before a game that can well be won is given up, and has the game’s checklist one tap away', async () => {
    const page = await atTable(writeLogTo(WON, LINE.at(-20)), { before: withSettings({ coach: true }) });
    await button(page, 'New deal').click();
    await page.getByText('You can still win this game').waitFor();
    await button(page, 'Go on playing').click();
    await page.getByRole('link', { name: 'Checklist' }).click();
    await page.getByText('The rules for Spiderette').waitFor();
    await page.goBack();
    await shows(page, LINE.at(-20));
  });

  it('a refusal covers no card, and leaves by itself; so does a notice, at the latest with its page', async () => {
    const page = await atTable(board([`2 | ${suit('S', 'K', '2')}`, '9H', '4C'], '[Variant "spiderette"]'), SIDEWAYS);
    expect(await page.getByText('Imported').count()).toBe(0);
    await make(felt(page), shift(1, 2, 1), 'tap');
    const refusal = page.getByText('does not go on');
    const [box, cards] = await Promise.all([refusal.boundingBox(), page.locator('.surface').boundingBox()]);
    expect(box.y + box.height).toBeLessThan(cards.y);
    await refusal.waitFor({ state: 'hidden' });
  });

  it('keeps the focus on the table when the button that had it goes away', async () => {
    const page = await coached();
    const isOnCards = () => page.evaluate(() => document.activeElement.matches('.column'));
    await make(felt(page), TURN);
    await button(page, 'Play my move').press('Enter');
    await expect.poll(isOnCards).toBe(true);
    await button(page, 'New deal').press('Enter');
    await button(page, 'Deal').press('Enter');
    await page.getByRole('button', { name: /^Deal ·/ }).waitFor();
    await expect.poll(isOnCards).toBe(true);
  });

  it('deals one row for a double click, flies it in, and makes a sound only when asked to', async () => {
    const countNotes = () => {
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
    };
    const page = await open(TABLE, {
      reducedMotion: 'no-preference',
      before: (blank) => blank.addInitScript(countNotes),
    });
    await page.locator('.stock').dblclick();
    await button(page, 'Deal · 3 rows').waitFor();
    const flying = () =>
      page.locator('.arriving').evaluateAll((cards) => cards.map((card) => getComputedStyle(card).animationName));
    expect(await flying()).toEqual(new Array(7).fill('card-arrive'));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await flying()).toEqual(new Array(7).fill('none'));
    expect(await page.evaluate(() => window.notes)).toBe(0);
    await switchOn(page, 'Quiet sounds');
    await make(felt(page), DEAL);
    await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  });

  it('carries a mixed run or swaps two tails with one drag, which is one step for Undo after a reload too', async () => {
    const start = ['8S 7H', '', '9D', 'JS TH', 'JH TS'];
    const page = await atTable(board(start.with(0, '2D | 8S 7H'), 'stock: 2C 3C 4C 5C 6C'), SMALL_PHONE);
    const showing = (faces) => expect.poll(() => shownOn(page)).toEqual(faces);
    await make(felt(page), shift(0, 2, 2), 'swipe');
    const carried = start.with(0, '2D').with(2, '9D 8S 7H');
    await showing(carried);
    await make(felt(page), shift(3, 4, 1), 'tap');
    await showing([...carried.slice(0, 3), 'JS TS', 'JH TH']);
    await page.getByText('6 moves').waitFor();
    await button(page, 'Undo').tap();
    await showing(carried);
    await page.reload();
    await button(page, 'Undo').tap();
    await showing(start);
    await button(page, 'Redo').tap();
    await showing(carried);
    await button(page, 'Undo').tap();
    await showing(start);
  });

  it('shows the aids that are asked for, and lifts no mixed run with carrying off', async () => {
    const page = await atTable(board(['2D | 8S 7H', '', '9D']), {
      before: withSettings({ carry: false, dim: true, joins: true, count: true, hideClock: true }),
    });
    const marks = ['.dim', '.off-suit', 'dd', '[role=timer]'];
    await expect.poll(() => Promise.all(marks.map((mark) => page.locator(mark).count()))).toEqual([1, 1, 13, 0]);
    await make(felt(page), shift(0, 2, 2));
    await page.getByText('is two suits').waitFor();
  });

  it('a game begun with no undo stays so, by key and after a reload', async () => {
    const page = await open(TABLE);
    await button(page, 'New deal').click();
    await page.getByLabel('No undo').check();
    await button(page, 'Deal').click();
    await button(page, 'Undo').waitFor({ state: 'detached' });
    await make(felt(page), DEAL);
    await page.waitForURL(/id=/);
    await page.reload();
    await page.getByText('1 move').waitFor();
    await page.keyboard.press('u');
    expect([await button(page, 'Undo').count(), await button(page, 'Deal · 3 rows').count()]).toEqual([0, 1]);
  });

  it.each([false, true])('has its tools on a small phone’s screen, with left-handed %s', async (leftHanded) => {
    const before = withSettings({ leftHanded, liveCount: true, count: true });
    const page = await open('/play?variant=spider&deal=1', { ...SMALL_PHONE, before });
    await button(page, 'Hint').tap();
    await button(page, 'More').waitFor();
    const tools = [button(page, 'Undo'), page.locator('.stock'), page.getByRole('link', { name: 'Checklist' })];
    const boxes = await Promise.all(tools.map((tool) => tool.boundingBox()));
    expect(boxes.filter(({ y, height }) => y + height > 553)).toEqual([]);
    expect(boxes.slice(0, 2).map(({ x }) => x < 375 / 2)).toEqual([leftHanded, leftHanded]);
  });

  it('says when the moves that are left only go round in a circle', async () => {
    const page = await atTable(board(['2D | 9H 8S', '2C | 9D', 'KS'], 'stock: TC 3C 4C'));
    await page.getByText('only go round in a circle').waitFor();
    await make(felt(page), DEAL);
    await page.getByText('only go round in a circle').waitFor({ state: 'hidden' });
  });

  it('finishes by itself once the win is certain', async () => {
    const page = await atTable(
      writeLogTo(
        WON,
        LINE.findLast(({ position }, at) => at < LINE.length - 1 && coveredPieces(position).length === 0) ??
          LINE.at(-2),
      ),
    );
    await button(page, 'Auto-finish').click();
    await page.getByText('You won.').waitFor();
    expect(await page.locator('.sets .taken').count()).toBe(4);
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Next deal');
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
    await analysed(page);
    expect(await page.evaluate(async () => (await document.fonts.load('1rem Inter')).length)).toBe(1);
  });
});
