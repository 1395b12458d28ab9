import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { writeLog } from '../../src/formats/write';
import { withTag } from '../../src/game/tags';
import { lineAfter } from '../../src/game/tree';
import { isPlainTurn, puzzlesIn } from '../../src/lessons/puzzles/puzzle-file';
import { ownIdOf } from '../../src/app/training/digest';
import { weakGame } from '../../src/research/weak-players';
import { quickTurns } from '../../src/rules/line';
import { DEAL } from '../../src/rules/move';
import { noisyGame } from '../method/noisy-player';
import { button, facesOf, make, PHONE, shownOn, SIDEWAYS } from './hands';
import { inBrowser, withSettings } from './site';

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
    const { id } = puzzlesOf('best-spider-2').find(({ theme }) => theme === 'the-deal');
    const page = await open(`/train/${id}`, { before: (blank) => blank.clock.install() });
    await make(page.locator('.puzzle'), DEAL);
    expect(await page.locator('.verdict .fault').innerText()).toMatch(/deal/);
    await button(page, 'Solution').click();
    await button(page, 'Next').click();
    await expect.poll(() => idOn(page)).not.toBe(id);
    await page.clock.fastForward('10:00');
    await go(page, '/train');
    await expect.poll(() => idOn(page)).toBe(id);
    await page.getByText('You have met this puzzle before').waitFor();
  });

  it('follows the chosen game with puzzles that announce no goal, and loads no other game’s', async () => {
    const fetched = [];
    const page = await open('/train', {
      async before(blank) {
        blank.on('request', (request) => fetched.push(...(request.url().match(/puzzles-.*/) ?? [])));
        await withSettings({ variant: 'spiderette' })(blank);
      },
    });
    expect(await idOn(page)).toMatch(/^spiderette-/);
    expect(await page.locator('.task').innerText()).toBe('Play on to the next card.');
    expect(fetched).toEqual([expect.stringMatching(/^puzzles-spiderette-/), expect.stringMatching(/spiderette-part/)]);
  });

  it('a plain turn fails where there is a step, and passes where there is none', async () => {
    const puzzles = puzzlesOf('best-spider');
    const step = puzzles.find(({ theme, root }) => theme === 'the-safe-step' && quickTurns(root.position).length > 0);
    const page = await open(`/train/${step.id}`, PHONE);
    await make(page.locator('.puzzle'), quickTurns(step.root.position)[0], 'tap');
    await page.getByText('Not this way.').waitFor();
    const plain = puzzles.find(isPlainTurn);
    await go(page, `/train/${plain.id}`);
    await expect.poll(() => idOn(page)).toBe(plain.id);
    await make(page.locator('.puzzle'), plain.root.children[0].action, 'tap');
    await page.getByText('a plain turn was right').waitFor();
  });

  async function importGames(page, logs) {
    const buffer = Buffer.from(logs.join('\n'));
    await page.locator('input[type=file]').setInputFiles({ name: 'games.spider', mimeType: 'text/plain', buffer });
    await page
      .getByText(/deal \d/)
      .first()
      .waitFor();
  }
  const logOf = (deal, kind) => {
    const game = weakGame({ budget: 10, noise: 0.5 }, 'spider-2', deal);
    return writeLog({ ...game, tags: withTag(game.tags, 'Library', kind) });
  };

  it('an own game gives a habit, and puzzles that lead back to it; a study gives none', async () => {
    const page = await open('/library', { before: withSettings({ variant: 'spider-2' }) });
    await importGames(page, [logOf(1, 'played'), logOf(2, 'study')]);
    await go(page, '/progress');
    await page.getByText(/marks? in 1 game/).waitFor();
    await page.getByRole('link', { name: 'Train it' }).click();
    await button(page, 'Solution').click();
    await page.getByRole('link', { name: /deal 1, move \d+/ }).click();
    await page.waitForURL(/review\?id=\w+&m=\d+/);
  });

  it('a stored repeat of one’s own stays playable, though no mark is on its table', async () => {
    const log = '[Variant "spider"][Deal "1"][Library "played"] deal';
    const drill = {
      'own-deleted': { box: 0, due: 1 },
      [ownIdOf(readLog(log).root.children[0].position)]: { box: 0, due: 2 },
    };
    const page = await open('/library');
    await page.evaluate(
      (text) => localStorage.setItem('spinneret.progress', text),
      JSON.stringify({ format: 1, solved: [], drill }),
    );
    await page.reload();
    await importGames(page, [log]);
    await go(page, '/train?theme=own');
    await expect.poll(() => idOn(page)).toBe(Object.keys(drill)[1]);
    await button(page, 'Solution').click();
    await page.locator('.step-list').waitFor();
  });

  it('Progress places a player on one small screen, offers the next setting, and opens without the engine', async () => {
    const page = await open('/library', { ...PHONE, viewport: { width: 375, height: 553 } });
    await page.evaluate(() =>
      localStorage.setItem('spinneret.settings', '{"format":1,"variant":"spider-2","sight":2}'),
    );
    await page.reload();
    await importGames(
      page,
      [1, 2, 3].map((deal) => `[Library "played"]\n${noisyGame('spider-2', 3, deal, 0.2)}`),
    );
    await go(page, '/progress');
    await page.getByText(/marks? in 3 games/).waitFor({ timeout: 90_000 });
    await page.getByText('found in 3 games').waitFor();
    await page.getByText('more game').waitFor({ state: 'hidden' });
    const sight = await page.locator('.number').innerText();
    expect(Math.abs(sight - 3)).toBeLessThan(1);
    const { y, height } = await page.locator('.habit').boundingBox();
    expect(y + height).toBeLessThanOrEqual(553);
    await page.route('**/worker-*.js', () => undefined);
    await page.reload();
    expect(await page.locator('.number').innerText()).toBe(sight);
    await button(page, 'Set it to 3').click();
    await button(page, 'Set it to 3').waitFor({ state: 'hidden' });
  });
});
