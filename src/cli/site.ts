import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';
import { folderContent, folderStamp } from './served-folder';

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** A page that is further behind is sent the whole folder. */
const VERSIONS_KEPT = 4;

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
}

/** The built app. `dev` looks at the disk for each request, so that a new build is served without a restart. */
function appFiles(app: string): Handler {
  const files = sirv(app, { dev: true, etag: true, brotli: true });
  // Its types are written for Express, but it uses only what Node's own request and response have.
  const compress = compression() as unknown as (...args: [...Parameters<Handler>, () => void]) => void;
  return (request, response) => {
    // sirv throws on a range that runs backwards, and nothing here is large enough to need ranges.
    delete request.headers.range;
    compress(request, response, () => files(request, response, () => refuse(response, 404, 'Not found')));
  };
}

/**
 * Pages ask for the folder again and again, so it is read only when its stamp has changed. A page names the stamp that it
 * has as `since`, and is then sent no text that it holds already.
 */
function folderFiles(folder: string): Handler {
  const sent = new Map<string, Map<string, string>>();
  return (request, response) => {
    const etag = folderStamp(folder);
    const since = new URLSearchParams(request.url?.split('?')[1]).get('since') ?? '';
    const isSame = request.headers['if-none-match'] === etag;
    const isKnown = since === etag;
    response.writeHead(isSame ? 304 : 200, { etag, 'content-type': 'application/json', 'cache-control': 'no-cache' });
    if (isSame || isKnown) return void response.end(isSame ? undefined : '{}');

    const { files, findings } = folderContent(folder);
    const held = sent.get(since);
    // A save can fall between the stamp and the reading. Such a version is not remembered.
    if (folderStamp(folder) === etag) sent.set(etag, new Map(files.map(({ path, text }) => [path, text])));
    for (const old of [...sent.keys()].slice(0, -VERSIONS_KEPT)) sent.delete(old);
    const news = files.map(({ path, text }) => (held?.get(path) === text ? { path } : { path, text }));
    response.end(JSON.stringify({ live: true, files: news, findings }));
  };
}

/** Serves the built app, and a teacher's folder if there is one. It does not listen yet. */
export function siteServer(app: string, folder?: string): Server {
  const sendApp = appFiles(app);
  const sendFolder = folder && folderFiles(folder);
  return createServer((request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    // A page elsewhere could point a name of its own at this address, and so read the folder.
    if (!LOOPBACK_HOST.test(request.headers.host ?? ''))
      return refuse(response, 403, 'Spinneret answers only to localhost');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response, 405, 'Nothing here can be changed');
    if (sendFolder && request.url?.split('?')[0] === '/folder.json') sendFolder(request, response);
    else sendApp(request, response);
  });
}
