import { once } from 'node:events';
import { StringDecoder } from 'node:string_decoder';
import { Command } from 'commander';
import { failure, LONGEST_REQUEST, reply } from '../api/protocol';
import { attempt, SpinneretError } from '../base/error';
import { decode, encodingOf } from '../formats/decode';
import { printableJson } from './output';

/**
 * Lines of standard input. They are cut apart as code units and decoded one by one, so that a bad byte costs one
 * request. Of a line past the limit only enough is kept to refuse it.
 */
async function* inputLines(): AsyncGenerator<string | SpinneretError> {
  const pieces = (process.stdin as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
  let piece = await pieces.next();
  if (piece.done) return;
  const encoding = encodingOf(piece.value);
  const unit = encoding === 'utf-8' ? 'latin1' : 'utf16le';
  const units = new StringDecoder(unit);
  const decoded = (line: string) =>
    line.length > LONGEST_REQUEST ? line : attempt(() => decode(Buffer.from(line, unit), encoding));
  let pending = '';
  for (; !piece.done; piece = await pieces.next()) {
    const [first, ...rest] = units.write(piece.value).split(encoding === 'utf-16be' ? '\u0A00' : '\n');
    if (pending.length <= LONGEST_REQUEST) pending += first;
    for (const next of rest) {
      yield decoded(pending);
      pending = next;
    }
  }
  yield decoded(pending);
}

export const engine = new Command('engine')
  .description('answer JSON requests, one a line, on standard input')
  .action(async () => {
    for await (const line of inputLines()) {
      if (typeof line === 'string' && line.trim() === '') continue;
      const answer = line instanceof SpinneretError ? JSON.stringify(failure(line)) : reply(line);
      if (!process.stdout.write(`${printableJson(answer)}\n`)) await once(process.stdout, 'drain');
    }
  });
