import { endOf } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { packLog } from '../../src/formats/share';
import { cardsOf } from '../../src/rules/position';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

export const reviewPath = (log, ply = 0) => `/review?g=${packLog(log)}&m=${ply}`;
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const analysed = (page) => page.locator('[data-analysis=done]').waitFor();

export async function switchOn(page, setting) {
  await button(page, 'Settings').click();
  await page.getByRole('dialog').getByLabel(setting).check();
  await button(page, 'Close').click();
}

/** Brings a game to the table, from the library's page. */
export async function toTable(page, log) {
  const buffer = Buffer.from(`[Library "played"]\n${log}`);
  await page.locator('input[type=file]').setInputFiles({ name: 'games.spider', mimeType: 'text/plain', buffer });
  await page.getByRole('link', { name: 'Play on' }).click();
  await page.locator('.felt').waitFor();
  return page;
}

/** The face-up cards of each column, as the page shows them. */
export const shownOn = (board) =>
  board.locator('.surface').evaluate((surface) => {
    const columns = [...surface.querySelectorAll('.column')].map(() => []);
    for (const { dataset } of surface.querySelectorAll('[data-count]'))
      columns[dataset.column][dataset.count - 1] = dataset.card;
    return columns.map((cards) => cards.reverse().join(' '));
  });

export const facesOf = ({ columns }) => columns.map(({ up }) => cardsOf(up).join(' '));
export const facesAfter = (log) => facesOf(endOf(readLog(log).root).position);

/** Where to take hold of a run, and where to put it, once the cards have come to rest. */
export const pointsOf = (board, { from, to, count }) =>
  board.locator('.surface:not([inert] *)').evaluate(
    async (surface, move) => {
      const card = surface.querySelector(`[data-column="${move.from}"][data-count="${move.count}"]`);
      await Promise.all(
        surface.getAnimations({ subtree: true }).map(({ finished }) => finished.catch(() => undefined)),
      );
      surface.scrollIntoView({ block: 'nearest' });
      const [source, target] = [card, surface.querySelectorAll('.column')[move.to]].map((element) =>
        element.getBoundingClientRect(),
      );
      return [
        { x: source.x + source.width / 2, y: source.y + 5 },
        { x: target.x + target.width / 2, y: target.y + 30 },
      ];
    },
    { from, to, count },
  );

const BY = {
  async drag(page, [from, to]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  },
  async click(page, points) {
    for (const { x, y } of points) await page.mouse.click(x, y);
  },
  async tap(page, points) {
    for (const { x, y } of points) await page.touchscreen.tap(x, y);
  },
  async swipe(page, [from, to]) {
    const session = await page.context().newCDPSession(page);
    const path = [from, { x: from.x, y: from.y - 60 }, { x: to.x, y: to.y + 40 }, to];
    for (const [at, point] of path.entries())
      await session.send('Input.dispatchTouchEvent', {
        type: at === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [point],
      });
    // The finger rests before it lifts. Otherwise Chromium sees a fling, and spends the next tap on stopping it.
    await page.waitForTimeout(200);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  },
};

/** Makes a move as a player would: by `drag`, `click`, `tap` or `swipe`. */
export async function make(board, move, by = 'drag') {
  if (move.kind === 'deal') await board.locator('.stock').click();
  else await BY[by](board.page(), await pointsOf(board, move));
}
