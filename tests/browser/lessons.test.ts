import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { readLesson } from '../../src/lessons/lesson';
import { lineAfter } from '../../src/game/tree';
import { readGames } from '../../src/formats/read';
import { tagValue } from '../../src/game/tags';
import { shift } from '../../src/rules/move';
import { serve } from '../command';
import { board, folderWith } from '../support';
import { button, make, shownOn } from './hands';
import { inBrowser } from './site';

const course = readdirSync('lessons')
  .filter((name) => name.endsWith('.md'))
  .map((name) => readLesson(name, readFileSync(`lessons/${name}`, 'utf8')));

inBrowser('lessons', ({ open, go }) => {
  it('a board takes a dragged move, refuses an illegal one with the reason, and resets', async () => {
    const page = await open('/learn/the-rules');
    const [mixed, suited] = [1, 2].map((at) => page.locator('figure').nth(at));
    await make(mixed, shift(0, 1, 2));
    await expect.poll(() => mixed.getByRole('alert').textContent()).toBe('8♠ 7♥ is two suits: Spider lifts only one.');
    await make(suited, shift(0, 1, 2));
    await expect.poll(() => shownOn(suited)).toEqual(['2D', '9H 8S 7S', '8C']);
    await button(suited, 'Reset').click();
    await expect.poll(() => shownOn(suited)).toEqual(['8S 7S', '9H', '8C']);
  });

  it('a move in the prose lights its cards and plays, and keys drive only the focused board', async () => {
    const page = await open('/learn/the-rules');
    const [other, suited] = [1, 2].map((at) => page.locator('figure').nth(at));
    await page.locator('.prose-move').hover();
    await expect.poll(() => suited.locator('.lit').count()).toBe(2);
    await page.locator('.prose-move').click();
    await expect.poll(() => shownOn(suited)).toEqual(['2D', '9H 8S 7S', '8C']);
    await other.locator('.surface').click({ position: { x: 2, y: 2 } });
    await page.keyboard.press('ArrowRight');
    await expect
      .poll(() => Promise.all([other, suited].map(shownOn)))
      .toEqual([
        ['8S', '9H', '8C 7H'],
        ['2D', '9H 8S 7S', '8C'],
      ]);
  });

  it('one board switches between the lift rules', async () => {
    const figure = (await open('/learn/three-lift-rules')).locator('figure').first();
    await button(figure, 'Tarantula').click();
    await make(figure, shift(0, 2, 2));
    await make(figure, shift(1, 3, 2));
    await expect.poll(() => figure.getByRole('alert').textContent()).toContain('two colours');
    expect((await shownOn(figure))[2]).toBe('TD 9S 8C');
  });

  it('a wrong try gets a reason, hints come in steps, and a played solution earns nothing', async () => {
    const figure = (await open('/learn/count-sure-turns')).locator('.exercise').first();
    await make(figure, shift(0, 1, 1));
    await figure.getByText('The Five is pinned').waitFor();
    for (const text of ['Which is the highest card', 'Look at column 2', '5♣ onto 6♦']) {
      await button(figure, 'Hint').click();
      await figure.getByText(text).waitFor();
    }
    await button(figure, 'Solution').click();
    await figure.getByText('That is the solution').waitFor();
    expect(await figure.textContent()).not.toContain('done');
  });

  it('an exercise can be done by keyboard alone', async () => {
    const page = await open('/');
    await page.locator('.column').first().waitFor();
    while (!(await page.evaluate(() => document.activeElement.matches('.column')))) await page.keyboard.press('Tab');
    for (const key of 'ArrowRight Enter ArrowRight ArrowRight ArrowRight Enter 1 5 ArrowLeft Enter Enter'.split(' '))
      await page.keyboard.press(key);
    await page.getByText('Solved.').waitFor();
    expect(await page.locator('.spoken').textContent()).toBe(
      'Seven of clubs from column 4 to column 5. Turned Ace of hearts.',
    );
    expect(await page.locator('.column').nth(3).getAttribute('aria-label')).toBe(
      'Column 4: 2 face down, Ace of hearts',
    );
  });

  it('every exercise in the course can be finished by clicks, and progress is kept', { timeout: 600_000 }, async () => {
    const page = await open('/');
    for (const { slug, title, boards } of course) {
      await go(page, `/learn/${slug}`);
      await page.getByRole('heading', { name: title, exact: true }).waitFor();
      for (const [at, { board: exercise }] of boards.entries()) {
        const figure = page.locator(`[data-board="${at}"] figure`);
        for (const { action } of exercise.goal ? lineAfter(exercise.game.root) : [])
          await make(figure, action, 'click');
        if (exercise.goal) await figure.getByText('Solved.').waitFor();
      }
    }
    await go(page, '/learn');
    await page.reload();
    await expect.poll(() => page.getByText('✓ done').count()).toBe(course.length);
  });

  it('a first visit loads under 200 kB of compressed script before the first board works', async () => {
    const scripts = [];
    const before = (page) =>
      page.on('response', (response) => /\.js$/.test(response.url()) && scripts.push(response.body()));
    const page = await open('/learn/the-rules', { before });
    await make(page.locator('figure').nth(2), shift(0, 1, 2));
    await page.getByText('One move, and a card turns').waitFor();
    expect((await Promise.all([...scripts])).reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(
      200_000,
    );
  });

  it('the drill takes the best plan, and a missed position comes back', async () => {
    const [first, second] = [...readGames(readFileSync('lessons/drill.spider', 'utf8'))].map(({ game }) => game);
    const page = await open('/drill', { before: (blank) => blank.clock.install() });
    const figure = page.locator('.exercise');
    await button(figure, 'Skip').click();
    for (const { action } of lineAfter(second.root)) await make(figure, action);
    await page.getByText('rollouts').waitFor();
    await page.clock.fastForward('10:00');
    await button(figure, 'Next').click();
    await expect.poll(() => figure.getAttribute('data-id')).toBe(tagValue(first.tags, 'Id'));
  });

  it('a dropped lesson opens, with its text as text and its log highlighted', async () => {
    const page = await open('/');
    const text = `# Mine\n\n<b id="raw">{{ 6 * 7 }}</b>\n\n\`\`\`board\n${board(['2 | 8S', '9H'])}\n\`\`\`\n\n\`\`\`spider\n[Deal "1"] deal\n\`\`\`\n\n\`\`\`cobol\nMOVE\n\`\`\``;
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'mine.md'));
      return transfer;
    }, text);
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await page.getByText('<b id="raw">{{ 6 * 7 }}</b>').waitFor();
    await page.locator('code.language-spider span[style]').first().waitFor();
    await make(page.locator('figure'), shift(0, 1, 1));
    await expect.poll(() => shownOn(page.locator('figure'))).toEqual([expect.stringMatching(/^\w\w$/), '9H 8S']);
  });

  it('any position can be copied as a lesson board, without its unseen cards', async () => {
    const page = await open('/play?variant=spiderette&deal=3', { permissions: ['clipboard-read', 'clipboard-write'] });
    await button(page, 'Copy as a lesson board').click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect([readLesson('a.md', copied).boards.length, copied]).toEqual([1, expect.stringContaining('stock: 24')]);
  });
});

const folder = folderWith({
  'week-one.md': '# Week one\n\nFirst draft',
  'ours.spider': '[Variant "spider"][Deal "1"][Title "Class game"] deal',
});

inBrowser(
  'a teacher’s folder',
  ({ open, go }) => {
    it('shows its lessons and replays, and reloads on save', async () => {
      const page = await open('/learn/week-one');
      await page.getByText('First draft').waitFor();
      writeFileSync(join(folder, 'week-one.md'), '# Week one\n\nSecond draft');
      await page.getByText('Second draft').waitFor();
      await go(page, '/review/ours');
      await expect.poll(() => page.locator('h1').textContent()).toBe('Class game');
    });
  },
  () => serve([folder]),
);
