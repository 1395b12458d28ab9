import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import { range } from '../base/numbers';
import { isFolder } from './input-files';
import { numberBetween } from './options';
import { complain, print } from './output';
import { inPackage } from './package';
import { siteServer } from './site';

const USUAL_PORT = 5104;
const PORTS_TRIED = 21;
const LOOPBACK = '127.0.0.1';

/** Listens on the first of these ports that can be used. If none can, it gives the reason for the last. */
async function listenOnAny(server: Server, ports: readonly number[]): Promise<string | undefined> {
  let refusal: string | undefined;
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return undefined;
    } catch (error) {
      refusal = `Port ${port} cannot be used (${(error as NodeJS.ErrnoException).code}). Choose another with --port.`;
    }
  }
  return refusal;
}

async function run(folder: string | undefined, { port }: { port?: number }): Promise<void> {
  if (folder !== undefined && !isFolder(folder)) return complain(folder, { message: 'There is no such folder' });
  const server = await siteServer(inPackage('dist/app'), folder);
  // The browser keeps games by address, so the usual port comes first, and then its neighbours.
  const refusal = await listenOnAny(server, port === undefined ? range(USUAL_PORT, PORTS_TRIED) : [port]);
  if (refusal) {
    process.stderr.write(`${refusal}\n`);
    process.exitCode = 1;
    server.close();
    return;
  }
  print(`Spinneret is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}

export const serve = new Command('serve')
  .description('serve the app on this machine')
  .argument('[folder]', 'your own lessons and replays, reloaded on save')
  .option('--port <n>', `the port; 0 takes any that is free (default: ${USUAL_PORT})`, numberBetween(0, 65535))
  .action(run);
