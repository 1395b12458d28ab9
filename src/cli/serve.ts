import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { isFolder } from './input-files';
import { numberBetween } from './options';
import { complain, print } from './output';
import { folderStamp } from './served-folder';
import { siteServer } from './site';

const LOOPBACK = '127.0.0.1';
const PATIENCE_MS = 2000;
/** The build puts the command in dist/node, two folders down like this file. */
const APP = fileURLToPath(new URL(/* @vite-ignore */ '../../dist/app', import.meta.url));

/** Why this port cannot be used. Undefined if Spinneret is there already, with all that was asked for. */
async function obstacleAt(port: number, folder: string | undefined): Promise<string | undefined> {
  const address = `http://${LOOPBACK}:${port}/`;
  const ask = (path: string) => fetch(address + path, { redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS) });
  const manifest = await ask('manifest.webmanifest')
    .then((reply) => reply.json())
    .catch(() => undefined);
  if (manifest?.name !== 'Spinneret')
    return `Port ${port} is in use by another program. Stop that, or choose another port with --port. The browser keeps your games by address, so another port starts with an empty library.`;
  const served = await ask('folder.json').catch(() => undefined);
  if (folder === undefined || served?.headers.get('etag') === folderStamp(folder)) return undefined;
  return `Spinneret is already at ${address}, but not with this folder. Stop it, and run this again.`;
}

async function run(folder: string | undefined, { port }: { port: number }): Promise<void> {
  if (folder !== undefined && !isFolder(folder)) return complain(folder, { message: 'There is no such folder' });
  const server = siteServer(APP, folder);
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    print(`Spinneret is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const obstacle =
      code === 'EADDRINUSE'
        ? await obstacleAt(port, folder)
        : `Port ${port} cannot be used (${code}). Choose another with --port.`;
    if (!obstacle) return print(`Spinneret is already at http://${LOOPBACK}:${port}/`);
    process.stderr.write(`${obstacle}\n`);
    process.exitCode = 1;
  }
}

export const serve = new Command('serve')
  .description('serve the app on this machine')
  .argument('[folder]', 'your own lessons and replays, reloaded on save')
  .option('--port <n>', 'the port; 0 takes any that is free', numberBetween(0, 65535), 5104)
  .action(run);
