import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, it } from 'vitest';
import { DEAL } from '../../src/rules/move';
import { folderWith } from '../support';
import { analysed, button, facesAfter, make, shownOn } from './hands';
import { inBrowser } from './site';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const root = folderWith();
const site = join(root, 'club/spider');

/** A plain static host, with the built site two folders down. */
async function host() {
  cpSync('dist/app', site, { recursive: true });
  const server = createServer(({ url }, response) => {
    const file = join(root, new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html'));
    if (existsSync(file))
      response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }).end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/club/spider/`, stop: () => server.close() };
}

inBrowser(
  'the built site, under a sub-path of a static host',
  ({ open }) => {
    it('reviews a game', async () => {
      const page = await open('/review/lost-to-a-trap');
      await analysed(page);
      expect(await page.locator('.moves .trap').count()).toBeGreaterThan(0);
    });

    it('updates when the player asks, without losing the game', async () => {
      const page = await open('/play?variant=spider&deal=1', { serviceWorkers: 'allow' });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await make(page.locator('.felt'), DEAL);
      writeFileSync(join(site, 'sw.js'), `${readFileSync(join(site, 'sw.js'), 'utf8')}\n// A new version.`);
      await page.reload();
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
      await expect.poll(() => shownOn(page)).toEqual(facesAfter('[Variant "spider"][Deal "1"] deal'));
    });
  },
  host,
);
