import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import { isFolder } from './input';
import { numberBetween } from './options';
import { complain, print } from './output';
import { inPackage } from './package';
import { siteServer } from './site';

const USUAL_PORT = 5104;
const LOOPBACK = '127.0.0.1';

async function run(folder: string | undefined, { port }: { port?: number }): Promise<void> {
  if (folder !== undefined && !isFolder(folder)) return complain(folder, { message: 'There is no such folder' });
  const server = siteServer(inPackage('dist/app'), folder);
  // The browser keeps games by address, so the usual port comes first, and then its neighbours.
  for (let next = port ?? USUAL_PORT; !server.listening; next++) {
    try {
      await once(server.listen(next, LOOPBACK), 'listening');
    } catch (error) {
      if (port === undefined && next < USUAL_PORT + 20) continue;
      process.stderr.write(
        `Port ${next} cannot be used (${(error as NodeJS.ErrnoException).code}). Choose another with --port.\n`,
      );
      process.exitCode = 1;
      return;
    }
  }
  print(`Spinneret is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}

export const serve = new Command('serve')
  .description('serve the app on this machine')
  .argument('[folder]', 'your own lessons and replays, reloaded on save')
  .option('--port <n>', `the port; 0 takes any that is free (default: ${USUAL_PORT})`, numberBetween(0, 65535))
  .action(run);
