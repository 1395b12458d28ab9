import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { analyse } from '../../src/api';
import { readLine } from '../../src/formats/read-line';
import { writeLog } from '../../src/formats/write';
import { lineAfter } from '../../src/game/tree';
import { shift } from '../../src/rules/move';
import { movesIn, previewAll } from '../../src/rules/play';
import { markedGame } from '../app/review/marked-game';
import { board, folderWith, hasShared, randomGame, replayText, shared } from '../support';
import { analysed, button, facesAfter, facesOf, make, reviewPath, shownOn } from './hands';
import { inBrowser } from './site';

const { game, analysis } = markedGame();
const LOG = writeLog(game);
const LINE = [game.root, ...lineAfter(game.root)];
const MISTAKES = analysis.report.counts.mistake + analysis.report.counts.blunder;
const { moments, story, focus } = analysis.report;
/** The first of the costliest moments: its move number, its reason, and the table where both of its lines start. */
const PLY = moments[0].move;
const WHY = analysis.moves[PLY - 1].why;
const START = LINE[WHY.from].position;

const SUMMARY = reviewPath(LOG).replace('&m=0', '');
const UPRIGHT = { viewport: { width: 390, height: 720 }, hasTouch: true };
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

const endTable = (start, line) => previewAll(start, readLine(start, line)).position;

async function play(page, line) {
  for (const move of readLine(START, line)) await make(page.locator('.felt'), move);
}

const link = (page, name) => page.locator('header').getByRole('link', { name, exact: true });

inBrowser('the review', ({ open }) => {
  it('a log that is read late does not pull the player back, and waits in the list', async () => {
    const page = await open('/review');
    const release = await holdBack(page, 'game-reader-worker');
    await paste(page, TRAP);
    await link(page, 'Learn').click();
    await page.waitForURL(/learn$/);
    await Promise.all([page.waitForResponse('**/game-reader-worker-*.js'), release()]);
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

  it('says that a game was given up, and shows a way on from its last table', async () => {
    const log = '[Variant "spider-2"] [Deal "5"] deal';
    const page = await open(reviewPath(log).replace('&m=0', ''), UPRIGHT);
    await page.getByText('Given up while still winning').waitFor();
    await button(page, 'Show a way on').tap();
    await page.getByText('This line was within your sight.').waitFor();
    expect(await shownOn(page.locator('.felt'))).toEqual(facesAfter(log));
  });

  it.skipIf(!hasShared)('opens a PySolFC save from a file', async () => {
    const page = await open('/review');
    await page.locator('input[type=file]').setInputFiles(shared('pysolfc/saves/spider.pso'));
    await button(page, 'Go through the game').click();
    await button(page, 'Go to the end').click();
    await page.waitForURL(/m=42$/);
  });

  it('steps by key, keeps its place and level in the address, and agrees with Node on every mark', async () => {
    const page = await open(reviewPath(LOG));
    await analysed(page);
    for (const key of ['End', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
      await page.keyboard.press(key);
    await page.waitForURL(/m=2$/);
    await page.reload();
    await analysed(page);
    await page.locator('.notes h2').getByText('2.').waitFor();
    for (const place of ['.moves', '.graph'])
      expect(await page.locator(`${place} :is(.mistake, .blunder)`).count()).toBe(MISTAKES);

    await button(page, 'Summary').click();
    expect(await page.locator('[data-count=mistake]').textContent()).toContain(`: ${analysis.report.counts.mistake}`);
    await button(page, 'Look deeper').click();
    await button(page, 'Stop').click();
    await page.getByText('The analysis was stopped').waitFor();
    expect(await page.locator('.verdict').textContent()).toBe('');
    await page.waitForURL(/tab=report&level=deep/);
    await page.reload();
    await page.locator('.chip').getByText('Deep').waitFor();
  });

  it('on a phone shows a mark and its better line with the board, and leads back', async () => {
    const page = await open(reviewPath(LOG, PLY), UPRIGHT);
    const isOnScreen = (selector) =>
      page.locator(selector).evaluate((element) => element.getBoundingClientRect().top + 40 < innerHeight);
    await analysed(page);
    expect(await shownOn(page)).toEqual(facesOf(LINE[PLY - 1].position));
    expect(await page.locator('.reason').textContent()).toContain(WHY.text);
    expect(await isOnScreen('.reason')).toBe(true);
    expect(await page.locator('.notes a').getAttribute('href')).toBe(
      `#/learn/checklist?game=spiderette&rule=${WHY.rule}`,
    );

    await button(page, 'Better line').click();
    for (const [index, { text }] of WHY.steps.entries()) {
      await expect
        .poll(() => page.locator('.now').textContent())
        .toContain(`${index + 1} of ${WHY.steps.length}. ${text}`);
      await button(page, 'Next step').click();
    }
    await expect.poll(() => shownOn(page)).toEqual(facesOf(endTable(START, movesIn(WHY.steps))));
    expect(await isOnScreen('.reason')).toBe(true);
    await button(page, 'Back to the game').click();
    await expect.poll(() => shownOn(page)).toEqual(facesOf(LINE[PLY - 1].position));
    expect(page.url()).not.toContain('id=');
  });

  it('opens on the verdict, the moments and the habit, which a laptop shows at once, offline too', async () => {
    const page = await open(SUMMARY, { viewport: { width: 1366, height: 800 } });
    async function showsAnswer() {
      await expect.poll(() => page.locator('.verdict').textContent()).toBe(story);
      expect(await page.locator('.moment').count()).toBe(moments.length);
      expect(await shownOn(page.locator('.moment').first())).toEqual(facesOf(START));
      expect(await page.locator('.habit').textContent()).toContain(focus.text);
      expect(await page.locator('.habit').evaluate((box) => box.getBoundingClientRect().bottom)).toBeLessThan(800);
      await button(page, 'See why').first().click();
      expect(await page.locator('.reason').textContent()).toContain(WHY.text);
    }
    await showsAnswer();
    await page.waitForURL(new RegExp(`m=${PLY}$`));
    await page.goBack();
    await page.locator('.verdict').waitFor();

    await button(page, 'Share').click();
    await page.goto(pathToFileURL(await downloaded(page, 'Offline page')).href);
    await showsAnswer();
  });

  it('judges the game again when the sight is changed', async () => {
    const page = await open(SUMMARY);
    await analysed(page);
    await button(page, 'Settings').click();
    await page.getByRole('dialog').getByLabel(/sight/i).selectOption('1');
    await button(page, 'Close').click();
    const { report } = analyse(LOG, { sight: 1 });
    expect(report.moments).not.toEqual(moments);
    await expect
      .poll(() => page.locator('.moment p').allTextContents())
      .toEqual(report.moments.map(({ move, text }) => `Move ${move}. ${text}`));
  });

  it('reads a replay with no engine and no network, and every mark fits the side panel', async () => {
    const fetched = [];
    const page = await open('/review/one-in-eight', {
      viewport: { width: 1366, height: 800 },
      before: (fresh) => fresh.on('request', (request) => fetched.push(request.url())),
    });
    const { moves, report } = analyse(replayText('one-in-eight'));
    await expect.poll(() => page.locator('.verdict').textContent()).toBe(report.story);
    const stops = [];
    do {
      await page.keyboard.press('n');
      stops.push(parseInt(await page.locator('.notes h2').textContent()));
      expect(await page.locator('.notes').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    } while (await button(page, 'Next mark').isEnabled());
    expect(stops).toEqual(expect.arrayContaining(moves.flatMap(({ why }, index) => (why ? index + 1 : []))));

    const beyond =
      1 + moves.findIndex(({ why, notes }) => !why && notes.map(({ kind }) => kind).join() === 'beyond-sight');
    expect(stops).not.toContain(beyond);
    await page.goto(page.url().replace(/(\?.*)?$/, `?m=${beyond}`));
    await button(page, 'The engine’s line').click();
    await button(page, 'Next step').waitFor();
    expect([page.workers(), fetched.filter((url) => /\.bin$/.test(url))]).toEqual([[], []]);
  });

  it('a moment refuses the line played, takes the better line, and keeps its count across tabs and a reload', async () => {
    const page = await open(SUMMARY);
    await analysed(page);
    await page.locator('.table-picture').first().click();
    await page.getByText(`Moment 1 of ${moments.length}`).waitFor();
    await play(page, WHY.played);
    await page.getByText('the same table as the line played').waitFor();
    expect(await page.locator('main').innerText()).not.toContain(WHY.text);
    await page.getByText('0 solved').waitFor();
    await button(page, 'Try again').click();
    await play(page, movesIn(WHY.steps));
    await page.getByText('Well found').waitFor();
    await page.getByRole('button', { name: /^move \d+$/ }).click();
    await button(page, 'Summary').click();
    await page.locator('.moment').first().getByText('Solved').waitFor();
    await button(page, 'Try it').nth(1).click();
    await page.waitForURL(/tab=practice/);
    await page.reload();
    await page.getByText(`Moment 2 of ${moments.length} · 1 solved`).waitFor();

    await button(page, 'Summary').click();
    await button(page, 'Guess the plan').click();
    const count = Number(/of (\d+)/.exec(await page.getByText('Choice 1 of').textContent())[1]);
    await button(page, 'Solution').click();
    await page.getByText('In the game,').waitFor();
    for (let left = count; left > 0; left--) await button(page, 'Skip').click();
    await page.getByText(`You got 0 of ${count} choices right.`).waitFor();
  });

  it('keeps variations and comments in one study, says so, and exports them', async () => {
    const page = await open(reviewPath(`${TRAP}\n2-1`));
    await make(page.locator('.felt'), shift(1, 2, 1));
    await page.getByText('saved in your library, as a study').waitFor();
    await page.getByLabel('Comment on this move').pressSequentially('a <b>n</b> }');
    await page.waitForURL(/id=.*m=1-1\.1/);
    await page.reload();
    await analysed(page);
    expect(await page.locator('.commentary').textContent()).toBe('a <b>n</b> }');

    await button(page, 'Share').click();
    const link = await page.getByLabel('Link to this move').inputValue();
    const annotated = await downloaded(page, 'Annotated log');
    expect(annotated).toMatch(/-annotated\.spider$/);
    expect(readFileSync(annotated, 'utf8')).toMatch(/mixed run[^]*\(2-3\/1\s+\{a <b>n<\/b> \\\}\}\)/);
    const file = await downloaded(page, 'Offline page');
    const other = await open(link.split('#')[1], { beside: page });
    await expect.poll(() => shownOn(other)).toEqual(facesAfter(`${TRAP}\n2-3`));
    await other.getByRole('link', { name: 'Your copy' }).waitFor();

    // The app may still be fetching, and a fetch that is cut off would count as a fault.
    await page.close();
    await other.goto('about:blank');
    await other.context().setOffline(true);
    await other.goto(pathToFileURL(file).href);
    await other.keyboard.press('ArrowRight');
    await other.getByText('Mixed-run trap.').waitFor();
    expect(await other.locator('.lit').count()).toBe(5);
    await button(other, 'The line without the trap').click();
    await other.keyboard.press('ArrowRight');
    await expect.poll(async () => (await shownOn(other))[2]).toBe('8H 7H');
  });

  it('keeps a pasted game, asking whose it is', async () => {
    const page = await open('/review');
    await paste(page, LOG);
    await button(page, 'Keep').click();
    await button(page, 'I did').click();
    await page.getByText('as your own game').waitFor();
    await page.waitForURL(/id=/);
  });

  it('keeps bad text for correction, and shows the game up to the fault', async () => {
    const page = await open('/review');
    const text = '[Variant "spider"]\n[Deal "1"]\ndeal deal 1-11 deal';
    await paste(page, text);
    await page.getByText('Line 3, column 11: There is no column 11').waitFor();
    expect(await page.getByLabel('Log').inputValue()).toBe(text);
    await button(page, 'View up to move 2').click();
    await button(page, 'Moves').click();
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
    await button(page, 'Hindsight').click();
    await button(page, 'Play the winning line').click();
    await page.keyboard.press('End');
    await expect.poll(async () => (await shownOn(page)).join('')).toBe('');
    await page.keyboard.press('Escape');
    expect([(await shownOn(page)).length, page.url().includes('id=')]).toEqual([10, false]);
  });

  it('restarts a worker that dies, and says so', async () => {
    const page = await open(reviewPath(`${TRAP}\n2-1`));
    await analysed(page);
    await button(page, 'Show the engine’s plans').click();
    await page.locator('.plan').first().waitFor();
    await Promise.all(page.workers().map((worker) => worker.evaluate(() => void setTimeout(() => self.close()))));
    await page.getByText('The engine stopped, and was restarted').waitFor();
    await button(page, 'Hide the engine’s plans').click();
    await button(page, 'Show the engine’s plans').click();
    await page.locator('.plan').first().waitFor();
  });

  it('without WebAssembly says what is missing, and still steps through the game', async () => {
    const page = await open(reviewPath(TRAP), { before: (fresh) => fresh.addInitScript('delete self.WebAssembly') });
    await page.getByRole('alert').getByText('need WebAssembly').waitFor();
    await make(page.locator('.felt'), shift(1, 2, 1));
    await expect.poll(() => shownOn(page)).toEqual(facesAfter(`${TRAP}\n2-3`));
    expect(await page.getByText('thinking').count()).toBe(0);
  });
});
