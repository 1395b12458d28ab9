import axe from 'axe-core';
import { expect, it } from 'vitest';
import { board, suit } from '../support';
import { analysed, button, PHONE, reviewPath, SIDEWAYS } from './hands';
import { inBrowser, withSettings } from './site';

/** Each page, and the buttons that lead to its other states. */
const PAGES = [
  ['/', 'Hint'],
  ['/learn'],
  ['/learn/three-lift-rules'],
  ['/train/daily', 'Hint'],
  ['/progress'],
  ['/review'],
  ['/review/lost-to-a-trap?m=141', 'Better line', 'Back to the game', 'Hindsight', 'Summary', 'Share'],
  ['/editor'],
  ['/follow'],
  ['/picture'],
  ['/recording'],
  ['/lab', 'Load'],
  ['/play?variant=big-spider&deal=1', 'Deal · 6 rows', 'Hint', 'More', 'More', 'New deal'],
  ['/library'],
  ['/nowhere', 'Help', 'Close', 'Settings'],
];

/** What reaches past the right edge of the screen, other than inside a box that scrolls or clips it. */
function overflowing() {
  const isContained = ({ parentElement: parent }) =>
    !parent.matches('main, header') && (getComputedStyle(parent).overflowX !== 'visible' || isContained(parent));
  return [...document.querySelectorAll('header *, main *')]
    .filter((element) => {
      const { width, right } = element.getBoundingClientRect();
      return width > 1 && right > document.documentElement.clientWidth + 0.5 && !isContained(element);
    })
    .map((element) => element.outerHTML.slice(0, 80));
}

async function checkFit(page, state) {
  expect.soft(await page.evaluate(overflowing), state).toEqual([]);
  // iOS zooms in on a field with smaller text.
  const sizes = await page
    .locator('input:not([type=checkbox], [type=file], [type=radio]), select, textarea')
    .evaluateAll((fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize)));
  expect.soft(Math.min(16, ...sizes), state).toBe(16);
}

async function checkWithAxe(page, state) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  expect.soft(faults, state).toEqual([]);
}

const LONG_COLUMN = [
  '[Variant "big-spider"]',
  `1: 5 | ${suit('S', 'K', '2')} ${suit('H', 'K', '2')} ${suit('C', 'K', '3')}`,
  ...Array.from({ length: 12 }, (_, at) => `${at + 2}:`),
].join('\n');

inBrowser('every page', ({ open, go }) => {
  async function press(page, name) {
    const isInMenu = ['Help', 'Settings'].includes(name) && (await button(page, 'Menu').isVisible());
    if (isInMenu) await button(page, 'Menu').click();
    await button(page, name).first().click();
    if (['Help', 'Settings'].includes(name)) await page.getByRole('dialog').waitFor();
  }

  it.each([
    ['has nothing for axe to find on a desktop, in light', { colorScheme: 'light' }, [checkWithAxe]],
    [
      'fits an upright phone, with nothing for axe to find in dark',
      { ...PHONE, colorScheme: 'dark' },
      [checkWithAxe, checkFit],
    ],
    ['fits a phone held sideways', SIDEWAYS, [checkFit]],
  ])('%s', { timeout: 600_000 }, async (_, options, checks) => {
    const page = await open('/nowhere', options);
    await page.evaluate(axe.source);
    const check = async (state) => {
      for (const each of checks) await each(page, state);
    };
    for (const [path, ...presses] of PAGES) {
      await go(page, '/between-pages');
      await page.getByText('There is no such page').waitFor();
      await go(page, path);
      if (path !== '/nowhere') await page.getByText('There is no such page').waitFor({ state: 'detached' });
      await page.locator('h1').waitFor({ state: 'attached' });
      if (path.startsWith('/review/')) await analysed(page);
      await check(path);
      for (const name of presses) {
        await press(page, name);
        await check(`${path} ${name}`);
      }
    }
  });

  it.each([
    ['upright', PHONE],
    ['sideways', SIDEWAYS],
    ['a desktop', {}],
  ])('every card of a 35-card column can be reached and read: %s', async (_, options) => {
    const page = await open(reviewPath(LONG_COLUMN), options);
    await analysed(page);
    const cards = await page.locator('[data-card]').evaluateAll((elements) =>
      elements.map((card) => {
        card.querySelector('.index').scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = card.querySelector('.index').getBoundingClientRect();
        return (
          document.elementFromPoint(x + width / 2, y + height / 2)?.closest('[data-card]') === card && height >= 10
        );
      }),
    );
    expect(cards).toEqual(new Array(35).fill(true));
  });

  it.each([
    ['at 320 pixels', 320, '100%'],
    ['with large text', 390, '200%'],
  ])('the header fits %s, and its menu reaches the rest', async (_, width, fontSize) => {
    const page = await open('/nowhere', { ...PHONE, viewport: { width, height: 640 } });
    await page.addStyleTag({ content: `html { font-size: ${fontSize} }` });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await button(page, 'Menu').click();
    await page.getByRole('link', { name: 'Library' }).click();
    await page.getByRole('heading', { name: 'Library', exact: true }).waitFor();
    expect(await page.locator('main').evaluate((main) => getComputedStyle(main).outlineStyle)).toBe('none');
    await button(page, 'Menu').click();
    await button(page, 'Help').click();
    expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollTop)).toBe(0);
  });

  it('dims a red card under Tarantula exactly as it dims a black one', async () => {
    const log = board(['TH 9S 8H 7D', ''], '[Variant "tarantula"]');
    const page = await open(reviewPath(log), { before: withSettings({ dim: true }) });
    const faceOf = (card) =>
      page.locator(`[data-card="${card}"]`).evaluate((face) => getComputedStyle(face).backgroundColor);
    expect(await faceOf('TH')).toBe(await faceOf('9S'));
    expect(await faceOf('TH')).not.toBe(await faceOf('8H'));
  });
});
