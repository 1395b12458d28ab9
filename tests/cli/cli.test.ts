import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { analyse, hint } from '../../src/api';
import { writeLog } from '../../src/formats/write';
import { spinneret } from '../command';
import { board, folderWith, randomGame, suit } from '../support';

const TRAP = board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H'], '2-1');

describe('the command', () => {
  it('reads standard input, and --json prints the protocol’s reply', () => {
    const input = '[Variant "spider"][Deal "1"]';
    expect(JSON.parse(spinneret(['hint', '-', '--json'], { input }).stdout)).toEqual(hint(input));
    expect(spinneret(['show', '-'], { input }).stdout).toContain('Stock: 5 rows');
    expect(spinneret(['solve', '-'], { input: board([suit('S', 'K', '2'), 'AS']) }).stdout).toContain(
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

  it('prints warnings on standard error, and still exits with 0', () => {
    const input = `[Lifts "any"]${board(['8S', '9H'])}`;
    for (const command of ['show', 'hint', 'solve', 'analyse']) {
      const { status, stdout, stderr } = spinneret([command, '-', '--json'], { input });
      expect([status, stderr], command).toEqual([0, `-: warning: ${JSON.parse(stdout).warnings[0]}\n`]);
    }
    for (const command of ['convert', 'check'])
      expect(spinneret([command, '-'], { input })).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('Lifts'),
      });
  });

  it('reads what it shows', () => {
    const table = spinneret(['show', '-'], { input: '[Variant "tarantula"][Deal "1"]' }).stdout;
    expect(spinneret(['show', '-'], { input: table })).toEqual({ status: 0, stdout: table, stderr: '' });
  });

  // Other systems refuse to make such a name.
  it.runIf(process.platform === 'linux')('names what it cannot open in a folder, and goes on', () => {
    const cwd = folderWith({ 'a.spider': TRAP, 'locked/b.spider': TRAP });
    writeFileSync(Buffer.from(join(cwd, 'caf\xe9.spider'), 'latin1'), TRAP);
    chmodSync(join(cwd, 'locked'), 0);
    const { status, stdout, stderr } = spinneret(['analyse', '.'], { cwd });
    chmodSync(join(cwd, 'locked'), 0o700);
    // No folder is locked to the superuser.
    const locked = process.getuid() === 0 ? [] : ['locked:1:1: Permission is denied'];
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('not UTF-8'), ...locked]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('a.spider')]);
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

  it('reads requests as UTF-8 or as their mark says, and refuses only the line with a bad byte', () => {
    const line = `${JSON.stringify({ id: 'é♠Ċ', op: 'show', log: TRAP })}\r\n`;
    const outcomes = (input) =>
      spinneret(['engine'], { input })
        .stdout.trim()
        .split('\n')
        .map((text) => JSON.parse(text))
        .map(({ id, error }) => error?.code ?? id);
    const wide = () => Buffer.from(`\uFEFF${line}${line}`, 'utf16le');
    for (const input of [Buffer.from(`\uFEFF${line}${line}`), wide(), wide().swap16()])
      expect(outcomes(input)).toEqual(['é♠Ċ', 'é♠Ċ']);
    expect(outcomes(Buffer.concat([Buffer.from('"caf\xe9"\n', 'latin1'), Buffer.from(line)]))).toEqual([
      'not-text',
      'é♠Ċ',
    ]);
  });

  it('refuses a game, a lesson and a CSV that are not UTF-8', () => {
    const bytes = Buffer.from('# Caf\xe9', 'latin1');
    const cwd = folderWith({ 'a.md': bytes, 'a.spider': bytes, 'a.csv': bytes });
    for (const args of [
      ['check', 'a.md'],
      ['show', 'a.spider'],
      ['show', '-'],
      ['simulate', '--merge', 'a.csv'],
    ])
      expect(spinneret(args, { cwd, input: bytes })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('save it as UTF-8'),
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
});
