// What a first visit loads before its cards show.
import { readdirSync } from 'node:fs';
import { sum } from '../../src/base/numbers';
import { slugOf } from '../../src/lessons/content-names';
import { launch } from '../browser/chromium';
import { button } from '../browser/hands';
import { serve } from '../command';

const CPU_SLOWED = Number(process.env.CPU_SLOWED ?? 4);
const FAST_4G = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };

/** Notes when the first cards show, and when a board can first be played. It runs in the page. */
function watchPage() {
  window.seen = {};
  new MutationObserver(() => {
    const cards = [...document.querySelectorAll('.surface [data-card]')];
    const note = (name) => requestAnimationFrame(() => (window.seen[name] ??= performance.now()));
    if (cards.length > 0) note('cards');
    if (cards.some((card) => !card.closest('[inert]'))) note('playable');
  }).observe(document, { childList: true, subtree: true });
}

async function onPhone(work) {
  const [browser, site] = await Promise.all([launch(), serve()]);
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
  onPhone(async (visit) => {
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
