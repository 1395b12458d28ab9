import axe from 'axe-core';
import { expect, it } from 'vitest';
import { board, suit } from '../support';
import { analysed, button, PHONE, reviewPath, SIDEWAYS } from './hands';
import { inBrowser, withSettings } from './site';

/** Each page, and the buttons that lead to its other states. */
const PAGES = [
  ['/', 'Hint', 'Help', 'Close', 'Settings'],
  ['/learn'],
  ['/learn/three-lift-rules'],
  ['/drill'],
  ['/review', 'Open'],
  ['/review/lost-to-a-trap', 'Next mark', 'Report', 'Practice', 'Hindsight', 'Share'],
  ['/editor', 'Get a hint'],
  ['/lab', 'Load'],
  ['/play?variant=big-spider&deal=1', 'Deal · 6 rows', 'Hint', 'New deal'],
  ['/library'],
  ['/nowhere'],
];

const LONG_COLUMN = [
  '[Variant "big-spider"]',
  `1: 5 | ${suit('S', 'K', '2')} ${suit('H', 'K', '2')} ${suit('C', 'K', '3')}`,
  ...Array.from({ length: 12 }, (_, at) => `${at + 2}:`),
].join('\n');

inBrowser('every page', ({ open, go }) => {
  async function eachState(options, check) {
    const page = await open('/', options);
    for (const [path, ...steps] of PAGES) {
      await go(page, path);
      await page.reload();
      await page.locator('h1:not(.unseen)').waitFor();
      if (path.startsWith('/review/')) await analysed(page);
      await check(page, path);
      for (const name of steps) {
        await button(page.locator('body'), name).first().click();
        await check(page, `${path} ${name}`);
      }
    }
  }

  it.each(['light', 'dark'])('has nothing for axe to find, in %s', { timeout: 400_000 }, (colorScheme) =>
    eachState({ colorScheme, before: (page) => page.addInitScript(axe.source) }, async (page, state) => {
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          state,
        )
        .toEqual([]);
    }),
  );

  it.each([
    ['upright', PHONE],
    ['sideways', SIDEWAYS],
  ])('fits a phone held %s', (_, options) =>
    eachState(options, async (page, state) => {
      const outside = await page.evaluate((width) => {
        const boxes = [...document.querySelectorAll('header *, main *:not(svg *, pre *)')].map((element) => [
          element,
          element.getBoundingClientRect(),
        ]);
        return boxes
          .filter(([, box]) => box.width > 1 && box.right > width + 0.5)
          .map(([element]) => element.outerHTML.slice(0, 80));
      }, options.viewport.width);
      expect.soft(outside, state).toEqual([]);
      // iOS zooms in on a field with smaller text.
      const sizes = await page
        .locator('input:not([type=checkbox], [type=file], [type=radio]), select, textarea')
        .evaluateAll((fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize)));
      expect.soft(Math.min(16, ...sizes), state).toBe(16);
    }),
  );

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
