import { expect, it } from 'vitest';
import { shift } from '../../src/rules/move';
import { FOUR_SUIT_FORMS } from '../formats/typed-samples';
import { button, make, PHONE, shownOn } from './hands';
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
    await page.getByText('No game is named').waitFor();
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
