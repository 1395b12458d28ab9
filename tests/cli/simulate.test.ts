import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readRows } from '../../src/cli/read-run';
import { runOf } from '../../src/cli/runs';
import { decode } from '../../src/formats/decode';
import { spinneret } from '../command';
import { faultOf, folderWith } from '../support';

const readRun = (text) => runOf(readRows(decode(Buffer.from(text))));

describe('simulate', () => {
  const cwd = folderWith({ 'notes.txt': 'mine', 'folder/a': '' });
  const simulate = (...args) => spinneret(['simulate', '--variant', 'spiderette', '--threads', '1', ...args], { cwd });
  const textOf = (name) => readFileSync(join(cwd, name), 'utf8');

  it('gives the same result whole, and split and merged', () => {
    const whole = JSON.parse(simulate('--games', '6', '--json', '--threads', '2').stdout);
    simulate('--games', '2', '--out', 'a.json');
    simulate('--games', '4', '--from', '3', '--out', 'b.csv');
    expect(JSON.parse(simulate('--merge', 'a.json', 'b.csv', '--json', '--out', 'a.json').stdout)).toEqual(whole);
    expect(JSON.parse(textOf('a.json')).deals).toHaveLength(6);
  });

  it('resumes a stopped run, does not play a finished one again, and replaces it only by force', () => {
    const { engine } = JSON.parse(simulate('--games', '1', '--json').stdout);
    const done = { deal: 1, won: true, moves: 12345, sets: 4 };
    const key = `${engine} engineGame ${JSON.stringify({ variant: 'spiderette', level: 'quick', deal: 1 })}`;
    writeFileSync(join(cwd, 'c.json.progress'), `${JSON.stringify([key, done])}\n["half a li`);
    simulate('--games', '2', '--out', 'c.json');
    expect(simulate('--games', '2', '--out', 'c.json')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('finished'),
    });
    expect(simulate('--games', '1', '--out', 'c.json')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(JSON.parse(textOf('c.json')).deals).toMatchObject([done, { deal: 2 }]);
    simulate('--games', '1', '--out', 'c.json', '--force');
    expect(JSON.parse(textOf('c.json')).games).toBe(1);
  });

  it('refuses to merge two results for one deal that disagree, and writes nothing', () => {
    const row = (won) => `variant,level,engine,deal,won,moves,sets\nspider,quick,e1,7,${won},90,1\n`;
    writeFileSync(join(cwd, 'won.csv'), row(1));
    writeFileSync(join(cwd, 'lost.csv'), row(0));
    expect(simulate('--merge', 'won.csv', 'lost.csv', '--out', 'both.csv')).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^lost.csv:2:1: .*deal 7 disagree/),
    });
    expect(existsSync(join(cwd, 'both.csv'))).toBe(false);
    expect([simulate('--merge', 'won.csv', '--out', 'lost.csv').status, textOf('lost.csv')]).toEqual([1, row(0)]);
  });

  it('resumes no result of another engine, level or variant', () => {
    const { engine, deals } = JSON.parse(simulate('--games', '1', '--json').stdout);
    const input = { variant: 'spiderette', level: 'quick', deal: 1 };
    const stale = [
      `x${engine} engineGame ${JSON.stringify(input)}`,
      `${engine} engineGame ${JSON.stringify({ ...input, level: 'deep' })}`,
      `${engine} engineGame ${JSON.stringify({ ...input, variant: 'will-o-the-wisp' })}`,
    ].map((key) => JSON.stringify([key, { deal: 1, won: true, moves: 12345, sets: 4 }]));
    writeFileSync(join(cwd, 'd.json.progress'), stale.join('\n'));
    expect(JSON.parse(simulate('--games', '1', '--json', '--out', 'd.json').stdout).deals).toEqual(deals);
  });

  // A million games would outlast the test, so these show that the path is checked first.
  it.each(['notes.txt', 'folder', 'notes.txt/run.json'])('refuses --out %s before it plays', (out) => {
    const { status, stderr } = simulate('--games', '1000000', '--out', out);
    expect([status, stderr.startsWith(`${out}:1:1: `), textOf('notes.txt')]).toEqual([1, true, 'mine']);
    expect(existsSync(join(cwd, `${out}.progress`))).toBe(false);
  });
});

describe('a run’s file', () => {
  const CSV =
    'variant,level,engine,deal,won,moves,sets\nspider,quick,76bb65681d1d,1,1,200,8\nspider,quick,76bb65681d1d,2,0,90,1\n';

  it.each([
    CSV.replace(',1,200', ',TRUE,200').replace(',0,90', ',FALSE,90'),
    `\uFEFF${CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')};;;;;;\r\n`,
    `My run\n\n${CSV.replace(/[^,\n]+/g, '"$&"').toUpperCase()}`,
    CSV.replace(/^(\w+),(.*)$/gm, '$2, $1'),
    CSV + CSV,
    `Run "A", on the 12" laptop\n${CSV}`,
    `"Best" run so far,,,\r${CSV.replaceAll('\n', '\r')}`,
    `[draft] "unclosed\n${CSV}`,
  ])('is read as a spreadsheet saved it: %#', (text) => {
    expect(readRun(text)).toEqual(readRun(CSV));
    expect(readRun(text)).toMatchObject({ games: 2, wins: 1 });
  });

  it.each([
    [CSV.replace(',0,90', ',WAHR,90'), 3, /"won".*"wahr"/],
    [CSV.replace(',0,90', ',,90'), 3, /"won"/],
    [CSV.replace(',200', ',1.200'), 2, /"moves".*"1.200"/],
    [CSV.replace('spider,quick,76bb65681d1d,2', 'tarantula,quick,76bb65681d1d,2'), 3, /but the first is spider/],
    [JSON.stringify(readRun(CSV)).replace('true', '"maybe"'), 1, /"won" must be 1 or 0/],
    [`${CSV}spider,quick,76bb65681d1d,2,1,90,8`, 4, /deal 2 disagree/],
    [`Title\n${CSV}spider,"qu"ick`, 5, /damaged/],
    [`${CSV}spider,quick`, 4, /"engine" is missing/],
    ['{"a": 1}', undefined, /not the JSON or CSV/],
  ])('is refused with the line and the value: %#', (text, line, cause) => {
    expect(faultOf(() => readRun(text))).toMatchObject({ line, message: expect.stringMatching(cause) });
  });
});

describe('simulate at the level "method"', () => {
  const cwd = folderWith();
  const simulate = (...args) =>
    spinneret(['simulate', '--variant', 'spiderette', '--threads', '1', '--level', 'method', ...args], { cwd });

  it('records the sight, and merges only runs of one sight', () => {
    const whole = JSON.parse(simulate('--games', '4', '--sight', '2', '--json').stdout);
    expect(whole).toMatchObject({ level: 'method', sight: 2, games: 4 });
    simulate('--games', '2', '--sight', '2', '--out', 'a.json');
    simulate('--games', '2', '--sight', '2', '--from', '3', '--out', 'b.csv');
    expect(JSON.parse(simulate('--merge', 'a.json', 'b.csv', '--json').stdout)).toEqual(whole);
    expect(simulate('--games', '1', '--from', '5', '--out', 'c.csv').stdout).toContain('method, sight 3: won');
    expect(simulate('--merge', 'a.json', 'c.csv').stderr).toMatch(/sight 3 .* but the first is .* sight 2/);
  });

  it('refuses a run of the method that does not give its sight', () => {
    const csv = 'variant,level,engine,deal,won,moves,sets\nspider,method,a-method,1,0,90,0';
    expect(faultOf(() => readRun(csv)).message).toBe('"sight" is missing');
  });
});
