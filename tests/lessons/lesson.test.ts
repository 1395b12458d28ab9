import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ADVICE_POINTS } from '../../src/analysis/types';
import { judgeAnswer } from '../../src/api/answer';
import { readBoard } from '../../src/lessons/board';
import { problemsOf } from '../../src/lessons/check';
import { hintsAt, outcomeOf } from '../../src/lessons/exercise';
import { readLesson } from '../../src/lessons/lesson';
import { endOf, lineAfter } from '../../src/game/tree';
import { graft, readGames, readLog } from '../../src/formats/read';
import { tagValue } from '../../src/game/tags';
import { board } from '../support';

const fence = (log) => `\`\`\`board\n${log}\n\`\`\``;
const SIMPLE = board(['2D | 8S', '9H', '9S']);
const judge = async (node) => judgeAnswer(node, 0);

describe('a lesson', () => {
  it('needs no front matter, and a bare fence is a board', () => {
    const { title, slug, boards, html, problems } = readLesson(
      'my/03-first-steps.md',
      `# First\n\n${fence(SIMPLE)}\n\nPlay [[1-3]].`,
    );
    expect([title, slug, boards.length, problems]).toEqual(['First', 'first-steps', 1, []]);
    expect(html).toContain('data-line="0">8♠ onto 9♠</button>');
  });

  it('reads the same with CRLF, a byte-order mark and no-break spaces', () => {
    const text = `---\ntitle: Tidy\n---\n\n## Part one\n\n${fence(SIMPLE)}\n`;
    expect(readLesson('a.md', `\uFEFF${text.replaceAll('\n', '\r\n').replaceAll(' ', '\u00A0')}`).html).toBe(
      readLesson('a.md', text).html,
    );
  });

  it('keeps raw HTML, script links and template syntax as text', () => {
    const { html } = readLesson(
      'a.md',
      `---\ntitle: <i>x\n---\n<script>alert(1)</script> <img src=x onerror=y> [a](javascript:alert(1)) [b](data:text/html,x) {{ 1 + 1 }}\n\n${fence('<b>')}`,
    );
    expect(html).not.toMatch(/<(script|img|i|b|a)\b/);
    expect(html).toContain('{{ 1 + 1 }}');
  });

  it.each([
    [`# A\n\n${fence(`${SIMPLE}\n2-3`)}`, 9, 'does not go on'],
    [`${fence(SIMPLE)}\n\ntext\nmore [[2-3]]`, 10, 'does not go on'],
    [fence(board(['2D | 8S', '9H'], '[Goal "set"]', '1-2')), 1, 'does not reach the goal'],
    [fence(board(['2D | 8S', '9H'], '[Goal "fly"]', '1-2')), 3, 'not a goal'],
    [fence(board(['2D | 8S', '9H'], '[Light "KS"]')), 3, 'not a face-up card'],
    ['\n[a](nowhere.md)', 2, 'no lesson'],
    ['[a](#/nowhere)', 1, 'no page'],
    [' \n', 1, 'empty'],
    ['{{win chess}}', 1, 'measurements have no'],
  ])('reports a fault with its line: %#', (text, line, cause) => {
    expect(problemsOf(readLesson('a.md', text), { lessons: new Map(), replays: new Set() })).toMatchObject([
      { line, message: expect.stringContaining(cause) },
    ]);
  });
});

describe('an exercise', () => {
  const exercise = readBoard(
    board(
      ['KH | 7C', 'KD | 8H', 'AD | 9S', '2C | 9D'],
      '[Goal "turns 2"]',
      '[Hint "High first."]',
      '2-3 (1-2 {Pinned.}) 1-3',
    ),
  );
  const after = (line) => graft(readLog(exercise.log).root, line).at(-1);

  it('passes any line that reaches the goal', async () => {
    expect((await outcomeOf(exercise, exercise.goal, after(['2-4', '1-4']), judge)).state).toBe('solved');
  });

  it('answers a wrong move in the author’s words', async () => {
    expect(await outcomeOf(exercise, exercise.goal, after(['1-2']), judge)).toEqual({
      state: 'failed',
      message: 'Pinned.',
    });
  });

  it('hints in steps, from wherever the reader is', () => {
    expect(hintsAt(exercise, exercise.goal, after(['2-4'])).map(({ text }) => text)).toEqual([
      'High first.',
      'Look at column 1.',
      '7♣ onto 8♥.',
    ]);
  });

  it('lets the engine judge a "best" goal', async () => {
    const best = readBoard(board(['3D KS | 7H', '2C AD | 7C', 'QH | 8H'], '[Goal "best"]', '1-3'));
    const outcome = await outcomeOf(best, best.goal, graft(readLog(best.log).root, ['2-3'])[0], judge);
    expect(outcome).toEqual({ state: 'failed', message: expect.stringContaining('7♥ on 8♥') });
  });
});

describe('the course', () => {
  const texts = readdirSync('lessons')
    .filter((name) => name.endsWith('.md'))
    .map((name) => [name, readFileSync(`lessons/${name}`, 'utf8')]);

  it.each(texts)('%s has two boards, three exercises and no typed figure', async (name, text) => {
    const boards = readLesson(name, text).boards.map((placed) => placed.board);
    const exercises = boards.filter(({ goal }) => goal);
    expect(boards.length - exercises.length).toBeGreaterThanOrEqual(2);
    expect(exercises.length).toBeGreaterThanOrEqual(3);
    expect(text).not.toMatch(/\d ?(%|points|per cent)/);
    for (const exercise of exercises) {
      const wrong = [exercise.game.root, ...lineAfter(exercise.game.root)].flatMap(({ children }) => children.slice(1));
      for (const node of wrong)
        expect((await outcomeOf(exercise, exercise.goal, endOf(node), judge)).state).not.toBe('solved');
    }
  });

  it('measures every point of advice', () => {
    for (const point of ADVICE_POINTS) expect(texts.join()).toContain(`{{chart ${point}}}`);
  });

  it('has a drill of 200 different positions or more, each with a theme and its rollouts', () => {
    const games = [...readGames(readFileSync('lessons/drill.spider', 'utf8'))].map(({ game }) => game);
    expect(new Set(games.map(({ tags }) => tagValue(tags, 'Id'))).size).toBeGreaterThanOrEqual(200);
    expect(games.every(({ tags }) => tagValue(tags, 'Theme') && tagValue(tags, 'Rollouts'))).toBe(true);
  });
});
