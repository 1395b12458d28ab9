import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const CLI = resolve('dist/node/cli.js');

export function spinneret(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...(options.node ?? []), CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 1e9,
    ...options,
  });
  return { status, stdout, stderr };
}

export async function serve(args = [], cli = CLI) {
  const child = spawn(process.execPath, [cli, 'serve', ...args, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(child.stdout, 'data');
  return { url: /http:\S+/.exec(String(line))[0], stop: () => child.kill() };
}

/** For Node's `--import`: it ends standard error with the peak memory, in kB. */
export const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))';
