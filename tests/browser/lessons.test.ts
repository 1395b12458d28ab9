import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { lineAfter } from '../../src/game/tree';
import { isExercise } from '../../src/lessons/exercise';
import { readLesson } from '../../src/lessons/lesson';
import { METHODS, RULES } from '../../src/method/method';
import { legalShifts } from '../../src/rules/legal';
import { shift } from '../../src/rules/move';
import { rulesOf } from '../../src/rules/variant';
import { serve } from '../command';
import { board, folderWith } from '../support';
import { button, facesOf, make, PHONE, pointsOf, shownOn } from './hands';
import { inBrowser } from './site';

const course = readdirSync('lessons')
  .filter((name) => name.endsWith('.md'))
  .map((name) => readLesson(name, readFileSync(`lessons/${name}`, 'utf8')));

const figureAt = (page, at) => page.locator(`[data-board="${at}"] figure`);

/** Makes a move on a lesson's first board, and gives the compressed size of the scripts that it took to get there. */
async function scriptBeforeFirstMove(open, { slug, boards }) {
  const scripts = [];
  // The service worker is set up on a timer, which a slow machine reaches first. No board waits for it.
  const isCounted = (url) => /\.js$/.test(url) && !/pwa-register|workbox-window/.test(url);
  const before = async (page) => {
    page.on('response', (response) => isCounted(response.url()) && scripts.push(response.body()));
    // The exercises' code never arrives, which shows that the first board works without it.
    await page.route(/assets\/(question|Exercise|exercise)[^/]*\.js$/, () => undefined);
  };
  const figure = figureAt(await open(`/learn/${slug}`, { before }), 0);
  const { game, opensAt } = boards[0].board;
  const { position } = [game.root, ...lineAfter(game.root)][opensAt];
  await make(figure, legalShifts(position)[0]);
  await expect.poll(() => shownOn(figure)).not.toEqual(facesOf(position));
  return (await Promise.all([...scripts])).reduce((sum, body) => sum + gzipSync(body).length, 0);
}

/** Real clicks, sent together: Playwright's own would move the mouse and wait for a frame before each. */
async function clickMove(mouse, figure, move) {
  if (move.kind !== 'shift') return make(figure, move);
  const clicks = (await pointsOf(figure, move)).flatMap((point) =>
    ['mousePressed', 'mouseReleased'].map((type) => ({ ...point, type, button: 'left', clickCount: 1 })),
  );
  await Promise.all(clicks.map((event) => mouse.send('Input.dispatchMouseEvent', event)));
}

inBrowser('the course', ({ open, go }) => {
  it('every exercise can be finished by clicks, and progress is kept', { timeout: 900_000 }, async () => {
    const page = await open('/learn');
    const mouse = await page.context().newCDPSession(page);
    for (const { slug, title, boards } of course) {
      await go(page, `/learn/${slug}`);
      await page.getByRole('heading', { name: title, exact: true }).first().waitFor();
      for (const [at, { board: exercise }] of boards.entries()) {
        if (!isExercise(exercise)) continue;
        const figure = figureAt(page, at);
        for (const { action } of lineAfter(exercise.game.root)) await clickMove(mouse, figure, action);
        await figure.getByText('Solved.').waitFor();
      }
    }
    await go(page, '/learn');
    await page.reload();
    const withExercises = course.filter(({ boards }) => boards.some((placed) => isExercise(placed.board)));
    await expect.poll(() => page.getByText('✓ done').count()).toBe(withExercises.length);
  });

  it('a first visit loads under 100 kB of compressed script before the first board works', async () => {
    const withLogs = course.find(({ listings }) => listings.length > 0) ?? course[1];
    for (const lesson of [course[0], withLogs]) expect(await scriptBeforeFirstMove(open, lesson)).toBeLessThan(100_000);
  });

  it('the checklist lights the rule asked for, and fits one page for every game', async () => {
    const page = await open('/learn/checklist?game=black-widow&rule=best-turn');
    expect(await page.locator('li[aria-current=true]').textContent()).toContain(RULES['best-turn'].sentence);
    for (const { variant } of METHODS) {
      await page.getByRole('combobox').selectOption(variant);
      await page.getByRole('heading', { name: `The rules for ${rulesOf(variant).name}`, exact: true }).waitFor();
      expect((await page.locator('.checklist').innerText()).split(/\s+/).length).toBeLessThan(398);
    }
    expect(String(await page.pdf({ margin: { top: '1cm', bottom: '1cm' } })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  it('a dropped lesson opens, with its text as text and its log highlighted', async () => {
    const page = await open('/');
    const text = `# Mine\n\n<b id="raw">{{ 6 * 7 }}</b>\n\n${fence(board(['2 | 8S', '9H']))}\n\n\`\`\`spider\n[Deal "1"] deal\n\`\`\`\n\n\`\`\`cobol\nMOVE\n\`\`\``;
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

function fence(log) {
  return `\`\`\`board\n${log}\n\`\`\``;
}

const FULL_TABLE = `1: 4 | 8S 7H 6C 5D\n2:\n3: 3 | 9D\n4: 4 | 7D\n5: 2 | KS QS\n6: 4 | 6S\n7: 5 | 3H 2D\n8: 4 | JC\n9: 4 | 4C
10: 5 | KC KD KH QH QD AC\nstock: 50`;

const folder = folderWith({
  'boards.md': [
    '# Boards',
    fence(board(['8S 7H', '9H', '8C'], '1-3')),
    fence(board(['2D | 8S 7S', '9H', '8C'])),
    'Play [[1-2]].',
    fence(board(['2C | 9S 8C', '4S | 9H 8S', 'TD', 'KH | TC'], '[Switch "lift"]')),
    fence(
      board(['KH | 7C', 'KD | 8H', 'AD | 9S'], '[Goal "turns 2"]', '[Hint "High first."]', '2-3 (1-2 {Pinned.}) 1-3'),
    ),
    fence(board(['9D 8S', '9S'], '[Goal "join 8S 9S"]', '1-2')),
    fence(`[Variant "spider"]\n[Walk "steps"]\n${FULL_TABLE}\n{See 9♦.} 1-6 1-4 {Park two.} 1-2 1-3=2C {Turn.}`),
    fence(`[Variant "spider"]\n[Goal "turn 1, sure"]\n${FULL_TABLE}\n1-6 1-4 {Park two.} 1-2 1-3=2C {Well done.}`),
  ].join('\n\n'),
  'week-one.md': '# Week one\n\nFirst draft',
  'ours.spider': '[Variant "spider"][Deal "1"][Title "Class game"] deal',
});

inBrowser(
  'a teacher’s folder',
  ({ open, go }) => {
    it('boards take moves from the hand, the prose and the keys, each by itself', async () => {
      const page = await open('/learn/boards');
      const [mixed, suited, switched] = [0, 1, 2].map((at) => figureAt(page, at));
      await make(mixed, shift(0, 1, 2));
      await expect
        .poll(() => mixed.getByRole('alert').textContent())
        .toBe('8♠ 7♥ is two suits: Spider lifts only one.');

      await page.locator('.prose-move').hover();
      await expect.poll(() => suited.locator('.lit').count()).toBe(2);
      await page.locator('.prose-move').click();
      await mixed.locator('.surface').click({ position: { x: 2, y: 2 } });
      await page.keyboard.press('ArrowRight');
      await expect
        .poll(() => Promise.all([mixed, suited].map(shownOn)))
        .toEqual([
          ['8S', '9H', '8C 7H'],
          ['2D', '9H 8S 7S', '8C'],
        ]);
      await button(suited, 'Reset').click();
      await expect.poll(() => shownOn(suited)).toEqual(['8S 7S', '9H', '8C']);

      await button(switched, 'Tarantula').click();
      await make(switched, shift(0, 2, 2));
      await make(switched, shift(1, 3, 2));
      await expect.poll(() => switched.getByRole('alert').textContent()).toContain('two colours');
      expect((await shownOn(switched))[2]).toBe('TD 9S 8C');

      await button(switched, 'Log').click();
      await switched.locator('code span[style]').first().waitFor();
    });

    it('a wrong try gets a reason, hints come in steps, and a played solution earns nothing', async () => {
      const page = await open('/learn/boards');
      const [turns, join] = [3, 4].map((at) => figureAt(page, at));
      await make(turns, shift(0, 1, 1));
      await turns.getByText('Pinned.', { exact: true }).waitFor();
      for (const text of ['High first.', 'Look at column 2', 'Find a place for 8♥', '8♥ onto 9♠']) {
        await button(turns, 'Hint').click();
        await turns.getByText(text).waitFor();
      }
      await button(turns, 'Solution').click();
      await turns.getByText('That is the solution').waitFor();
      expect(await turns.locator('.top').textContent()).not.toContain('done');

      await make(join, shift(0, 1, 1));
      await join.getByText('Solved.').waitFor();
      await page.reload();
      await join.getByText('Solved.').waitFor();
      await make(join, shift(1, 0, 1));
      await join.getByText('You had it, but now').waitFor();
    });

    it('an exercise can be done by keyboard alone', async () => {
      const page = await open('/learn/boards');
      const figure = figureAt(page, 3);
      await figure.locator('.column').first().focus();
      for (const key of 'ArrowRight Enter ArrowRight Enter 1 3'.split(' ')) await page.keyboard.press(key);
      await figure.getByText('Solved.').waitFor();
      expect(await figure.locator('.spoken').textContent()).toBe(
        'Seven of clubs from column 1 to column 3. Turned King of hearts.',
      );
    });

    it('on a phone, a full table stays on screen with its step or its hint', async () => {
      const page = await open('/learn/boards', { ...PHONE, viewport: { width: 390, height: 720 } });
      const [walk, exercise] = [5, 6].map((at) => figureAt(page, at));
      const isInView = async (part) => {
        const { y, height } = await part.boundingBox();
        return y >= 0 && y + height <= 721;
      };
      await expect.poll(() => walk.locator('.lit').count()).toBe(1);
      // Exercises load as they come near, and fonts come late. Either can move the button from under a tap.
      await button(walk, 'Next').scrollIntoViewIfNeeded();
      await expect.poll(() => page.getByText('Loading the exercise').count()).toBe(0);
      await page.evaluate(() => document.fonts.ready);
      await button(walk, 'Next').tap();
      await expect.poll(async () => (await shownOn(walk))[0]).toBe('8S 7H');
      expect([await isInView(walk.locator('.surface')), await isInView(walk.getByText('Park two.'))]).not.toContain(
        false,
      );

      for (const hint of ['Look at column 1.', 'Find a place for', 'Park two.']) {
        await exercise.getByRole('button', { name: /hint/i }).tap();
        await exercise.getByText(hint).waitFor();
      }
      await make(exercise, shift(0, 5, 1), 'tap');
      await expect.poll(async () => (await shownOn(exercise))[5]).toBe('6S 5D');
      expect([
        await isInView(exercise.locator('.surface')),
        await isInView(exercise.getByText('Look at column 1.')),
      ]).not.toContain(false);
    });

    it('follows every kind of save, shows its faults, and loses no namesake', async () => {
      const page = await open('/learn/week-one');
      await page.getByText('First draft').waitFor();
      for (const draft of ['Second draft', 'Third draft']) {
        writeFileSync(join(folder, '.saving'), `# Week one\n\n${draft}`);
        renameSync(join(folder, '.saving'), join(folder, 'week-one.md'));
        await page.getByText(draft).waitFor();
      }
      writeFileSync(join(folder, 'week-one.md'), '# Week one\n\n[Dead](nowhere.md)');
      await page.getByText('week-one.md:3:1: The link "nowhere.md" leads to no lesson').waitFor();

      mkdirSync(join(folder, 'year-two'));
      writeFileSync(join(folder, 'year-two', 'week-one.md'), '# A later week');
      await go(page, '/learn');
      await page.getByRole('link', { name: 'A later week' }).click();
      await page.getByRole('heading', { name: 'A later week' }).waitFor();
      await go(page, '/review/ours');
      await expect.poll(() => page.locator('h1').textContent()).toBe('Class game');
    });
  },
  () => serve([folder]),
);
