import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { lineAfter } from '../../src/game/tree';
import { loadArtwork } from '../../src/research/vision/artwork';
import { spinneret } from '../command';
import { folderWith } from '../support';
import { encode, Film, hasFfmpeg, nodeOf, PLAIN } from '../vision/film';
import { scoreRecording } from '../vision/score-recording';

const folder = folderWith({ 'head.mp4': Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0', 'latin1') });
const path = (name) => join(folder, name);
const root = nodeOf('spider', 0);
const refusal = (cause) => ({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });

function made(name, ...args) {
  spawnSync('ffmpeg', ['-v', 'error', ...args, path(name)]);
  return path(name);
}

it('says how to get ffmpeg', () =>
  expect(spinneret(['convert', path('head.mp4')], { env: { PATH: '' } })).toMatchObject(refusal(/install ffmpeg/)));

describe.skipIf(!hasFfmpeg)('with ffmpeg', () => {
  beforeAll(async () => encode(new Film(await loadArtwork(), PLAIN).play(root, { moves: 3 }), path('game.mp4')));

  it('converts a recording', () => {
    const { stdout } = spinneret(['convert', path('game.mp4'), '--variant', 'tarantula']);
    expect(stdout).toMatch(/^\[Variant "tarantula"\]\n\[Recording /);
    expect(scoreRecording(lineAfter(root).slice(0, 3), [{ log: stdout, unsure: [] }])).toMatchObject({
      right: 3,
      ends: 1,
    });
  });

  it('gives a hint for what is left of one that is cut short, from standard input', () => {
    const whole = readFileSync(made('long.mkv', '-stream_loop', '2', '-i', path('game.mp4'), '-c', 'copy'));
    const { stdout, stderr } = spinneret(['hint', '-', '--json'], { input: whole.subarray(0, whole.length / 3) });
    expect(JSON.parse(stdout).plan).not.toEqual([]);
    expect(stdout + stderr).toMatch(/nothing after 0:0\d can be decoded/);
  });

  it.each([
    ['damaged', () => path('head.mp4'), /damaged or cut short/],
    ['only sound', () => made('sound.mp4', '-f', 'lavfi', '-i', 'sine=d=1'), /holds no video/],
    ['of something else', () => made('other.mov', '-f', 'lavfi', '-i', 'testsrc=d=1'), /No Spider table/],
    ['too long', () => made('hours.mp4', '-f', 'lavfi', '-i', 'color=s=16x16:r=1/600:d=14400'), /limit of 3 hours/],
  ])('refuses a recording that is %s', (_, file, cause) =>
    expect(spinneret(['show', file()])).toMatchObject(refusal(cause)),
  );
});
