import { writeFileSync } from 'node:fs';
import { writeLog } from '../../src/formats/write';
import { launch } from '../browser/chromium';
import { analysed, button, pointsOf, reviewPath } from '../browser/hands';
import { serve } from '../command';
import { randomGame } from '../support';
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
