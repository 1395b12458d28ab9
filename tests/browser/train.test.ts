import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { writeLog } from '../../src/formats/write';
import { withTag } from '../../src/game/tags';
import { lineAfter } from '../../src/game/tree';
import { puzzlesIn } from '../../src/lessons/puzzles/puzzle-file';
import { weakGame } from '../../src/research/weak-players';
import { DEAL } from '../../src/rules/move';
import { button, facesOf, make, PHONE, shownOn, SIDEWAYS } from './hands';
import { inBrowser } from './site';

const puzzlesOf = (name) =>
  puzzlesIn(readFileSync(`lessons/puzzles/${name}.spider`, 'utf8'))
    .map(({ entry, log }) => ({ ...entry, root: readLog(log).root }))
    .sort((a, b) => a.difficulty - b.difficulty);
const idOn = (page) => page.locator('.puzzle').getAttribute('data-id');

async function isOnScreen(locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + Math.min(height, 40) <= locator.page().viewportSize().height;
}

inBrowser('training', ({ open, go }) => {
  it.each([
    ['upright', PHONE],
    ['sideways', SIDEWAYS],
  ])('a linked puzzle is solved by taps, with task, board and verdict in view: %s', async (_, screen) => {
    const [{ id, root }] = puzzlesOf('empty-a-column-spider');
    const page = await open(`/train/${id}`, screen);
    await page.getByText('counts as a miss').waitFor();
    for (const { action } of lineAfter(root)) await make(page.locator('.puzzle'), action, 'tap');
    await page.getByText('Solved.').waitFor();
    for (const part of ['.task', '.surface', '.verdict']) expect(await isOnScreen(page.locator(part)), part).toBe(true);
    expect(await page.locator('.step-list').innerText()).toMatch(/column/);
    expect(
      parseInt(
        await page
          .locator('.rating')
          .innerText()
          .then((text) => text.match(/\d+/)[0]),
      ),
    ).toBeGreaterThan(1200);
  });

  it('a try survives a reload, and so does its result, which the solution does not spoil', async () => {
    const [{ id, root }] = puzzlesOf('empty-a-column-spider');
    const page = await open(`/train/${id}`);
    for (const { action, position } of lineAfter(root)) {
      await make(page.locator('.puzzle'), action);
      await page.reload();
      await expect.poll(() => shownOn(page)).toEqual(facesOf(position));
    }
    await page.getByText('Solved.').waitFor();
    await button(page, 'Play it').click();
    await page.getByText('It comes back in 14 days').waitFor();
  });

  it('a bare deal fails with a reason, and the miss comes back afresh', async () => {
    const canDeal = ({ root }) => root.children.some(({ action }) => action.kind === 'deal');
    const { id } = puzzlesOf('which-column-to-open-spider-2').find(canDeal);
    const page = await open(`/train/${id}`, { before: (blank) => blank.clock.install() });
    await make(page.locator('.puzzle'), DEAL);
    expect(await page.locator('.verdict .fault').innerText()).toMatch(/\w.*this won \d+ of \d+ games/);
    await button(page, 'Solution').click();
    await button(page, 'Next').click();
    await expect.poll(() => idOn(page)).not.toBe(id);
    await page.clock.fastForward('10:00');
    await go(page, '/train');
    await expect.poll(() => idOn(page)).toBe(id);
    await page.getByText('You have met this puzzle before').waitFor();
  });

  it('an own game gives habits, and puzzles that lead back to it; a study gives none', async () => {
    const logOf = (deal, kind) => {
      const game = weakGame({ budget: 10, noise: 0.5 }, 'spider-2', deal);
      return writeLog({ ...game, tags: withTag(game.tags, 'Library', kind) });
    };
    const page = await open('/library');
    const buffer = Buffer.from([logOf(1, 'played'), logOf(2, 'study')].join('\n'));
    await page.locator('input[type=file]').setInputFiles({ name: 'games.spider', mimeType: 'text/plain', buffer });
    await page.getByText('deal 2').waitFor();
    await go(page, '/progress');
    await page.getByText('1 game, 0 won').waitFor();
    await page
      .getByRole('link', { name: /Retry your/ })
      .first()
      .click();
    await button(page, 'Solution').click();
    await page.getByRole('link', { name: /deal 1, move \d+/ }).click();
    await page.waitForURL(/review\?id=\w+&m=\d+/);
  });
});
