import { readFileSync, statSync, watch } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readAnything } from '../formats/import';
import { LIMITS } from '../formats/limits';
import { decode } from '../formats/text';
import { writeLog } from '../formats/write';
import { filesIn, GAME_FILE, LESSON_FILE } from './input';

const TYPES: Record<string, string | undefined> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const urlPath = (folder: string, file: string): string => relative(folder, file).split(sep).join('/');

/** A teacher's lessons and replays as text. Saves from other programs go as logs; other JSON is left out. */
function folderFiles(folder: string): { path: string; text: string }[] {
  return [...filesIn(folder, LESSON_FILE), ...filesIn(folder, GAME_FILE)].flatMap((file) => {
    if (statSync(file).size > LIMITS.fileBytes) return [];
    const bytes = readFileSync(file);
    if (LESSON_FILE.test(file) || /\.spider$/i.test(file))
      return [{ path: urlPath(folder, file), text: decode(bytes) }];
    const [{ game }] = readAnything(bytes);
    return game ? [{ path: urlPath(folder, file), text: writeLog(game) }] : [];
  });
}

function send(
  request: IncomingMessage,
  response: ServerResponse,
  status: number,
  type: string | undefined,
  body: string | Buffer,
): void {
  const zipped = /\bgzip\b/.test(String(request.headers['accept-encoding']));
  const headers = {
    'content-type': type ?? 'text/plain; charset=utf-8',
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  };
  response
    .writeHead(status, zipped ? { ...headers, 'content-encoding': 'gzip' } : headers)
    .end(zipped ? gzipSync(body) : body);
}

/**
 * Serves the built app, and a folder's content as `folder.json`, with `changes` announcing each save.
 * A request only ever picks from a list of the app's files: no path is built from it.
 */
export function siteServer(app: string, folder?: string): Server {
  const listeners = new Set<ServerResponse>();
  const server = createServer((request, response) => {
    const path = (request.url ?? '').split('?')[0].slice(1) || 'index.html';
    const answer = (status: number, body: string | Buffer, type?: string): void =>
      send(request, response, status, type, body);
    // A page elsewhere could point a name of its own at this address, and so read the folder.
    if (!LOOPBACK_HOST.test(request.headers.host ?? '')) return answer(403, 'Spinneret answers only to localhost');
    if (request.method !== 'GET' && request.method !== 'HEAD') return answer(405, 'Nothing here can be changed');
    try {
      if (folder && path === 'folder.json')
        return answer(200, JSON.stringify({ live: true, files: folderFiles(folder) }), TYPES['.json']);
      if (folder && path === 'changes') {
        response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': ready\n\n');
        listeners.add(response.on('close', () => listeners.delete(response)));
        return;
      }
      const file = filesIn(app, /./).find((candidate) => urlPath(app, candidate) === path);
      return file ? answer(200, readFileSync(file), TYPES[extname(file)]) : answer(404, 'Not found');
    } catch (error) {
      return answer(500, error instanceof Error ? error.message : 'Could not read the folder');
    }
  });
  if (!folder) return server;

  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(folder, { recursive: true, persistent: false }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => listeners.forEach((listener) => listener.write('data: changed\n\n')), 80);
  });
  // An editor's temporary file can vanish while it is being watched, which is no reason to stop.
  watcher.on('error', () => undefined);
  return server.on('close', () => watcher.close());
}
