// What a first visit loads before its cards show, and how long the page is kept busy by large inputs.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from '../../src/base/numbers';
import { writeLog } from '../../src/formats/write';
import { slugOf } from '../../src/lessons/content-names';
import { textIn } from '../../src/build/sources';
import { launch } from '../browser/chromium';
import { button } from '../browser/hands';
import { serve } from '../command';
import { folderWith, randomGame } from '../support';

const CPU_SLOWED = Number(process.env.CPU_SLOWED ?? 4);
const FAST_4G = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };

/** Notes when the first cards show, when a board can first be played, and each long task. It runs in the page. */
function watchPage() {
  window.seen = { tasks: [] };
  new MutationObserver(() => {
    const cards = [...document.querySelectorAll('.surface [data-card]')];
    const note = (name) => requestAnimationFrame(() => (window.seen[name] ??= performance.now()));
    if (cards.length > 0) note('cards');
    if (cards.some((card) => !card.closest('[inert]'))) note('playable');
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) =>
    window.seen.tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({
    type: 'longtask',
  });
}

async function onPhone(args, work) {
  const [browser, site] = await Promise.all([launch(), serve(args)]);
  async function visit(path) {
    const context = await browser.newContext({ viewport: { width: 390, height: 720 }, serviceWorkers: 'block' });
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send('Network.emulateNetworkConditions', FAST_4G);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWED });
    await page.addInitScript(watchPage);
    await page.goto(`${site.url}#${path}`);
    return page;
  }
  await work(visit).finally(() => Promise.all([browser.close(), site.stop()]));
}

export const firstBoards = () =>
  onPhone([], async (visit) => {
    const lessons = readdirSync('lessons').filter((name) => name.endsWith('.md'));
    const paths = ['/', ...[1, 5].map((at) => `/learn/${slugOf(lessons[at])}`), '/play', '/review/one-in-eight'];
    for (const path of paths) {
      const page = await visit(path);
      // A review opens on boards that are only pictures.
      await page.waitForFunction((name) => window.seen[name], path.includes('review') ? 'cards' : 'playable');
      const { seen, files } = await page.evaluate(() => ({
        seen: window.seen,
        files: performance.getEntries().flatMap((entry) => (entry.transferSize ? entry.toJSON() : [])),
      }));
      const by = (time) => {
        const come = files.filter(({ name, responseStart }) => responseStart < time && !/\.(woff2|ttf)$/.test(name));
        return `${(sum(come.map(({ transferSize }) => transferSize)) / 1000).toFixed(1)} kB, ${Math.round(time)} ms`;
      };
      console.log(
        `${path}: cards show at ${by(seen.cards)}${seen.playable ? `; can be played at ${by(seen.playable)}` : ''}`,
      );
      if (path === '/play') {
        await page.waitForTimeout(5000);
        const asked = [];
        page.context().on('request', (request) => asked.push(request.url()));
        await button(page, 'Hint').click();
        await page.getByText(/Look at column|No run is worth/).waitFor();
        console.log(`  the first hint, five seconds later, fetches ${asked.join(', ') || 'nothing'}`);
      }
      await page.context().close();
    }
  });

export const largeFiles = () =>
  onPhone([], async (visit) => {
    const logs = range(1, 2000).map((deal) => `[Library "played"]\n${writeLog(randomGame('spider-2', deal, 100))}`);
    const file = { name: 'all.spider', mimeType: 'text/plain', buffer: Buffer.from(logs.join('\n')) };
    const path = join(folderWith({}), file.name);
    writeFileSync(path, file.buffer);
    for (const [address, done] of [
      ['/library', 'Imported 2,000 games'],
      ['/review', 'Show more'],
    ]) {
      const page = await visit(address);
      await page.locator('input[type=file]').first().waitFor({ state: 'attached' });
      await page.waitForTimeout(2000);
      await page.evaluate(() => (window.seen.tasks = []));
      await page.locator('input[type=file]').first().setInputFiles(path);
      // A search by text would be a long task of its own.
      await page.waitForFunction((text) => document.body.textContent.includes(text), done, {
        polling: 500,
        timeout: 300_000,
      });
      await page.waitForTimeout(1000);
      const tasks = await page.evaluate(() => window.seen.tasks.map(Math.round));
      console.log(`2,000 games at ${address}: tasks over 50 ms: ${tasks.join(', ') || 'none'}`);
      await page.context().close();
    }
  });

export async function savedLesson() {
  const text = textIn(join('lessons', readdirSync('lessons')[1]));
  for (const count of [40, 400]) {
    const folder = folderWith(Object.fromEntries(range(1, count).map((at) => [`lesson-${at}.md`, text])));
    await onPhone([folder], async (visit) => {
      const page = await visit('/learn/lesson-1');
      await page.locator('figure').first().waitFor({ timeout: 300_000 });
      const times = [];
      for (const save of range(1, 8)) {
        // The page asks at intervals, so the saves are spread over one.
        await page.waitForTimeout(1000 + 95 * save);
        const began = performance.now();
        writeFileSync(join(folder, 'lesson-1.md'), `${text}\nDraft ${save}.`);
        await page.waitForFunction((mark) => document.body.textContent.includes(mark), `Draft ${save}.`, {
          polling: 20,
        });
        times.push(performance.now() - began);
      }
      console.log(`${count} lessons: a save shows after ${Math.round(sum(times) / times.length)} ms, the mean of 8`);
    });
  }
}
