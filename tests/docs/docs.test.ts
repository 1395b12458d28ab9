import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { show } from '../../src/api';
import { appendAll } from '../../src/game/tree';
import { problemsOf } from '../../src/lessons/content-faults';
import { measurements } from '../../src/lessons/measurements';
import { readLesson } from '../../src/lessons/lesson';
import { ruleOn } from '../../src/practice/ruling';
import { VARIANT_IDS } from '../../src/rules/variant';
import { serve, spinneret } from '../command';
import { folderWith } from '../support';

const pages = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
const fences = pages.flatMap(({ path, text }) =>
  new MarkdownIt()
    .parse(text, {})
    .flatMap(({ type, info, content, map }) =>
      type === 'fence' ? [{ place: `${path}:${map[0] + 1}`, info, content }] : [],
    ),
);
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

const RUN = {
  spider: (log) => expect(show(log).status).toBe('playing'),
  text: (typedGame) => expect(show(typedGame).status).toBe('playing'),

  markdown(text) {
    const lesson = readLesson('example.md', text);
    expect([lesson.boards.length > 0, problemsOf(lesson, { lessons: new Map(), replays: new Set() })]).toEqual([
      true,
      [],
    ]);
  },

  async console(text) {
    const cwd = folderWith();
    for (const folder of ['lessons', 'replays']) cpSync(folder, join(cwd, folder), { recursive: true });
    for (const [command, ...args] of text
      .trim()
      .split('\n')
      .map((line) => line.split(' ').slice(2))) {
      if (command === 'serve') (await serve(args)).stop();
      else expect(spinneret([command, ...args], { cwd })).toMatchObject({ status: 0, stderr: '' });
    }
  },

  jsonl(input) {
    const replies = spinneret(['engine'], { input })
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(replies.map(({ id, error }) => error ?? id)).toEqual([1, 2]);
  },

  js: (input) =>
    expect(execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' })).toContain(
      'There is no column 11',
    ),

  // The example of a kind of question. Its imports start from the folder of kinds.
  async ts(source) {
    const file = join(folderWith(), 'kind.ts');
    writeFileSync(file, source.replaceAll("'../../../../", `'${resolve('src')}/`));
    const question = (await import(file)).open('first-turn');
    const end = appendAll(question.from, question.solution);
    expect((await ruleOn(question, end)).state).toBe('solved');
  },

  // These start a server, this very suite, or hours of work.
  sh(text) {
    for (const line of text
      .trim()
      .split('\n')
      .filter((command) => command.startsWith('npm')))
      expect(scripts).toHaveProperty(/^npm (?:run )?(\w+)/.exec(line)[1]);
  },
};

describe('the docs', () => {
  it.each(fences)('run the $info example at $place', ({ info, content }) => RUN[info](content));

  it.each(pages)('link only to files that exist, in $path', ({ path, text }) => {
    const links = new MarkdownIt()
      .parse(text, {})
      .flatMap(({ children }) => children ?? [])
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
    expect(
      links.filter((link) => !link.startsWith('http') && !existsSync(join(dirname(path), link.split('#')[0]))),
    ).toEqual([]);
  });

  it('quote each variant’s measured win rate and interval, in its own row', () => {
    const points = (share) => (100 * share).toFixed(1);
    const rows = readFileSync('docs/engine.md', 'utf8').matchAll(
      /^\| `([\w-]+)` +\| ([\d.]+)% +\| ([\d.]+) to ([\d.]+) /gm,
    );
    const measured = VARIANT_IDS.map((variant) => {
      const { value, low, high } = measurements.ladder[variant];
      return [variant, points(value), points(low), points(high)];
    });
    expect([...rows].map((row) => row.slice(1)).sort()).toEqual(measured.sort());
  });
});
