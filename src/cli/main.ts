#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { analyse } from './analyse';
import { check } from './check';
import { convert } from './convert';
import { engine } from './engine';
import { printable } from './output';
import { hint, show, solve } from './position-commands';
import { serve } from './serve';
import { simulate } from './simulate';

const BAD_USAGE = 2;

const program = new Command('spinneret')
  .description('Lessons, a replay analyser and a fair hint engine for Spider solitaire')
  .version(version)
  .configureOutput({ writeErr: (text) => process.stderr.write(printable(text)) })
  .exitOverride();
for (const command of [serve, show, hint, solve, analyse, convert, simulate, check, engine]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
}
