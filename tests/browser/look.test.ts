import axe from 'axe-core';
import { expect, it } from 'vitest';
import { suit } from '../support';
import { analysed, button, PHONE, reviewPath, SIDEWAYS } from './hands';
import { inBrowser } from './site';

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
    }),
  );

  it.each([
    ['upright', PHONE],
    ['sideways', SIDEWAYS],
    ['a desktop', {}],
  ])('every card of a 35-card column is on screen and can be reached: %s', async (_, options) => {
    const page = await open(reviewPath(LONG_COLUMN), options);
    await analysed(page);
    await page
      .locator('.felt')
      .evaluate((felt) => felt.getBoundingClientRect().bottom > innerHeight && felt.scrollIntoView());
    const cards = await page.locator('[data-card]').evaluateAll((elements) =>
      elements.map((card) => {
        const { x, y, width, height } = card.querySelector('b').getBoundingClientRect();
        return (
          document.elementFromPoint(x + width / 2, y + height / 2)?.closest('[data-card]') === card && height >= 10
        );
      }),
    );
    expect(cards).toEqual(new Array(35).fill(true));
  });
});
