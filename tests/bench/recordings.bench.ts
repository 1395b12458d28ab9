// The reader of recordings: how often it is right, how long it takes, and its memory. See docs/recordings.md.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../src/base/numbers';
import { framesIn } from '../../src/cli/recording-file';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { loadArtwork } from '../../src/research/vision/artwork';
import { readRecording } from '../../src/vision/recording';
import { REPORT_MEMORY, spinneret } from '../command';
import { folderWith, hasShared, shared } from '../support';
import { encode, Film, nodeOf, PLAIN } from '../vision/film';
import { scoreRecording } from '../vision/score-recording';
import { points } from './report';

/** Nothing was changed for the errors on these: keep it so. */
const SET_ASIDE = /^(xp|kpat-oxygen)/;
const REPLAYS = ['spider', 'two-suits', 'black-widow', 'tarantula', 'spiderette'];
/** The looks of seeds under 100 guided the design. */
const FILMS = { count: 10, firstSeed: 101, moves: 40 };

async function measured(name, line, frames) {
  let length = 0;
  async function* counted() {
    for await (const frame of frames) {
      length = frame.seconds;
      yield frame;
    }
  }
  const [began, before] = [performance.now(), process.cpuUsage()];
  const games = await readRecording(counted()).catch(() => []);
  const { user, system } = process.cpuUsage(before);
  const score = {
    ...scoreRecording(line, games),
    length,
    wall: (performance.now() - began) / 1000,
    processor: (user + system) / 1e6,
  };
  console.log(
    name,
    Object.entries(score)
      .map(([key, value]) => `${key} ${Math.round(value)}`)
      .join(', '),
  );
  return score;
}

function row(scores) {
  const total = (key) => sum(scores.map((one) => one[key]));
  return {
    moves: total('moves'),
    'right %': points(total('right') / total('moves')),
    'wrong, not listed %': points(total('hidden') / total('moves')),
    'listed %': points(total('listed') / total('moves')),
    'right last table': `${total('ends')} of ${scores.length}`,
    'time, % of length': points(total('wall') / total('length')),
    'processor, without ffmpeg': points(total('processor') / total('length')),
  };
}

/** Each video has its true game beside it, as NAME.spider. `RECORDINGS` names a folder in place of the shared one. */
export async function recordings() {
  const folder = process.env.RECORDINGS ?? (hasShared && shared('screens/recordings'));
  if (!folder) return console.log('There is no ../shared, and RECORDINGS names no folder.');
  const groups = {};
  for (const name of readdirSync(folder).filter((each) => /\.(mp4|mov|webm)$/.test(each))) {
    const line = lineAfter(readLog(readFileSync(join(folder, name.replace(/\w+$/, 'spider')), 'utf8')).root);
    const group = process.env.RECORDINGS ?? (SET_ASIDE.test(name) ? 'set aside' : 'seen');
    (groups[group] ??= []).push(await measured(name, line, framesIn(join(folder, name))));
  }
  console.table(Object.fromEntries(Object.entries(groups).map(([group, scores]) => [group, row(scores)])));
}

/** Invented apps, where one move in ten is hurried and one in eight is followed by a distraction. Times include drawing. */
export async function films() {
  const art = await loadArtwork();
  const scores = [];
  for (let at = 0; at < FILMS.count; at++) {
    const from = nodeOf(REPLAYS[at % REPLAYS.length], at < REPLAYS.length ? 0 : 30);
    const film = new Film(art, FILMS.firstSeed + at, from.position.columns.length);
    const frames = film.play(from, { moves: FILMS.moves, hurry: 0.1, mischief: 0.125 });
    scores.push(await measured(`film ${at + 1}`, lineAfter(from).slice(0, FILMS.moves), frames));
  }
  console.table({ films: row(scores) });
}

/** The whole command, on a game that is played slowly and begun again every five minutes. */
export async function recordingMemory() {
  const folder = folderWith();
  const [game, long] = [join(folder, 'game.mp4'), join(folder, 'long.mp4')];
  const film = new Film(await loadArtwork(), PLAIN);
  await encode(film.play(nodeOf('spider', 0), { moves: 50 }), game);
  for (const times of [1, 12]) {
    const input = ['-itsscale', `${300 / film.seconds}`, '-stream_loop', `${times - 1}`, '-i', game];
    spawnSync('ffmpeg', ['-v', 'error', '-y', ...input, '-c', 'copy', long]);
    const { stdout, stderr } = spinneret(['convert', long], { node: ['--import', REPORT_MEMORY] });
    const megabytes = Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
    console.log(`${5 * times} minutes: ${stdout.match(/\[Recording /g)?.length} games, ${megabytes} MB without ffmpeg`);
  }
  rmSync(folder, { recursive: true });
}
