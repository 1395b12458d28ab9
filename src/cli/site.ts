import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';
import { folderContent, folderStamp } from './served-folder';

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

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

/** Pages ask for this again and again, so the folder is read only when its stamp has changed. */
function sendFolder(folder: string, request: IncomingMessage, response: ServerResponse): void {
  const etag = folderStamp(folder);
  const isSame = request.headers['if-none-match'] === etag;
  response.writeHead(isSame ? 304 : 200, { etag, 'content-type': 'application/json', 'cache-control': 'no-cache' });
  response.end(isSame ? undefined : JSON.stringify({ live: true, ...folderContent(folder) }));
}

/** Serves the built app, and a teacher's folder if there is one. It does not listen yet. */
export function siteServer(app: string, folder?: string): Server {
  const sendApp = appFiles(app);
  return createServer((request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    // A page elsewhere could point a name of its own at this address, and so read the folder.
    if (!LOOPBACK_HOST.test(request.headers.host ?? ''))
      return refuse(response, 403, 'Spinneret answers only to localhost');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response, 405, 'Nothing here can be changed');
    if (folder && request.url?.split('?')[0] === '/folder.json') sendFolder(folder, request, response);
    else sendApp(request, response);
  });
}
