import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { unpackLog } from '../../src/formats/share';
import { shift } from '../../src/rules/move';
import { FOUR_SUIT_FORMS } from '../formats/typed-samples';
import { hasShared, shared } from '../support';
import { analysed, button, facesAfter, make, PHONE, reviewPath, shownOn } from './hands';
import { inBrowser } from './site';

inBrowser('bringing in a game', ({ open }) => {
  const sheetOf = (page) => page.getByRole('dialog');
  const columnsAre = (page, columns) => expect.poll(async () => (await shownOn(page)).join('|')).toBe(columns);

  async function paste(page, text) {
    await page.getByLabel('Log').fill(text);
    await button(page, 'Open').click();
  }

  it('follows a game on a phone, through every kind of slip', async () => {
    const page = await open('/editor', PHONE);
    const sheet = sheetOf(page);
    await page.getByLabel('Game').selectOption('spiderette');
    for (const card of ['K♦', '2♣', '2♦', 'Q♥', '5♠', '9♠', '8♠']) await button(page, card).tap();
    await page.getByLabel('Game').selectOption('spider');
    await page.getByLabel('Game').selectOption('spiderette');
    await button(page, 'Get a hint').tap();
    const step = await page.locator('.step-list li').first().boundingBox();
    expect(step.y + step.height).toBeLessThan(PHONE.viewport.height);

    await make(page.locator('.game-board'), shift(6, 5, 1), 'swipe');
    // The move has been made in the other game, so a reload must still ask for its card.
    await button(sheet, '10♦').waitFor();
    await page.reload();
    await button(sheet, '10♦').tap();
    await page.locator('.stock').tap();
    for (const card of ['A♠', 'A♥', 'A♦']) await button(sheet, card).tap();
    await button(sheet, 'Close').tap();
    await page.reload();
    await page.locator('.stock').tap();
    await page.getByLabel('Type the card').fill('3c 4c 5c 6c');
    await page.keyboard.press('Enter');
    await button(sheet, 'Column 2: A♥').tap();
    await button(sheet, 'J♥').tap();
    await button(sheet, 'Done').tap();
    await columnsAre(page, 'KD AS|2C JH|2D AD|QH 3C|5S 4C|9S 8S 5C|TD 6C');

    await button(page, 'Correct').tap();
    await button(sheet, '10♦').first().tap();
    await button(sheet, '10♥').tap();
    await columnsAre(page, 'KD AS|2C JH|2D AD|QH 3C|5S 4C|9S 8S 5C|TH 6C');
    await button(page, 'Correct').tap();
    await button(sheet, 'Take back move 1').tap();
    await columnsAre(page, 'KD AS|2C JH|2D AD|QH 3C|5S 4C|9S 5C|8S 6C');

    await button(page.locator('.stage-controls'), 'Undo').tap();
    await sheet.getByText('I undid it in my game too').tap();
    await columnsAre(page, 'KD|2C|2D|QH|5S|9S|8S');
    await button(page, 'Review').tap();
    await page.waitForURL(/review\?id=/);
  });

  it.skipIf(!hasShared).each([
    ['on a desktop', {}, 'click'],
    ['by touch', PHONE, 'tap'],
  ])('follows a game pasted top card first through a turn and a deal to its review, %s', async (_, device, by) => {
    const page = await open('/review', device);
    const press = (scope, name) => button(scope, name)[by]();
    await page.getByLabel('Log').fill(readFileSync(shared('cases/pasted/top-card-first.txt'), 'utf8'));
    await press(page, 'Open');
    await make(page.locator('.game-board'), shift(9, 1, 1), by);
    await press(sheetOf(page), 'K♥');
    await page.locator('.stock')[by]();
    for (const card of 'A♠ A♦ 2♦ 3♥ 4♥ 5♥ 6♥ 8♠ 9♦ J♥'.split(' ')) await press(sheetOf(page), card);
    await press(sheetOf(page), 'Done');
    const table = `${readFileSync(shared('cases/pasted/position.spider'), 'utf8')}\n10-2=KH deal=AS,AD,2D,3H,4H,5H,6H,8S,9D,JH`;
    await expect.poll(() => shownOn(page)).toEqual(facesAfter(table));
    await press(page, 'Review');
    await analysed(page);
    await page.keyboard.press('End');
    await page.waitForURL(/m=2/);
  });

  it('leaves the table as it was, however "Which card shows" is dismissed', async () => {
    const page = await open('/review');
    await paste(
      page,
      '[Variant "spiderette"]\n1: KD\n2: 1 | 2C\n3: 2 | 2D\n4: 3 | QH\n5: 4 | 5S\n6: 5 | 9S\n7: 6 | 8S\nstock: 24',
    );
    const escape = () => page.keyboard.press('Escape');
    const reloadAndEscape = () =>
      page
        .reload()
        .then(() => sheetOf(page).waitFor())
        .then(escape);
    for (const dismiss of [escape, reloadAndEscape, () => page.mouse.click(5, 300), escape]) {
      await make(page.locator('.game-board'), shift(6, 5, 1));
      await sheetOf(page).waitFor();
      await dismiss();
      await page.locator('dialog').waitFor({ state: 'detached' });
      await columnsAre(page, 'KD|2C|2D|QH|5S|9S|8S');
    }
    await make(page.locator('.game-board'), shift(6, 5, 1), 'click');
    await button(sheetOf(page), '10♦').click();
    await columnsAre(page, 'KD|2C|2D|QH|5S|9S 8S|TD');
  });

  it('plays a plan to its set, and still has it after a reload', async () => {
    const page = await open('/editor');
    await page.getByLabel('Game').selectOption('spiderette');
    await page.getByLabel('Deals left').selectOption('0');
    await page.getByLabel('Sets collected').fill('H D C');
    for (const [at, cards] of ['KQJT98s', '7s 6s 5s', '4♠ 3♠ 2♠ AX', '', '', '', ''].entries()) {
      await page.getByLabel(`Column ${at + 1}, face-down cards`).fill('0');
      await page.getByLabel(`Column ${at + 1}, face-up cards`).fill(cards);
    }
    await button(page, 'Get a hint').click();
    await page.getByText('In column 3: "AX" is not a card').waitFor();
    await page.getByLabel('Column 3, face-up cards').fill('4♠ 3♠ 2♠ A♠');
    await button(page, 'Get a hint').click();
    await button(page, 'Make all 2').click();
    await page.getByText('You have won').waitFor();
    await page.reload();
    await page.getByText('You have won').waitFor();
  });

  it('opens what is pasted: with its warnings, or in the editor as far as it was understood', async () => {
    const page = await open('/review');
    const typed = FOUR_SUIT_FORMS['hidden in words'];
    await paste(page, typed.replace('9D', '9Z'));
    await page.getByText('This looks like a position').waitFor();
    expect(await page.getByLabel('Column 2, face-up cards').inputValue()).toBe('TD 9Z 8S');

    await page.getByText('go back to the text').click();
    await paste(page, typed.replace('five', 'four'));
    await page.getByText('1 card is missing').waitFor();

    await page.goBack();
    await paste(page, 'deal 5\n4 to 3');
    await page.waitForURL(/g=/);
    await page.getByText('No game is named').waitFor();

    await page.goBack();
    const picture = { name: 'stuck.png', mimeType: 'image/png', buffer: Buffer.from('\x89PNG\r\n', 'latin1') };
    await page.locator('input[type=file]').setInputFiles(picture);
    await page.getByText('Open the editor').click();
    await page.waitForURL(/editor/);
  });
});

inBrowser('sharing a game', ({ open }) => {
  /** As on plain HTTP. */
  const noClipboard = { before: (blank) => blank.addInitScript(() => delete Navigator.prototype.clipboard) };
  const logIn = (link) => unpackLog(/g=([^&]*)/.exec(link)[1]);

  async function copied(page, label = 'Copy link') {
    await button(page, 'Share').click();
    await page.getByRole('button', { name: label }).click();
    const text = await page.getByLabel('Text to copy').inputValue();
    await page.keyboard.press('Escape');
    await page.getByLabel('Text to copy').waitFor({ state: 'detached' });
    await page.keyboard.press('Escape');
    return text;
  }

  it('gives a shipped replay its short address, which opens when pasted', async () => {
    const link = await copied(await open('/review/spiderette?m=3', noClipboard));
    expect(link).toMatch(/#\/review\/spiderette\?m=3$/);
    const page = await open('/review');
    await page.getByLabel('Log').fill(link);
    await button(page, 'Open').click();
    await page.waitForURL(link);
  });

  it('offers a long link without its comments', async () => {
    const log = `[Variant "spider"][Deal "1"] deal {${randomBytes(2000).toString('hex')}} deal (undo {Why?})`;
    const link = await copied(await open(reviewPath(log), noClipboard), 'without comments');
    expect(logIn(link)).toBe('[Variant "spider"]\n[Deal "1"]\n\ndeal deal (undo)\n');
  });

  it('lets nothing of a backup out', async () => {
    const page = await open('/review', noClipboard);
    await page.getByLabel('Log').fill('[Variant "spider"][Deal "5"][Library "played"][LibraryProgress "secret"] 8-4');
    await button(page, 'Open').click();
    await analysed(page);
    const texts = [logIn(page.url()), logIn(await copied(page))];
    await button(page, 'Share').click();
    for (const label of ['Log', 'Annotated log', 'Offline page']) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
      texts.push(readFileSync(await download.path(), 'utf8'));
    }
    expect(texts.map((text) => /\[Library|secret/.test(text))).toEqual([false, false, false, false, false]);
  });
});
