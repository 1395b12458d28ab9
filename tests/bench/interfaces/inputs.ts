// Each input has a small size, and then large ones. It is made when a row first asks for it, and most are files.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { range } from '../../../src/base/numbers';
import { twister } from '../../../src/base/random';
import { textIn } from '../../../src/build/sources';
import { writeLog } from '../../../src/formats/write';
import { append, appendAll, gameFrom, lineAfter } from '../../../src/game/tree';
import { weakGame } from '../../../src/research/weak-players';
import { legalMoves } from '../../../src/rules/legal';
import { UNDO } from '../../../src/rules/move';
import { noisyGame } from '../../method/noisy-player';
import { folderWith, hasShared, randomGame, replayText, shared } from '../../support';
import { hasFfmpeg } from '../../vision/film';
import { sharedPicture } from '../../vision/pictures';

/** Nothing was trained or tuned on the deals from here on. */
export const SEED = Number(process.env.SEED ?? 20_000_001);
const [USUAL_MOVES, UNFINISHED_MOVES] = [300, 100];

function once(make) {
  let made;
  return () => (made ??= make());
}

let folder;
let files = 0;
const newPath = (extension = '') => join((folder ??= folderWith()), `input-${++files}${extension}`);
export const removeInputs = () => folder && rmSync(folder, { recursive: true });

function fileOf(text, path = newPath('.spider')) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

const sized = (unit, counts, make, lacks) =>
  counts.map((count, at) => ({
    size: `${at === 0 ? 'small' : 'large'}: ${count.toLocaleString('en')} ${unit}`,
    make: once(() => make(count)),
    lacks,
  }));
const named = (texts) => Object.entries(texts).map(([size, textOf]) => ({ size, make: once(() => fileOf(textOf())) }));

/** The first game of a weak player's that goes on past the usual length. */
const longGame = once(() => {
  for (let deal = SEED; ; deal++) {
    const game = weakGame('keen', 'spider', deal);
    if (lineAfter(game.root).length > USUAL_MOVES) return game;
  }
});

/** So many moves of that game, brought up to `length` by moves that are tried and taken back, as a long game is. */
function logWithTries(moves, length) {
  const pick = twister(BigInt(SEED));
  const { root, tags } = longGame();
  const game = gameFrom(root.position, tags);
  let node = game.root;
  for (const [at, { action }] of lineAfter(root).slice(0, moves).entries()) {
    const legal = legalMoves(node.position);
    while (node.ply + 3 <= (length * (at + 1)) / moves) node = appendAll(node, [legal[pick(legal.length)], UNDO]);
    node = append(node, action);
  }
  return writeLog(game);
}

const gameOf = (moves) => sized('moves', [moves, 10 * USUAL_MOVES], (length) => fileOf(logWithTries(moves, length)));
export const GAME = gameOf(USUAL_MOVES);
/** It stops early, since near the end a hint or a solution takes no time. */
export const UNFINISHED_GAME = gameOf(UNFINISHED_MOVES);
export const restOfUnfinishedGame = () => lineAfter(longGame().root).slice(UNFINISHED_MOVES);

export const RANDOM_GAME = sized('moves', [500, 5000, 50_000], (moves) =>
  fileOf(writeLog(randomGame('spider', SEED, moves, true))),
);

export const SLOW_TO_JUDGE = named({
  'the engine’s Tarantula': () => replayText('tarantula'),
  'random Black Widow': () => writeLog(randomGame('black-widow', SEED, USUAL_MOVES)),
});

const START = '[Variant "spider"][Deal "1"] ';
export const PAST_A_LIMIT = named({
  'too many bytes': () => ' '.repeat(11_000_000),
  'too many moves': () => START + 'deal undo '.repeat(900_000),
  'too deep': () => `${START}deal ${'(deal '.repeat(90_000)}`,
});

const libraryOf = (logs) =>
  fileOf(
    logs.map((log, at) => `[Library "played"]\n[Date "${new Date(1e12 + 1e6 * at).toISOString()}"]\n${log}`).join('\n'),
  );
const playedLogs = (games) => range(SEED, games).map((deal) => noisyGame('spider', 2, deal));

export const RANDOM_GAMES = sized('games', [100, 1000, 2000], (games) =>
  libraryOf(range(SEED, games).map((deal) => writeLog(randomGame('spider-2', deal, 200, true)))),
);
export const PLAYED_GAMES = sized('games', [2, 100], (games) => libraryOf(playedLogs(games)));
/** Only the latest games are judged, so the older ones may repeat them. */
export const STORED_GAMES = sized('games', [2, 2000], (games) => {
  const logs = playedLogs(Math.min(games, 30));
  return libraryOf(range(0, games).map((at) => logs[at % logs.length]));
});

export const DEALS = sized('deals', [10, 1000], (games) => games);

export const LESSONS = sized('lessons', [40, 400], (count) => {
  const path = newPath();
  for (const at of range(1, count)) fileOf(textIn('lessons/10-the-point-count.md'), join(path, `lesson-${at}.md`));
  return path;
});

// The picture and the recording are among those that were set aside, so they guided nothing.
const NO_SHARED = !hasShared && 'no ../shared';

export const PICTURE = sized(
  'megapixels',
  [2, 20],
  async (megapixels) => {
    const [picture, path] = [sharp(sharedPicture('freespider-mid.png')), newPath('.png')];
    const { width, height } = await picture.metadata();
    await picture.resize(Math.round(Math.sqrt((1e6 * megapixels * width) / height))).toFile(path);
    return path;
  },
  NO_SHARED,
);

/** The long one plays a game of three minutes ten times over. */
export const RECORDING = sized(
  'seconds',
  [15, 1800],
  (seconds) => {
    const [source, path] = [shared('screens/recordings/xp-2suit.mp4'), newPath('.mp4')];
    execFileSync('ffmpeg', ['-v', 'error', '-stream_loop', '-1', '-i', source, '-t', `${seconds}`, '-c', 'copy', path]);
    return path;
  },
  NO_SHARED || (!hasFfmpeg && 'no ffmpeg'),
);
