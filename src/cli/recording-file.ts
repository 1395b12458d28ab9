// Decodes a recording with the user's own ffmpeg.
import { execFile, spawn } from 'node:child_process';
import { createWriteStream, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { refuse } from '../base/error';
import { readAnything } from '../formats/import';
import { checkSize, LIMITS } from '../formats/limits';
import type { Reading } from '../formats/reading';
import type { VariantId } from '../rules/variant';
import { type Frame, readRecording } from '../vision/recording';
import {
  checkLength,
  cutShortAt,
  DAMAGED,
  FRAME_RATE,
  frameSize,
  isCutShort,
  NO_VIDEO,
} from '../vision/recording/limits';
import { checkPictureSize } from '../vision/size';

const NO_FFMPEG =
  'Reading a recording needs ffmpeg on the PATH. Install it ("brew install ffmpeg", "sudo apt install ffmpeg" or ' +
  '"winget install ffmpeg"), or open the recording in the app, which needs nothing: "spinneret serve"';

/** Only these formats are tried, since a playlist could make ffmpeg open other files, or the network. */
const inputOf = (path: string): string[] => [
  '-v',
  'error',
  '-format_whitelist',
  'mov,matroska',
  '-i',
  `file:${resolve(path)}`,
];

interface Probe {
  streams?: { width?: number; height?: number; duration?: string; side_data_list?: { rotation?: number }[] }[];
  format?: { duration?: string };
}

async function probe(path: string): Promise<{ width: number; height: number; seconds: number }> {
  const asked = ['-select_streams', 'V:0', '-show_streams', '-show_format', '-of', 'json'];
  const { stdout } = await promisify(execFile)('ffprobe', [...inputOf(path), ...asked]).catch(({ code }) =>
    refuse('recording', code === 'ENOENT' ? NO_FFMPEG : DAMAGED),
  );
  const { streams, format }: Probe = JSON.parse(stdout);
  const { width, height, duration, side_data_list: sideData } = streams?.[0] ?? refuse('recording', NO_VIDEO);
  if (!width || !height) refuse('recording', DAMAGED);
  checkPictureSize({ width, height });
  const seconds = Number(duration ?? format?.duration ?? 0);
  checkLength(seconds);
  const isOnSide = sideData?.some(({ rotation = 0 }) => rotation % 180 !== 0);
  return { ...(isOnSide ? frameSize(height, width) : frameSize(width, height)), seconds };
}

/** Every frame has the same buffer. `onCutShort` hears of frames that end well before the file says. */
export async function* framesIn(path: string, onCutShort?: (seconds: number) => void): AsyncGenerator<Frame> {
  const { width, height, seconds } = await probe(path);
  const size = `${width}:${height}`;
  const filters = `fps=${FRAME_RATE},scale=${size}:force_original_aspect_ratio=decrease:flags=area,format=rgba,pad=${size}:-1:-1`;
  const output = ['-map', '0:V:0', '-vf', filters, '-f', 'rawvideo', '-'];
  const ffmpeg = spawn('ffmpeg', ['-nostdin', '-threads', '2', ...inputOf(path), ...output], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let cause = DAMAGED;
  ffmpeg.on('error', () => {
    cause = NO_FFMPEG;
  });
  const data = Buffer.alloc(4 * width * height);
  let [filled, count] = [0, 0];
  try {
    for await (const piece of ffmpeg.stdout as AsyncIterable<Buffer>)
      for (let used = 0; used < piece.length;) {
        const copied = piece.copy(data, filled, used);
        used += copied;
        filled = (filled + copied) % data.length;
        if (filled === 0) yield { data, width, height, seconds: count++ / FRAME_RATE };
      }
  } finally {
    ffmpeg.kill();
  }
  if (count === 0) refuse('recording', cause);
  if (isCutShort(count / FRAME_RATE, seconds)) onCutShort?.(count / FRAME_RATE);
}

async function readingsAt(path: string, variant?: VariantId): Promise<Reading[]> {
  checkSize(statSync(path).size, LIMITS.recordingBytes, 'This recording');
  const damage: string[] = [];
  const games = await readRecording(
    framesIn(path, (seconds) => damage.push(cutShortAt(seconds))),
    variant,
  );
  return games.flatMap(({ log, warning }, at) =>
    [...readAnything(log)].map((reading) => ({
      ...reading,
      warnings: [...(at === 0 ? damage : []), ...(warning ? [warning] : []), ...reading.warnings],
    })),
  );
}

/** `pieces` are the file's bytes. ffmpeg must seek, so what comes through a pipe is put in a file first. */
export async function readingsInRecording(
  file: string,
  pieces: AsyncIterable<Buffer>,
  variant?: VariantId,
): Promise<Reading[]> {
  if (file !== '-' && statSync(file).isFile()) return readingsAt(file, variant);
  const folder = await mkdtemp(join(tmpdir(), 'spinneret-'));
  async function* limited(): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const piece of pieces) {
      size += piece.length;
      checkSize(size, LIMITS.recordingBytes, 'This recording');
      yield piece;
    }
  }
  try {
    await pipeline(limited(), createWriteStream(join(folder, 'recording')));
    return await readingsAt(join(folder, 'recording'), variant);
  } finally {
    await rm(folder, { recursive: true });
  }
}
