import { writeFileSync } from 'node:fs';
import { writeLog } from '../../src/formats/write';
import { launch } from '../browser/chromium';
import { analysed, button, pointsOf, reviewPath } from '../browser/hands';
import { noisyGame } from '../method/noisy-player';
import { median } from './report';
import { serve } from '../command';
import { randomGame, replayText } from '../support';
import { range } from '../../src/base/numbers';

async function onPage(path, work) {
  const [browser, site] = await Promise.all([launch(), serve()]);
  try {
    const page = await (
      await browser.newContext({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' })
    ).newPage();
    await page.goto(`${site.url}#${path}`);
    await page.locator('main h1').first().waitFor({ state: 'attached' });
    await work(page, browser);
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}

async function took(work) {
  const began = performance.now();
  await work();
  return `${Math.round(performance.now() - began)} ms`;
}

export async function library() {
  for (const games of [100, 1000]) {
    const buffer = Buffer.from(
      range(1, games)
        .map((deal) => `[Library "played"]\n${writeLog(randomGame('spider-2', deal, 200, true))}`)
        .join('\n'),
    );
    await onPage('/library', async (page) => {
      const listed = () =>
        page.getByRole('heading', { name: `${games.toLocaleString('en')} games` }).waitFor({ timeout: 120_000 });
      const imported = await took(() =>
        page
          .locator('input[type=file]')
          .setInputFiles({ name: 'all.spider', mimeType: 'text/plain', buffer })
          .then(listed),
      );
      const opened = await took(() => page.reload().then(listed));
      const exported = await took(() =>
        Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]),
      );
      console.log(`${games} games of 200 moves: import ${imported}, open the list ${opened}, export ${exported}`);
    });
  }
}

/** From a reload to the first puzzle, and to the player's sight, with the processor slowed four times. */
export const training = () =>
  onPage('/library', async (page) => {
    const session = await page.context().newCDPSession(page);
    async function reloads(path, shown) {
      await page.goto(page.url().replace(/#.*/, `#${path}`));
      await page.locator(shown).waitFor();
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      const times = [];
      while (times.length < 5) {
        await page.evaluate((hash) => history.replaceState(null, '', hash), `#${path}`);
        await page.reload();
        times.push(
          await (
            await page.waitForFunction((it) => document.querySelector(it) && performance.now(), shown)
          ).jsonValue(),
        );
      }
      await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      return `${Math.round(median(times))} ms`;
    }
    console.log(
      `No games: Train ${await reloads('/train', '.felt')}, Progress ${await reloads('/progress', '.progress .panel-box')}`,
    );

    const logs = range(1, 20).map((deal) => noisyGame('spider', 2, deal));
    const dated = (at) =>
      `[Library "played"]\n[Date "${new Date(1e12 + 1e6 * at).toISOString()}"]\n${logs[at % logs.length]}`;
    const buffer = Buffer.from(range(0, 2000).map(dated).join('\n'));
    await page.goto(page.url().replace(/#.*/, '#/library'));
    await page.locator('input[type=file]').setInputFiles({ name: 'all.spider', mimeType: 'text/plain', buffer });
    await page.getByRole('heading', { name: '2,000 games' }).waitFor({ timeout: 300_000 });
    await page.goto(page.url().replace(/#.*/, '#/progress'));
    await page.getByText(/marks? in 10 games/).waitFor({ timeout: 300_000 });
    console.log(
      `2,000 games: Train ${await reloads('/train', '.felt')}, Progress ${await reloads('/progress', '.number')}`,
    );
  });

/** From asking for a review to having all its marks. */
export const visits = () =>
  onPage('/review', async (page) => {
    const path = reviewPath(replayText('tarantula'));
    const first = await took(() => page.goto(page.url().replace('/review', path)).then(() => analysed(page)));
    const second = await took(() => page.reload().then(() => analysed(page)));
    console.log(`The engine's own Tarantula: first visit ${first}, after a reload ${second}`);
  });

async function traced(browser, page, name, work) {
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'disabled-by-default-devtools.timeline.frame'],
  });
  await work();
  const busy = await page.locator('[data-analysis=running]').count();
  const trace = await browser.stopTracing();
  writeFileSync(`dist/research/${name}-trace.json`, trace);
  const events = JSON.parse(trace).traceEvents;
  const count = (kind) => events.filter((event) => event.name === kind).length;
  const main = events.filter((event) => event.args?.name === 'CrRendererMain').map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = events
    .filter((event) => event.name === 'RunTask' && main.includes(`${event.pid} ${event.tid}`))
    .map(({ dur }) => (dur ?? 0) / 1000);
  console.log(
    `${name}: ${count('DrawFrame')} frames drawn, ${count('DroppedFrame')} dropped; longest main-thread task ${Math.max(...tasks).toFixed(1)} ms; engine ${busy ? 'busy' : 'idle'}`,
  );
}

/** Drags and steps while a deep analysis runs. The traces open in the browser's performance panel. */
export const frames = () =>
  onPage(reviewPath(writeLog(randomGame('black-widow', 1, 600)), 40), async (page, browser) => {
    await analysed(page);
    const work = {
      async dragging() {
        const [from] = await pointsOf(page.locator('.felt'), { from: 0, to: 1, count: 1 });
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        for (const step of range(1, 240))
          await page.mouse.move(from.x + 300 * Math.sin((Math.PI * step) / 240), from.y + 20);
        await page.mouse.up();
      },
      async stepping() {
        for (let step = 0; step < 30; step++) await page.keyboard.press('ArrowRight', { delay: 250 });
      },
    };
    for (const [name, run] of Object.entries(work)) await traced(browser, page, `${name}-idle`, run);
    for (const name of ['Summary', 'Look deeper', 'Moves']) await button(page, name).click();
    for (const [name, run] of Object.entries(work)) await traced(browser, page, name, run);
  });
