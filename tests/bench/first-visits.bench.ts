// What a first visit loads before its cards show.
import { resolve } from 'node:path';
import { sum } from '../../src/base/numbers';
import { launch } from '../browser/chromium';
import { serve } from '../command';
import { pressed, watchPage as watchActs } from './interfaces/page';
import { median } from './report';

const { BESIDE, RUNS = 3 } = process.env;
const CPU_SLOWED = Number(process.env.CPU_SLOWED ?? 4);
/** How long a player looks at the deal before asking for a hint. */
const LOOKING_MS = 5000;
const FAST_4G = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };

/** Notes when the first cards show, a board can be played, and a review has all its marks. It runs in the page. */
function watchPage() {
  window.shown = {};
  new MutationObserver(() => {
    const cards = [...document.querySelectorAll('.surface [data-card]')];
    const note = (name) => requestAnimationFrame(() => (window.shown[name] ??= performance.now()));
    if (cards.length > 0) note('cards');
    if (cards.some((card) => !card.closest('[inert]'))) note('playable');
    if (document.querySelector('[data-analysis=done]')) note('marks');
  }).observe(document, { childList: true, subtree: true, attributeFilter: ['data-analysis', 'inert'] });
}

const PATHS = ['/', '/learn/sort-suits', '/learn/the-point-count', '/play', '/review/one-in-eight'];

async function visit(browser, url) {
  const context = await browser.newContext({ viewport: { width: 390, height: 720 }, serviceWorkers: 'block' });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.emulateNetworkConditions', FAST_4G);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWED });
  await page.addInitScript(watchPage);
  await page.addInitScript(watchActs);
  await page.goto(url);
  return page;
}

/** When each thing was first seen, and the kilobytes that had come by then. */
async function momentsOn(page, path) {
  // A review opens on boards that are only pictures.
  await page.waitForFunction((name) => window.shown[name], path.includes('review') ? 'marks' : 'playable');
  await page.waitForFunction(() => window.shown.cards);
  const { seen, files } = await page.evaluate(() => ({
    seen: window.shown,
    files: performance.getEntries().flatMap((entry) => (entry.transferSize ? entry.toJSON() : [])),
  }));
  const bytesBy = (time) =>
    sum(files.map((file) => (file.responseStart < time && !/\.(woff2|ttf)$/.test(file.name) ? file.transferSize : 0)));
  const moments = Object.entries(seen).map(([name, ms]) => ({ name, ms, kB: bytesBy(ms) / 1000 }));
  if (path !== '/play') return moments;
  await page.waitForTimeout(LOOKING_MS);
  const { ms } = await pressed(page, 'Hint', 'main', /Look at column|No run is worth/);
  return [...moments, { name: 'first hint', ms }];
}

function lineOf(visits) {
  const names = [...new Set(visits.flat().map(({ name }) => name))];
  const cells = names.map((name) => {
    const middle = (key) => Math.round(median(visits.flat().flatMap((each) => (each.name === name ? each[key] : []))));
    return `${name} ${middle('ms')} ms${middle('kB') ? `, ${middle('kB')} kB` : ''}`;
  });
  return cells.join('; ');
}

/** `BESIDE` and `RUNS` are as for `interfaces`. */
export async function firstBoards() {
  const roots = ['.', BESIDE].filter(Boolean);
  const browser = await launch();
  const sites = await Promise.all(roots.map((root) => serve([], resolve(root, 'dist/node/cli.js'))));
  try {
    for (const path of PATHS) {
      const visits = sites.map(() => []);
      for (let run = 0; run < RUNS; run++)
        for (const [at, { url }] of sites.entries()) {
          const page = await visit(browser, `${url}#${path}`);
          visits[at].push(await momentsOn(page, path));
          await page.context().close();
        }
      for (const [at, root] of roots.entries()) console.log(`${path}, ${root}: ${lineOf(visits[at])}`);
    }
  } finally {
    await Promise.all([browser.close(), ...sites.map(({ stop }) => stop())]);
  }
}
