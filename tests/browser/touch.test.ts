// One touch, or one key press, does one thing.
import { expect, it } from 'vitest';
import { shift } from '../../src/rules/move';
import { board, suit } from '../support';
import { button, facesAfter, make, PHONE, pointsOf, toTable, shownOn, switchOn } from './hands';
import { inBrowser, withSettings } from './site';

const DEAL_ONE = '/play?variant=spider&deal=1';
const felt = (page) => page.locator('.felt');

/** A tap that slides sideways before the finger lifts. */
async function slippingTap(page, { x, y }, pixels) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + pixels, y }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function hold(page, key) {
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down(key);
    // The stock ignores a second press that comes sooner than this.
    await page.waitForTimeout(500);
  }
  await page.keyboard.up(key);
}

inBrowser('a touch or a key', ({ open }) => {
  it('a tap that makes a move clicks nothing afterwards', async () => {
    const page = await toTable(await open('/library', PHONE), board(['2 | 8S', '9H', '9D']));
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener('click', () => window.clicks++, true);
    });
    await make(felt(page), shift(0, 1, 1), 'tap');
    await page.getByText('Which card shows in column 1?').waitFor();
    await page.getByRole('button', { name: 'Q♦' }).tap();
    await expect.poll(() => shownOn(page)).toEqual(['QD', '9H 8S', '9D']);
    expect(await page.evaluate(() => window.clicks)).toBe(1);
  });

  it.each([7, 14])('a tap that slips %i px is still a tap', async (pixels) => {
    const page = await toTable(await open('/library', PHONE), board(['2D | 8S', '9H', '9D']));
    for (const point of await pointsOf(felt(page), shift(0, 1, 1))) await slippingTap(page, point, pixels);
    await expect.poll(() => shownOn(page)).toEqual(['2D', '9H 8S', '9D']);
  });

  it('a tap on a refusal puts it away, and deals nothing', async () => {
    const log = board([suit('S', '9', '5'), '2H', '4C'], 'stock: 2C 3C 5C');
    const page = await toTable(await open('/library', PHONE), log);
    await make(felt(page), shift(0, 1, 5), 'tap');
    const refusal = await page.getByText('does not go on').boundingBox();
    await page.touchscreen.tap(refusal.x + 4, refusal.y + refusal.height / 2);
    expect(await page.locator('.refusal').textContent()).toBe('');
    expect(await shownOn(page)).toEqual(facesAfter(log));
  });

  it('a held key deals one row, with the focus anywhere or on the stock', async () => {
    const page = await open(DEAL_ONE);
    await felt(page).waitFor();
    await hold(page, 'd');
    await button(page, 'Deal · 4 rows').focus();
    await hold(page, 'Enter');
    expect(await shownOn(page)).toEqual(facesAfter('[Variant "spider"][Deal "1"] deal deal'));
  });

  it('digits work before the board has the focus, and Esc puts the cards back', async () => {
    const page = await toTable(await open('/library'), board(['2D | 8S', '9H', '9D']));
    await page.locator('main').focus();
    for (const key of ['2', 'Escape', '1', '3']) await page.keyboard.press(key);
    await expect.poll(() => shownOn(page)).toEqual(['2D', '9H', '9D 8S']);
  });

  it('Esc on "Which card shows" leaves a coached table playable', async () => {
    const page = await toTable(
      await open('/library', { before: withSettings({ coach: true }) }),
      board(['2 | 8S', '9S']),
    );
    for (const answer of [() => page.keyboard.press('Escape'), () => button(page, 'Q♦').click()]) {
      await expect.poll(() => shownOn(page)).toEqual(['8S', '9S']);
      await make(felt(page), shift(0, 1, 1));
      await page.getByText('Which card shows').waitFor();
      await answer();
    }
    await expect.poll(() => shownOn(page)).toEqual(['QD', '9S 8S']);
  });

  it('the first comment on a shipped replay is kept whole', async () => {
    const page = await open('/review/spiderette?m=3');
    await button(page, 'Edit the comment').click();
    await page.getByLabel('Comment on this move').selectText();
    await page.getByLabel('Comment on this move').pressSequentially('Why this?', { delay: 50 });
    await page.waitForURL(/id=/);
    expect(await page.getByLabel('Comment on this move').inputValue()).toBe('Why this?');
  });

  it('sound comes back after the browser has suspended it', async () => {
    const keepAudio = () => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    };
    const page = await open(DEAL_ONE, { before: (blank) => blank.addInitScript(keepAudio) });
    await switchOn(page, 'Quiet sounds');
    await page.keyboard.press('d');
    await page.evaluate(() => window.audio.suspend());
    await page.keyboard.press('u');
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
  });
});
