import { spawnSync } from 'node:child_process';
import { writeLog } from '../../src/formats/write';
import { CLI, REPORT_MEMORY } from '../command';
import { randomGame } from '../support';
import { timed } from './report';

export function measure(label, args, input) {
  let stderr;
  const ms = timed(
    () =>
      ({ stderr } = spawnSync(
        process.execPath,
        ['--max-old-space-size=512', '--import', REPORT_MEMORY, CLI, ...args, '-'],
        { input, encoding: 'utf8', maxBuffer: 1e9 },
      )),
  );
  const lines = stderr.trim().split('\n');
  console.log(
    `${args[0]}, ${label}: ${(ms / 1000).toFixed(2)} s, ${Math.round(Number(lines.at(-1)) / 1024)} MB ${lines.find((line) => line.includes('limit')) ?? ''}`,
  );
}

/** Whole runs of the command, start-up included, under a 512 MB heap. */
export function scaling() {
  for (const moves of [500, 5000, 50_000]) {
    const log = writeLog(randomGame('spider', 1, moves, true));
    for (const command of ['convert', 'hint', 'analyse']) measure(`${moves} moves`, [command], log);
  }
  const start = '[Variant "spider"][Deal "1"] ';
  measure('too large', ['convert'], ' '.repeat(11_000_000));
  measure('too many moves', ['convert'], start + 'deal undo '.repeat(900_000));
  measure('too deep', ['convert'], `${start}deal ${'(deal '.repeat(90_000)}`);
}
