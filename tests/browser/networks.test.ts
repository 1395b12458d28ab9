import { expect, it } from 'vitest';
import { button } from './hands';
import { inBrowser } from './site';

async function hinted(page) {
  await button(page, 'Hint').click();
  await page.getByText(/Look at column|No run is worth/).waitFor();
}

inBrowser('the networks', ({ open, go }) => {
  it('are not fetched, but for the one in use', async () => {
    const fetched = new Set();
    const watch = (page) =>
      page.context().on('request', (request) => fetched.add(/([\w-]+)-[\w-]{8}\.bin$/.exec(request.url())?.[1]));
    await hinted(await open('/play?variant=relaxed-spider&deal=1', { before: watch }));
    expect([...fetched].filter(Boolean)).toEqual(['two-pack']);
  });

  it('work offline, even one that was never used', async () => {
    const page = await open('/', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await go(page, '/play?variant=will-o-the-wisp&deal=1');
    await page.reload();
    await hinted(page);
    expect(await button(page, 'More').count()).toBe(1);
  });
});
