import { describe, expect, it } from 'vitest';
import { addressesOf } from '../../src/lessons/content-names';
import { problemsOf } from '../../src/lessons/content-faults';
import { compileLessons, entryOf } from '../../src/lessons/compile';
import { readFolder, rememberingReader } from '../../src/lessons/folder';
import { readLesson } from '../../src/lessons/lesson';
import { board } from '../support';

const fence = (log, language = 'board') => `\`\`\`${language}\n${log}\n\`\`\``;
const COLUMNS = ['2D | 8S', '9H', '9S'];
const SIMPLE = board(COLUMNS);
const NOTHING = { lessons: new Map(), replays: new Set() };
const problemsIn = (text) => problemsOf(readLesson('a.md', text), NOTHING);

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
      `---\ntitle: <i>x\n---\n<script>alert(1)</script> <img src=x onerror=y> [a](javascript:alert(1)) [b](data:text/html,x) {{ 1 + 1 }}\n\n${fence('<b>')}\n\n::: fold <b>\n${fence('<b>', '"><b>')}\n:::`,
    );
    expect(html).not.toMatch(/<(script|img|i|b|a)\b/);
    expect(html).toContain('{{ 1 + 1 }}');
  });

  it.each([
    ['an illegal move', `# A\n\n${fence(`${SIMPLE}\n2-3`)}`, 9, 'does not go on'],
    ['an illegal move in the prose', `${fence(SIMPLE)}\n\ntext\nmore [[2-3]]`, 10, 'does not go on'],
    ['a failing solution', fence(board(['2D | 8S', '9H'], '[Goal "set"]', '1-2')), 1, 'does not reach the goal'],
    ['an unknown goal', fence(board(['2D | 8S', '9H'], '[Goal "fly"]', '1-2')), 3, 'not a goal'],
    ['a lit card that is not there', fence(board(['2D | 8S', '9H'], '[Light "KS"]')), 3, 'not a face-up card'],
    ['a lit twin in the wrong column', fence(board(COLUMNS, '[Light "9H@3"]')), 3, 'not a face-up card'],
    ['a dead link', '\n[a](nowhere.md)', 2, 'no lesson'],
    ['a link to no page', '[a](#/nowhere)', 1, 'no page'],
    ['an empty file', ' \n', 1, 'empty'],
    ['an unknown figure', '{{win chess}}', 1, 'win chess'],
    ['a misspelt figure', 'a\n{{wins spider}}', 2, 'wins spider'],
    ['an unclosed figure', 'It wins {{win spider} of games', 1, 'win spider'],
    ['a tag with swapped letters', fence(board(COLUMNS, '[Gaol "turn"]', '[Hint "Look."]', '1-3')), 3, 'mean Goal'],
    ['a tag that lacks a letter', fence(board(COLUMNS, '[Arrow "1-3"]')), 3, 'mean Arrows'],
    ['a tag with a letter too many', fence(board(COLUMNS, '[Goal "turn"]', '[Hints "Look."]', '1-3')), 4, 'mean Hint'],
    ['a hint with no goal', fence(board(COLUMNS, '[Hint "Look."]')), 3, 'no Goal'],
    ['an illegal arrow', fence(board(COLUMNS, '[Arrows "1-3 2-3"]')), 3, 'does not go on'],
    ['a misspelt fence', `# A\n\n${fence(SIMPLE, 'baord')}\n\n[[1-3]]`, 3, 'mean "board"'],
    ['an unclosed fence', `# A\n\n\`\`\`board\n${SIMPLE}\n`, 3, 'no closing'],
    ['a move that lacks a bracket', `${fence(SIMPLE)}\n\nPlay [[1-3] now`, 9, 'not a whole move'],
    ['a move that lacks its first bracket', `${fence(SIMPLE)}\n\nPlay [1-3]] now`, 9, 'not a whole move'],
    ['an unclosed box', `# A\n\n::: compare\n${fence(SIMPLE)}\n`, 3, 'no closing'],
    ['a box closed by the next', '::: compare\na\n\n::: compare\nb\n:::', 1, 'no closing'],
    ['a misspelt box', 'a\n\n::: compair\nb', 3, 'opens no box'],
    ['a stray closing', 'a\n\n:::', 3, 'closes no box'],
    ['two boards with one Id', [1, 2].map(() => fence(board(COLUMNS, '[Id "a"]'))).join('\n'), 9, 'same Id'],
    ['a walk-through that trails off', fence(board(COLUMNS, '[Walk "steps"]', '{Look.} 1-3')), 1, 'no comment'],
    ['a misspelt field', '---\nsumary: a\n---\n# A', 2, 'mean "summary"'],
    ['a start for nobody', '---\ntitle: A\nstart: expert\n---\nb', 3, 'beginner'],
    ['unclosed front matter', '---\ntitle: A\n\n# A', 1, 'no closing'],
  ])('reports %s, once and with its line', (_, text, line, cause) => {
    expect(problemsIn(text)).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
  });

  it.each([
    'A list such as [[a], [b]], a template such as {{ name }}, and `[[1-3]` in code.',
    `:::: fold Why\n::: compare\n${fence(SIMPLE)}\n:::\n::::\n\n::: key\nA point.\n:::`,
    `\`\`\`\`markdown\n${fence(SIMPLE)}\n\`\`\`\``,
    fence(board(['2D | 7C', '8S', '9H'], '[Arrows "2-3 1-3"]', '[Date "today"]', '[Hints "2"]', '[Note "mine"]')),
    fence('ls', 'bash'),
  ])('finds no fault in what only looks like one: %#', (text) => {
    expect(problemsIn(text)).toEqual([]);
  });

  it('keeps the moves of a broken board off its neighbours', () => {
    const { lines, problems, html } = readLesson(
      'a.md',
      `${fence(SIMPLE)}\n\n${fence(`${SIMPLE}\n2-3`)}\n\n[[1-3]]\n\n${fence(SIMPLE)}\n\n[[1-2]]`,
    );
    expect([problems.length, lines]).toMatchObject([
      1,
      [{ board: 1, moves: [{ kind: 'shift', from: 0, to: 1, count: 1 }] }],
    ]);
    expect(html).toContain('<p>[[1-3]]</p>');
  });

  it('cuts a walk-through at its comments, and lights what each step is about', () => {
    const moves = '{See 9♥.} {[%light 9S@3] And this.} 1-2 2-3 {Two moves.}';
    const [{ board: walk }] = readLesson('a.md', fence(board(COLUMNS, '[Walk "steps"]', moves))).boards;
    const faces = walk.game.root.position.columns.flatMap(({ up }) => up);
    const named = (ids) => ids.map((id) => faces.find((piece) => piece.id === id).card);
    expect(walk.steps.map(({ text, moves, cards }) => [text, moves.length, named(cards)])).toEqual([
      ['See 9♥.', 0, ['9H']],
      ['And this.', 0, ['9S']],
      ['Two moves.', 2, ['8S', '9H', '9S']],
    ]);
  });
});

describe('a folder of lessons', () => {
  it('gives every file an address of its own', () => {
    const paths = ['01-gaps.md', '02-gaps.md', 'b/gaps.md', 'b-gaps.md', 'kings.md'];
    expect([...addressesOf(paths).values()]).toEqual(['gaps', '02-gaps', 'b-gaps-2', 'b-gaps', 'kings']);
  });

  it('follows a link to the file at its path, and warns of the namesake', () => {
    const files = {
      'a/intro.md': '# One',
      'b/intro.md': '# Two\n\n## More',
      'b/next.md': '[x](intro.md#more) [y](../a/intro.md)',
    };
    const read = readFolder(
      Object.entries(files).map(([path, text]) => ({ path, text })),
      NOTHING,
    );
    expect(read[2].lesson.html).toMatch(/"#\/learn\/b-intro\?at=more".*"#\/learn\/intro"/);
    expect(read.map(({ findings }) => findings)).toMatchObject([[], [{ isWarning: true }], []]);
  });

  it('compiles to plain data, part by part, with its logs highlighted', async () => {
    const exercise = fence(board(COLUMNS, '[Goal "turn"]', '1-3'));
    const lessons = [
      readLesson('a.md', `---\npart: One\nstart: beginner\n---\n${exercise}\n${fence('[Deal "1"] deal', 'spider')}`),
      readLesson('b.md', '---\npart: Two\n---\nb'),
      readLesson('c.md', '---\npart: One\n---\nc'),
    ];
    const compiled = JSON.parse(JSON.stringify(await compileLessons(lessons)));
    expect(compiled.map(({ slug, next }) => [slug, next?.slug])).toEqual([
      ['a', 'c'],
      ['c', 'b'],
      ['b', undefined],
    ]);
    expect(compiled[0].html).toMatch(/<span style="[^"]+">\s*deal<\/span>/);
    expect(entryOf(lessons[0])).toMatchObject({ part: 'One', start: 'beginner', exercises: ['18S|09H|09S|0 turn'] });
  });
});

it('a folder that is read again reads only the lesson that was saved, and checks every link afresh', () => {
  const [reader, shipped] = [rememberingReader(), { lessons: new Map(), replays: new Set() }];
  const linking = { path: 'a.md', text: '# A\n\n[Go](b.md#part)' };
  const readWith = (path, text) => readFolder([linking, { path, text }], shipped, reader);
  const [first, saved] = [readWith('b.md', '# B\n\n## Part'), readWith('b.md', '# B')];
  expect([saved[0].lesson === first[0].lesson, saved[1].lesson === first[1].lesson]).toEqual([true, false]);
  expect([first[0].findings.length, saved[0].findings.length]).toEqual([0, 1]);
  expect(readWith('c.md', '# C')[0].lesson).not.toBe(first[0].lesson);
});
