import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';
import { folderContent, watchFolder } from './served-folder';

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const CHANGED = 'data: changed\n\n';

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
}

/** The built app. `dev` looks at the disk for each request, so that a new build is served without a restart. */
function appFiles(app: string): Handler {
  const files = sirv(app, { dev: true, etag: true });
  // Its types are written for Express, but it uses only what Node's own request and response have.
  const compress = compression() as unknown as (...args: [...Parameters<Handler>, () => void]) => void;
  return (request, response) => {
    // sirv throws on a range that runs backwards, and nothing here is large enough to need ranges.
    delete request.headers.range;
    compress(request, response, () => files(request, response, () => refuse(response, 404, 'Not found')));
  };
}

/** `folder.json` is the folder's content, and `changes` announces each save. */
async function folderRoutes(folder: string, server: Server): Promise<Map<string, Handler>> {
  const listeners = new Set<ServerResponse>();
  const watcher = await watchFolder(folder, () => listeners.forEach((listener) => listener.write(CHANGED)));
  server.on('close', () => watcher.close());

  const content: Handler = (_, response) => {
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-cache' });
    response.end(JSON.stringify({ live: true, ...folderContent(folder) }));
  };
  const changes: Handler = (_, response) => {
    // Anything may have been saved while the page was not listening.
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(CHANGED);
    listeners.add(response);
    response.on('close', () => listeners.delete(response));
  };
  return new Map([
    ['/folder.json', content],
    ['/changes', changes],
  ]);
}

/** Serves the built app, and a teacher's folder if there is one. It does not listen yet. */
export async function siteServer(app: string, folder?: string): Promise<Server> {
  const server = createServer();
  const routes = folder ? await folderRoutes(folder, server) : undefined;
  const otherwise = appFiles(app);
  return server.on('request', (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    // A page elsewhere could point a name of its own at this address, and so read the folder.
    if (!LOOPBACK_HOST.test(request.headers.host ?? ''))
      return refuse(response, 403, 'Spinneret answers only to localhost');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response, 405, 'Nothing here can be changed');
    const [path] = (request.url ?? '').split('?');
    const handler = routes?.get(path) ?? otherwise;
    handler(request, response);
  });
}
