import { expect, it } from 'vitest';
import { shift } from '../../src/rules/move';
import { board } from '../support';
import { button, make, PHONE, shownOn } from './hands';
import { inBrowser } from './site';

const RULES = ['Spider', 'Tarantula', 'Black Widow'];
const boardOf = (page, name) => page.getByRole('group', { name: `${name} board` });
const firstColumns = (page) => Promise.all(RULES.map(async (name) => (await shownOn(boardOf(page, name)))[0]));

async function load(page, log) {
  await button(page, 'Load').click();
  await page.getByLabel('Log', { exact: true }).fill(log);
  await button(page, 'Load the log').click();
}

/** Spiderette with two suits gone, so that a whole game takes the engine no time. */
const ENDING = `[Variant "spiderette"]
1: 1 | KS QS JS TS 9S 8H
2: 1 | KH QH JH TH 9H 8S
3: 1 | 7S 6S 5S
4: 1 | 7H 6H 5H
5: 2S AS
6: 2H
7: AH
collected: C D`;

inBrowser('the lab', ({ open }) => {
  it('makes a move on every board that allows it, says why not on the others, and keeps it in the address', async () => {
    const page = await open('/lab?position=one-colour');
    await page.getByText('This rule cannot do it').waitFor();
    await make(boardOf(page, 'Black Widow'), shift(4, 0, 2));
    await page.getByRole('region', { name: 'Spider', exact: true }).getByText('is two suits').waitFor();
    await page.waitForURL(/moves=/);
    await page.reload();
    await expect.poll(() => firstColumns(page)).toEqual(['7D', '7D 6D 5H', '7D 6D 5H']);
    await page.getByRole('region', { name: 'Spider', exact: true }).getByText('is two suits').waitFor();
    await button(page, 'Next position').click();
    await page.waitForURL(/position=a-loose-tail$/);
  });

  it('shares its boards, and goes on from a bad link', async () => {
    const page = await open('/lab?position=nowhere', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByRole('alert').getByText('no position of that name').waitFor();
    await make(boardOf(page, 'Black Widow'), shift(0, 1, 3));
    await button(page, 'Share').click();
    await page.waitForURL(/moves=.*tried=/);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
    expect(await page.getByText('no position of that name').count()).toBe(0);
  });

  it('plays the method’s line under each rule, beside its ladder', async () => {
    const page = await open('/lab?position=one-colour');
    const panel = page.getByRole('region', { name: 'The method under each rule' });
    await panel.getByRole('list', { name: 'The method in Spider' }).getByText('Deal').waitFor();
    expect(await panel.getByRole('cell').allTextContents()).toEqual(new Array(15).fill(expect.stringMatching(/^\d+$/)));
    await button(panel, 'Play this line').nth(1).click();
    await expect.poll(() => firstColumns(page)).toEqual(['7D', '7D 6D 5H', '7D']);
  });

  it('keeps a refusal of what was loaded in view on a small phone', async () => {
    const page = await open('/lab', { ...PHONE, viewport: { width: 375, height: 553 } });
    await button(page, 'Load').tap();
    await page.getByLabel('Deal', { exact: true }).fill('soon');
    await button(page, 'Load the deal').tap();
    const { y, height } = await page.getByRole('dialog').getByRole('alert').boundingBox();
    expect(y + height).toBeLessThanOrEqual(553);
  });

  it('finds the first move that a stricter rule forbids', async () => {
    const page = await open('/lab');
    await load(page, board(['2 | 9S 8H', 'TD', '', '3D', '4D'], '[Variant "black-widow"]', '4-5 1-2=KS'));
    await page.getByText('Spider first forbids move 2').waitFor();
    await page.getByRole('region', { name: 'Spider', exact: true }).getByText('Here it takes 3 moves').waitFor();
  });

  it('plays the three games to their results, and then a hundred shuffles', async () => {
    const page = await open('/lab');
    await load(page, ENDING);
    await button(page, 'Let the engine play').click();
    await page.getByText(/Spider was (won|lost).* Tarantula was .* Black Widow was won in \d+ moves/).waitFor();
    expect(await page.locator('figure polyline').count()).toBe(3);
    await button(page, 'Play a hundred shuffles').click();
    await expect.poll(() => page.getByText(/^won \d+ of 100$/).count()).toBe(3);
  });

  it('shows a phone one board with all three verdicts', async () => {
    const page = await open('/lab', { ...PHONE, viewport: { width: 390, height: 720 } });
    const verdicts = page.getByRole('group', { name: 'Lift rule' }).getByRole('button');
    await expect.poll(() => verdicts.filter({ hasText: '% to win' }).count()).toBe(3);
    await verdicts.last().tap();
    const { y, height } = await boardOf(page, 'Black Widow').boundingBox();
    expect([await page.locator('.surface').count(), y + height <= 720]).toEqual([1, true]);
  });
});
