// What a user does in the page. Times are the page's own, from the user's last act or else from the start of loading.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean, range } from '../../../src/base/numbers';
import { textIn } from '../../../src/build/sources';
import { readLog } from '../../../src/formats/read';
import { endOf } from '../../../src/game/tree';
import { button, make, toTable } from '../../browser/hands';
import { restOfUnfinishedGame } from './inputs';

export const JUDGED = '[data-analysis=done]';
const COACHED_CARDS = 6;
const SAVES = 4;

/** It runs in the page. */
export function watchPage() {
  window.seen = { began: 0, tasks: [] };
  for (const type of ['pointerup', 'change'])
    addEventListener(type, ({ timeStamp }) => (window.seen.began = timeStamp), true);
  new PerformanceObserver((list) => window.seen.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
}

/** Waits for an element, perhaps with some text. A locator would poll too seldom, and be a long task of its own. */
export async function until(page, selector, text = /(?:)/) {
  const found = await page.waitForFunction(
    ([selector, text]) =>
      [...document.querySelectorAll(selector)].some(({ textContent }) => text.test(textContent)) && {
        began: window.seen.began,
        ended: performance.now(),
      },
    [selector, text],
  );
  const { began, ended } = await found.jsonValue();
  // A task is reported only once it is over.
  await page.waitForTimeout(200);
  const task = await page.evaluate(
    (began) =>
      Math.max(0, ...window.seen.tasks.flatMap((it) => (it.startTime + it.duration > began ? it.duration : []))),
    began,
  );
  return { ms: ended - began, task };
}

/** The wait starts first, so that it misses no frame. */
export const after = async (page, act, ...shown) => (await Promise.all([until(page, ...shown), act()]))[0];
export const pressed = (page, name, ...shown) => after(page, () => button(page, name).click(), ...shown);

/** Loads the app afresh, with all that it has stored. */
export async function loaded(page, path, ...shown) {
  await page.goto('about:blank');
  await page.goto(`/#${path}`, { waitUntil: 'commit' });
  return until(page, ...shown);
}

export async function pasted(page, file, ...shown) {
  await loaded(page, '/review', 'textarea');
  await page.getByLabel('Log').fill(textIn(file));
  return pressed(page, 'Open', ...shown);
}

export async function chosen(page, path, file, ...shown) {
  await loaded(page, path, 'main input[type=file]');
  return after(page, () => page.locator('main input[type=file]').first().setInputFiles(file), ...shown);
}

export const imported = (page, file) => chosen(page, '/library', file, '[role=status]', /Imported/);

export async function downloaded(page, name) {
  await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return until(page, 'body');
}

export async function exported(page, file, name) {
  await pasted(page, file, JUDGED);
  await button(page, 'Share').click();
  return downloaded(page, name);
}

/** Imports games, and waits until Progress has judged those that it wants. */
export async function digested(page, file) {
  await imported(page, file);
  await loaded(page, '/progress', '.progress [role=status]', /more game/);
  return until(page, '.progress [role=status]', /^$/);
}

/** Takes a game to the table, and looks at it for a while. */
export async function seated(page, file) {
  await loaded(page, '/library', 'main input[type=file]');
  await toTable(page, textIn(file));
  await page.waitForTimeout(5000);
}

/** Plays on with the coach, and gives the longest wait for a move to be made or stopped. `pause` is before each card. */
export async function coached(page, file, pause) {
  await page.addInitScript(() => localStorage.setItem('spinneret.settings', '{"format":1,"coach":true}'));
  await seated(page, file);
  let { ply } = endOf(readLog(textIn(file)).root);
  const waits = [];
  let cards = 0;
  for (const { action, fresh } of restOfUnfinishedGame()) {
    if (fresh) await page.waitForTimeout(pause);
    const made = new RegExp(`^${(++ply).toLocaleString('en').replace(',', ',?')} moves`);
    const answered = new RegExp(`${made.source}|^\\s*Play (my move|on)\\s*$`);
    waits.push(await after(page, () => make(page.locator('.felt'), action), '.score, main button', answered));
    for (const playOn of await button(page, /^Play (my move|on)$/).all()) await playOn.click();
    await page.locator('.score', { hasText: made }).waitFor();
    if (fresh && ++cards === COACHED_CARDS) break;
  }
  return { ms: Math.max(...waits.map(({ ms }) => ms)), task: Math.max(...waits.map(({ task }) => task)) };
}

/** The mean time for a saved lesson to show. */
export async function saved(page, folder) {
  const path = join(folder, 'lesson-1.md');
  const text = textIn(path);
  await loaded(page, '/learn/lesson-1', 'figure');
  const waits = [];
  for (const save of range(1, SAVES)) {
    // The page asks at intervals, so the saves are spread over one.
    await page.waitForTimeout(1000 + (760 * save) / SAVES);
    await page.evaluate(() => (window.seen.began = performance.now()));
    writeFileSync(path, `${text}\nDraft ${save}.`);
    waits.push(await until(page, 'main', new RegExp(`Draft ${save}`)));
  }
  writeFileSync(path, text);
  return { ms: mean(waits.map(({ ms }) => ms)), task: Math.max(...waits.map(({ task }) => task)) };
}
