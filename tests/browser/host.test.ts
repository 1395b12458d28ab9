import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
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
  ({ open, go }) => {
    it('reviews a game', async () => {
      const page = await open('/review/lost-to-a-trap?m=0');
      await analysed(page);
      expect(await page.locator('.moves .trap').count()).toBeGreaterThan(0);
    });

    async function visit(path) {
      const page = await open(path, { serviceWorkers: 'allow' });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      return page;
    }

    it('leaves alone a page that is hosted beside it', async () => {
      writeFileSync(join(site, 'about.html'), '<link rel="icon" href="data:,"><h1>Our club</h1>');
      const page = await visit('/');
      await page.goto(new URL('about.html', page.url()).href);
      expect(await page.locator('h1').textContent()).toBe('Our club');
    });

    it('updates the tab that asks, on its first visit too, and leaves another tab working', async () => {
      const page = await visit('/play?variant=spider&deal=1');
      await make(page.locator('.felt'), DEAL);
      const other = await open('/review', { beside: page });
      await other.locator('textarea').fill('half typed');

      // The new version has none of the old one's script for the lab.
      const script = readdirSync(join(site, 'assets')).find((name) => /^LabPage.*js$/.test(name));
      renameSync(join(site, 'assets', script), join(site, 'assets/renamed.js'));
      writeFileSync(join(site, 'sw.js'), readFileSync(join(site, 'sw.js'), 'utf8').replace(script, 'renamed.js'));
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
      await expect.poll(() => shownOn(page)).toEqual(facesAfter('[Variant "spider"][Deal "1"] deal'));

      expect(await other.locator('textarea').inputValue()).toBe('half typed');
      await go(other, '/lab');
      await other.locator('.felt').first().waitFor();
    });
  },
  host,
);
