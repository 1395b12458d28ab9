import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { analyse, hint } from '../../src/api';
import { writeLog } from '../../src/formats/write';
import { serve, spinneret } from '../command';
import { board, folderWith, randomGame, suit } from '../support';

const TRAP = board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H'], '2-1');

describe('the command', () => {
  it('reads standard input, and --json prints the protocol’s reply', () => {
    const input = '[Variant "spider"][Deal "1"]';
    expect(JSON.parse(spinneret(['hint', '-', '--json'], { input }).stdout)).toEqual(hint(input));
    expect(spinneret(['show', '-'], { input }).stdout).toContain('Stock: 5 rows');
    expect(spinneret(['solve', '-'], { input: board([suit('S', 'K', '2'), 'AS']) }).stdout).toBe(
      'Solved in 1 move:\n2-1/1\n',
    );
  });

  it('exits with 1 and the place for bad input, and with 2 for bad usage', () => {
    const cwd = folderWith({ 'bad.spider': '[Variant "spider"]\n[Deal "1"]\n deal 1-11' });
    expect(spinneret(['show', 'bad.spider'], { cwd })).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^bad\.spider:3:7: .*column 11.*\n$/),
    });
    expect(spinneret(['show', 'none.spider'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no such file'),
    });
    for (const args of [['show'], ['fly'], ['hint', '-', '--level', 'slow'], ['simulate', '--games', '0']])
      expect(spinneret(args).status).toBe(2);
  });

  it('analyses a folder past a bad game, and sums up the habits', () => {
    const { status, stdout, stderr } = spinneret([
      'analyze',
      folderWith({ 'a.spider': TRAP, 'b.spider': '[Variant "x"]', 'c/d.spider': TRAP }),
    ]);
    expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
    expect(stdout).toContain('Building mixed runs for nothing: 2 times');
  });

  it('gives the same analysis on threads as the library does on one, whatever the log’s length', () => {
    const [first, second] = [1, 2].map((seed) => writeLog(randomGame('spiderette', seed, 60, true)));
    const logs = { 'a.spider': first, 'b.spider': second, 'c.spider': `${first} {${'long '.repeat(5000)}}` };
    const { stdout } = spinneret(['analyse', '--json', folderWith(logs)]);
    const printed = stdout.trim().split('\n');
    expect(printed.map((line) => JSON.parse(line))).toEqual(Object.values(logs).map((log) => analyse(log)));
  });

  it('sends no control code to the terminal', () => {
    const input = TRAP.replace('[Columns', '[Title "a\x1b[2Jb\x9b"]\n[Columns') + ' {\x07}';
    for (const args of [
      ['analyse', '-'],
      ['convert', '-'],
      ['analyse', '-', '--log'],
      ['show', '\x1b[2J.spider'],
    ]) {
      const { stdout, stderr } = spinneret(args, { input });
      expect(['\x1b', '\x07', '\x9b'].filter((code) => (stdout + stderr).includes(code))).toEqual([]);
    }
  });

  it('refuses input past a limit under a 512 MB heap', () => {
    const input = `[Variant "spider"][Deal "1"] ${'deal undo '.repeat(900_000)}`;
    expect(spinneret(['show', '-'], { input, node: ['--max-old-space-size=512'] })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('limit'),
    });
  });

  it('answers requests in order, and goes on after a bad one', () => {
    const input = [
      JSON.stringify({ id: 1, op: 'show', log: TRAP }),
      'oops',
      '',
      JSON.stringify({ id: 2, op: 'hint', log: TRAP }),
    ].join('\r\n');
    const replies = spinneret(['engine'], { input })
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(replies.map(({ id, error }) => [id, Boolean(error)])).toEqual([
      [1, false],
      [undefined, true],
      [2, false],
    ]);
  });

  it('checks our own lessons and replays', () => {
    expect(spinneret(['check', 'lessons', 'replays'])).toMatchObject({ status: 0, stderr: '' });
  });

  it('checks a teacher’s lesson, with file and line', () => {
    const cwd = folderWith({ 'a.md': '# A\n\n[b](b.md) [ours](the-rules.md)\n[c](c.md)', 'b.md': '# B' });
    expect(spinneret(['check', '.'], { cwd })).toMatchObject({
      status: 1,
      stderr: 'a.md:4:1: The link "c.md" leads to no lesson\n',
    });
  });
});

describe('simulate', () => {
  const cwd = folderWith();
  const simulate = (...args) => spinneret(['simulate', '--variant', 'spiderette', ...args], { cwd });

  it('gives the same result whole, and split and merged', () => {
    const whole = JSON.parse(simulate('--games', '12', '--json').stdout);
    simulate('--games', '5', '--out', 'a.json', '--threads', '1');
    simulate('--games', '7', '--from', '6', '--out', 'b.csv');
    expect(JSON.parse(simulate('--merge', 'a.json', 'b.csv', '--json').stdout)).toEqual(whole);
    expect(whole.deals).toHaveLength(12);
  });

  it('resumes from what a stopped run left', () => {
    const { engine } = JSON.parse(simulate('--games', '1', '--json').stdout);
    const done = { deal: 1, won: true, moves: 12345, sets: 4 };
    const key = `${engine} engineGame ${JSON.stringify({ variant: 'spiderette', level: 'quick', deal: 1 })}`;
    writeFileSync(join(cwd, 'c.json.progress'), `${JSON.stringify([key, done])}\n["half a li`);
    simulate('--games', '2', '--out', 'c.json');
    expect(JSON.parse(readFileSync(join(cwd, 'c.json'), 'utf8')).deals).toMatchObject([done, { deal: 2 }]);
  });
});

describe('serve', () => {
  const root = folderWith({
    'secret.md': 'secret',
    'mine/a.md': '# A',
    'mine/.hidden.md': 'secret',
    'mine/notes.txt': 'secret',
  });
  let site;
  beforeAll(async () => (site = await serve([join(root, 'mine')])));
  afterAll(() => site.stop());
  const statusOf = (path, headers) =>
    new Promise((done) => get(site.url, { path, headers }, (response) => done(response.resume().statusCode)));

  it('listens on loopback, and gives only the folder’s lessons and replays', async () => {
    expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(`${site.url}folder.json`)).json()).toEqual({
      live: true,
      files: [{ path: 'a.md', text: '# A' }],
    });
  });

  it.each(['/../secret.md', '/%2e%2e/secret.md', '/../../package.json', '/notes.txt', '/%'])(
    'serves nothing at %s',
    async (path) => {
      expect(await statusOf(path)).toBe(404);
    },
  );

  it('answers only to a loopback name', async () => {
    expect([await statusOf('/'), await statusOf('/', { host: 'elsewhere.test' })]).toEqual([200, 403]);
  });
});
