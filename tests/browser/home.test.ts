import { expect, it } from 'vitest';
import { DEAL } from '../../src/rules/move';
import { button, make, PHONE } from './hands';
import { inBrowser } from './site';

const next = (page) => page.locator('.next a.primary');
const toPlay = (page) => page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: 'Play' }).click();

inBrowser('Home', ({ open, go }) => {
  it('asks once beside its board, and the table follows the answer and any change to it', async () => {
    const page = await open('/', PHONE);
    await page.locator('.felt').waitFor();
    expect(await page.getByLabel('Four suits').isChecked()).toBe(true);
    await page.getByText('Tarantula').tap();
    await button(page, 'Teach me the rules').tap();
    expect(await next(page).getAttribute('href')).toBe('#/learn/the-rules');
    await page.reload();
    await page.getByText('Your game: Tarantula').waitFor();

    await toPlay(page);
    await page.waitForURL(/variant=tarantula/);
    await go(page, '/play?deal=1');
    await page.getByText('Tarantula, deal 1', { exact: true }).waitFor();
    await button(page, 'Menu').tap();
    await button(page, 'Settings').tap();
    const coach = page.getByRole('dialog').getByLabel('Coach:');
    expect(await coach.isChecked()).toBe(true);
    await coach.uncheck();
    await button(page, 'Close').tap();
    await make(page.locator('.felt'), DEAL);
    await page.waitForURL(/id=/);
    await go(page, '/');
    await page.getByText('Game in progress').waitFor();
    await button(page, 'Change').tap();
    await page.getByText('Spiderette').tap();
    await button(page, 'I know the rules').tap();
    await toPlay(page);
    await page.waitForURL(/variant=spiderette/);
  });

  it('never stands in the way of the table, which deals four suits until Settings says otherwise', async () => {
    const page = await open('/play');
    await page.waitForURL(/variant=spider&/);
    await button(page, 'Settings').click();
    await page.getByRole('combobox', { name: 'Game' }).selectOption('black-widow');
    await page.waitForURL(/variant=black-widow/);
  });

  it('leads back to a followed game', async () => {
    const record = JSON.stringify({ format: 1, log: '[Variant "spider"][Deal "1"] deal', entries: [] });
    const before = (blank) => blank.addInitScript((text) => localStorage.setItem('spinneret.followed', text), record);
    const page = await open('/', { before });
    await next(page).click();
    await page.waitForURL(/#\/follow/);
  });
});
