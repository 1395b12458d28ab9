import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { serve } from '../command';
import { findChromium, launch } from './chromium';

/** A suite with its own server and browser. Any console error, and any request to another host, fails the test. */
export function inBrowser(name, define, start = () => serve()) {
  describe.skipIf(!findChromium())(name, () => {
    let [browser, server] = [];
    const faults = [];
    beforeAll(async () => void ([browser, server] = await Promise.all([launch(), start()])));
    afterAll(() => Promise.all([browser.close(), server.stop()]));
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });

    const go = (page, path) => page.goto(`${server.url}#${path}`);

    async function open(path, { before, beside, ...options } = {}) {
      const context =
        beside?.context() ??
        (await browser.newContext({
          viewport: { width: 1280, height: 800 },
          reducedMotion: 'reduce',
          serviceWorkers: 'block',
          ...options,
        }));
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on(
        'request',
        (request) => /^http/.test(request.url()) && !request.url().startsWith(server.url) && faults.push(request.url()),
      );
      await before?.(page);
      await go(page, path);
      // The router ignores a change of address until its first page has loaded.
      await page.locator('main > *').first().waitFor({ state: 'attached' });
      return page;
    }

    define({ open, go });
  });
}

export const withSettings = (settings) => (page) =>
  page.addInitScript(
    (text) => localStorage.setItem('spinneret.settings', text),
    JSON.stringify({ format: 1, ...settings }),
  );
