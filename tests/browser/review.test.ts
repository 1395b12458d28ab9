import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { analyse } from '../../src/api';
import { lineAfter } from '../../src/game/tree';
import { graft, readLog } from '../../src/formats/read';
import { writeLog } from '../../src/formats/write';
import { shift } from '../../src/rules/move';
import { board, folderWith, hasShared, randomGame, replayText, shared, sharedJson } from '../support';
import { analysed, button, facesAfter, facesOf, make, reviewPath, shownOn } from './hands';
import { inBrowser } from './site';

const LOST = replayText('lost-to-a-trap');
const TRAP = board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H']);

async function paste(page, text) {
  await page.getByLabel('Log').fill(text);
  await button(page, 'Open').click();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = join(folderWith(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Holds back one of the app's scripts, until the function that it gives is called. */
async function holdBack(page, script) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${script}-*.js`, (route) => released.then(() => route.continue()));
  return release;
}

const link = (page, name) => page.locator('header').getByRole('link', { name, exact: true });

inBrowser('the review', ({ open }) => {
  it('a log that is read late does not pull the player back, and waits in the list', async () => {
    const page = await open('/review');
    const release = await holdBack(page, 'import');
    await paste(page, TRAP);
    await link(page, 'Learn').click();
    await page.waitForURL(/learn$/);
    await Promise.all([page.waitForResponse('**/import-*.js'), release()]);
    await page.evaluate(() => new Promise((later) => setTimeout(later, 300)));
    expect(page.url()).toMatch(/learn$/);
    await page.goBack();
    await expect.poll(() => page.locator('.arrivals li').count()).toBe(1);
  });

  it('stepping just before leaving does not cancel a page that is slow to load', async () => {
    const page = await open(reviewPath(writeLog(randomGame('spiderette', 1, 3))));
    await analysed(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const release = await holdBack(page, 'LibraryPage');
    await page.keyboard.press('ArrowRight');
    await link(page, 'Library').click();
    await page.clock.runFor(1000);
    release();
    await expect.poll(() => page.url()).toMatch(/library$/);
  });

  it.skipIf(!hasShared)('a pasted game from PySolFC shows its marks and hints', async () => {
    const { game, deal, moves } = sharedJson('pysolfc/playouts.json').find((playout) => playout.game === 'black-widow');
    const page = await open('/review');
    await paste(page, `[Variant "${game}"]\n[Deal "${deal}"]\n${moves.join(' ')}`);
    await analysed(page);
    await button(page, 'Next mark').click();
    await page.locator('.notes .callout').first().waitFor();
    await page.locator('.arrow').waitFor();
    expect(await page.locator('.moves .mark').count()).toBeGreaterThan(3);
  });

  it.skipIf(!hasShared)('opens a PySolFC save from a file', async () => {
    const page = await open('/review');
    await page.locator('input[type=file]').setInputFiles(shared('pysolfc/saves/spider.pso'));
    await expect.poll(() => page.locator('.moves button').count()).toBe(42);
  });

  it('steps by key, links to a move, and agrees with Node on every mark', async () => {
    const game = randomGame('spider-2', 4, 60);
    const { moves, report } = analyse(writeLog(game));
    const page = await open(reviewPath(writeLog(game)));
    await analysed(page);
    for (const key of ['End', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
      await page.keyboard.press(key);
    await page.waitForURL(/m=2$/);
    await page.reload();
    await analysed(page);
    expect(await shownOn(page)).toEqual(facesOf(lineAfter(game.root)[1].position));

    const faults = report.counts.mistake + report.counts.blunder;
    for (const place of ['.moves', '.graph'])
      expect(await page.locator(`${place} :is(.mistake, .blunder)`).count()).toBe(faults);
    await button(page, 'Report').click();
    expect(await page.locator('[data-count=mistake]').textContent()).toContain(`Mistake: ${report.counts.mistake}`);
    expect(await page.locator('.report p').first().textContent()).toBe(report.story);
    await button(page, 'Practice').click();
    await page.getByText(`Mistake 1 of ${faults}`).waitFor();
    expect(moves.some(({ loss }) => loss > 0)).toBe(true);
  });

  it('lights a trap, and plays the better line with one click', async () => {
    const page = await open(reviewPath(`${TRAP}\n2-1`));
    await analysed(page);
    await page.keyboard.press('n');
    await page.getByText('It was never undone').waitFor();
    expect(await page.locator('.lit').count()).toBe(5);
    await button(page, 'Play the better line').click();
    await expect.poll(() => shownOn(page)).toEqual(facesAfter(`${TRAP}\n2-3`));
  });

  it('practice refuses the flagged move and takes the engine’s plan', async () => {
    const { moves } = analyse(LOST);
    const at = moves.findIndex(({ verdict }) => ['mistake', 'blunder'].includes(verdict));
    const flagged = lineAfter(readLog(LOST).root)[at];
    const page = await open('/review/lost-to-a-trap');
    await analysed(page);
    await button(page, 'Practice').click();
    await make(page.locator('.felt'), flagged.action);
    await page.getByText('Not yet').waitFor();
    await button(page, 'Try again').click();
    for (const { action } of graft(flagged.parent, moves[at].best)) await make(page.locator('.felt'), action);
    await page.getByText('Solved: that is as good').waitFor();
  });

  it('keeps variations and comments, and exports them', async () => {
    const page = await open(reviewPath(`${TRAP}\n2-1`));
    await make(page.locator('.felt'), shift(1, 2, 1));
    await page.getByLabel('Comment on this move').pressSequentially('a <b>n</b> }');
    await page.waitForURL(/id=.*m=1-1\.1/);
    await page.reload();
    await analysed(page);
    expect(await page.getByLabel('Comment on this move').inputValue()).toBe('a <b>n</b> }');

    await button(page, 'Share').click();
    const link = await page.getByLabel('Link to this move').inputValue();
    expect(readFileSync(await downloaded(page, 'Annotated log'), 'utf8')).toMatch(
      /never undone[^]*\(2-3\/1\s+\{a <b>n<\/b> \\\}\}\)/,
    );
    const file = await downloaded(page, 'Offline page');
    const other = await open(link.split('#')[1]);
    await expect.poll(() => shownOn(other)).toEqual(facesAfter(`${TRAP}\n2-3`));
    await other.context().setOffline(true);
    await other.goto(pathToFileURL(file).href);
    await other.keyboard.press('ArrowRight');
    await expect.poll(() => other.locator('body').innerText()).toContain('buys nothing');
  });

  it('keeps bad text for correction, and shows the game up to the fault', async () => {
    const page = await open('/review');
    const text = '[Variant "spider"]\n[Deal "1"]\ndeal deal 1-11 deal';
    await paste(page, text);
    await page.getByText('Line 3, column 11: There is no column 11').waitFor();
    expect(await page.getByLabel('Log').inputValue()).toBe(text);
    await button(page, 'View up to move 2').click();
    await expect.poll(() => page.locator('.moves button').count()).toBe(2);
  });

  it('shows hidden cards and the solver’s view only in hindsight', async () => {
    const page = await open(reviewPath('[Variant "spider-1"][Deal "1"] deal'));
    await analysed(page);
    expect(await page.locator('[data-card]').count()).toBe(10);
    await button(page, 'Hindsight').click();
    await page.getByLabel('Show the face-down cards').check();
    await expect.poll(() => page.locator('[data-card]').count()).toBe(54);
    await button(page, 'Find the last winnable move').click();
    await button(page, 'after move 1').waitFor();
    await button(page, 'Moves').click();
    await expect.poll(() => page.locator('[data-card]').count()).toBe(10);
  });

  it('the editor gives a hint, and asks for each card as it turns', async () => {
    const page = await open('/editor');
    await page.getByLabel('Game').selectOption('spiderette');
    for (const [at, card] of ['kd', '2c', 'QX', 'qh', '5s', '9♠', '8s'].entries())
      await page.getByLabel(`Column ${at + 1}, face-up cards`).fill(card);
    await button(page, 'Get a hint').click();
    await page.getByText('In column 3: "QX" is not a card').waitFor();
    await page.getByLabel('Column 3, face-up cards').fill('2d');
    await button(page, 'Get a hint').click();
    await page.locator('.candidates').getByText('8♠ on 9♠').click();
    await page.getByLabel('Type the card').fill('10h');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await shownOn(page)).slice(5)).toEqual(['9S 8S', 'TH']);
    await page.waitForURL(/id=/);
  });

  it('restarts a worker that dies, and says so', async () => {
    const page = await open('/review/spiderette');
    await analysed(page);
    await page.locator('.candidates button').first().waitFor();
    await Promise.all(page.workers().map((worker) => worker.evaluate(() => void setTimeout(() => self.close()))));
    await page.getByText('The engine stopped, and was restarted').waitFor();
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => page.workers().length).toBe(1);
    await page.locator('.candidates button').first().waitFor();
  });
});

inBrowser('the lab', ({ open }) => {
  const engineWorkers = (page) =>
    ['Spider', 'Tarantula', 'Black Widow'].map((name) => page.getByRole('region', { name }));

  it('makes a move on every board that allows it, and the others say why not', async () => {
    const page = await open('/lab');
    const [spider, tarantula, widow] = engineWorkers(page);
    await make(widow, shift(0, 1, 2));
    await spider.getByText('9♠ 8♣ is two suits').waitFor();
    expect(await Promise.all([spider, tarantula, widow].map(async (lane) => (await shownOn(lane))[1]))).toEqual([
      'TH',
      'TH 9S 8C',
      'TH 9S 8C',
    ]);
  });

  it('finds the first move that a stricter rule forbids, and lets the engine play on under all three', async () => {
    const page = await open('/lab');
    await button(page, 'Load').click();
    await page
      .getByLabel('Log')
      .fill(board(['2 | 9S 8H', 'TD', '', '3D', '4D'], '[Variant "black-widow"]', '4-5 1-2=KS'));
    await button(page, 'Load the log').click();
    await page.getByText('Spider first forbids move 2').waitFor();
    await engineWorkers(page)[0].getByText('Here it takes 3 moves').waitFor();
    await button(page, 'Let the engine play').click();
    for (const lane of engineWorkers(page))
      await expect.poll(async () => Number(/move (\d+)/.exec(await lane.textContent())[1])).toBeGreaterThan(1);
  });
});
