import { once } from 'node:events';
import { Command } from 'commander';
import { LONGEST_REQUEST, reply } from '../api/protocol';
import { printableJson } from './output';

/** Lines of standard input. Of one past the limit only enough is kept to refuse it. */
async function* inputLines(): AsyncGenerator<string> {
  let pending = '';
  for await (const piece of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const [first, ...rest] = piece.split('\n');
    if (pending.length <= LONGEST_REQUEST) pending += first;
    for (const next of rest) {
      yield pending;
      pending = next;
    }
  }
  yield pending;
}

export const engine = new Command('engine')
  .description('answer JSON requests, one a line, on standard input')
  .action(async () => {
    for await (const line of inputLines()) {
      if (line.trim() !== '' && !process.stdout.write(`${printableJson(reply(line))}\n`))
        await once(process.stdout, 'drain');
    }
  });
