import { once } from 'node:events';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serve, spinneret } from '../command';
import { board, folderWith } from '../support';

const fence = (log) => `\`\`\`board\n${log}\n\`\`\``;

/** A folder with one good lesson, a name that is not UTF-8, and a subfolder that only root can read. */
function awkwardFolder() {
  const folder = folderWith({ 'a.md': '# A' });
  writeFileSync(Buffer.concat([Buffer.from(join(folder, 'caf')), Buffer.from([0xe9]), Buffer.from('.md')]), '# B');
  mkdirSync(join(folder, 'locked'));
  chmodSync(join(folder, 'locked'), 0);
  return folder;
}

describe('check', () => {
  it('passes our own lessons and replays', () => {
    expect(spinneret(['check', 'lessons', 'replays'])).toMatchObject({ status: 0, stderr: '' });
  });

  it('gives file and line, and follows a link out of what it checks', () => {
    const cwd = folderWith({
      'mine/a.md': '# A\n\n[b](../b.md#two) [ours](the-rules.md)\n[c](c.md)',
      'b.md': '# B\n\n## Two\n\n[unchecked](nowhere.md)',
    });
    expect(spinneret(['check', 'mine'], { cwd })).toMatchObject({
      status: 1,
      stderr: 'mine/a.md:4:1: The link "c.md" leads to no lesson\n',
    });
  });

  it('prints warnings, and still passes', () => {
    const doubtful = board(['2D | 8S', '9H'], '[Lifts "any"]');
    const cwd = folderWith({ '1-a.md': `# A\n\n${fence(doubtful)}`, '2-a.md': '# B', 'c.spider': doubtful });
    const { status, stderr } = spinneret(['check', '.'], { cwd });
    expect([status, ...stderr.trim().split('\n')]).toEqual([
      0,
      expect.stringMatching(/^1-a.md:3: warning: .*"Lift"/),
      expect.stringMatching(/^2-a.md: warning: 1-a.md has the address "a"/),
      expect.stringMatching(/^c.spider: warning: .*"Lift"/),
    ]);
  });

  it('holds a puzzle to its goal', () => {
    const cwd = folderWith({ 'p.spider': board(['2D | 8S', '9H'], '[Theme "t"]', '[Goal "set"]', '1-2') });
    expect(spinneret(['check', 'p.spider'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('does not reach the goal'),
    });
  });

  it.runIf(process.platform === 'linux')('names what it cannot open, with no stack trace', () => {
    const { status, stderr } = spinneret(['check', '.'], { cwd: awkwardFolder() });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^caf.\.md:1:1: .*not UTF-8.*\n(locked.*\n)?$/)]);
  });
});

describe('serve', () => {
  const root = folderWith({
    'secret.md': 'secret',
    'mine/a.md': '# A',
    'mine/.hidden.md': 'secret',
    'mine/notes.txt': 'secret',
  });
  let site;
  beforeAll(async () => {
    site = await serve([join(root, 'mine')]);
  });
  afterAll(() => site.stop());
  const ask = (path, headers) =>
    new Promise((done) => get(site.url, { path, headers }, (reply) => done(reply.resume())));
  const statusOf = async (path, headers) => (await ask(path, headers)).statusCode;

  it('listens on loopback, and gives only the folder’s lessons and replays', async () => {
    expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(`${site.url}folder.json`)).json()).toEqual({
      live: true,
      files: [{ path: 'a.md', text: '# A' }],
    });
  });

  it.each(['/../secret.md', '/%2e%2e/secret.md', '/../../package.json', '/notes.txt', '/%', '/%00'])(
    'serves nothing at %s',
    async (path) => {
      expect(await statusOf(path)).toBe(404);
    },
  );

  it('points to the Spinneret that has its port, and does not move', () => {
    const again = (...args) => spinneret(['serve', ...args, '--port', new URL(site.url).port], { timeout: 60_000 });
    for (const args of [[], [join(root, 'mine')]])
      expect(again(...args)).toEqual({ status: 0, stdout: `Spinneret is already at ${site.url}\n`, stderr: '' });
    expect(again(root)).toMatchObject({ status: 1, stderr: expect.stringContaining('not with this folder') });
  });

  it('stops when another program has its port, even one that never answers', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const result = spinneret(['serve', '--port', String(other.address().port)], { timeout: 60_000 });
    other.close();
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('another program') });
  });

  it('sends the folder again only once it has changed, and names a file that is not UTF-8', async () => {
    const folder = folderWith({ 'a.md': '# A' });
    const own = await serve([folder]);
    const etag = (await fetch(`${own.url}folder.json`)).headers.get('etag');
    const askAgain = () => fetch(`${own.url}folder.json`, { headers: { 'if-none-match': etag } });
    const unchanged = (await askAgain()).status;
    writeFileSync(join(folder, 'a.md'), Buffer.from('# \xe9', 'latin1'));
    const changed = await (await askAgain()).json();
    own.stop();
    expect([unchanged, changed.files, changed.findings[0].message]).toEqual([
      304,
      [],
      expect.stringContaining('as UTF-8'),
    ]);
  });

  it('answers only to a loopback name', async () => {
    expect([await statusOf('/'), await statusOf('/', { host: 'elsewhere.test' })]).toEqual([200, 403]);
  });

  it('compresses, and outlives a range that runs backwards', async () => {
    const { statusCode, headers } = await ask('/lessons/the-rules.json', {
      'accept-encoding': 'gzip',
      range: 'bytes=9-2',
    });
    expect([statusCode, headers['content-encoding']]).toEqual([200, 'gzip']);
  });

  it.runIf(process.platform === 'linux')('serves the rest of a folder that it cannot wholly read', async () => {
    const awkward = await serve([awkwardFolder()]);
    const served = await (await fetch(`${awkward.url}folder.json`)).json();
    awkward.stop();
    expect(served.files).toEqual([{ path: 'a.md', text: '# A' }]);
    expect(served.findings[0].message).toContain('not UTF-8');
  });
});

it('sends a page only the texts that have changed since the version that it holds', async () => {
  const folder = folderWith({ 'a.md': '# A', 'b.md': '# B' });
  const site = await serve([folder]);
  const ask = (since) => fetch(`${site.url}folder.json?since=${encodeURIComponent(since)}`);
  const filesSince = async (since) => (await (await ask(since)).json()).files;
  try {
    const etag = (await ask('')).headers.get('etag');
    expect(await filesSince(etag)).toBeUndefined();
    writeFileSync(join(folder, 'b.md'), '# Saved');
    expect(await filesSince(etag)).toEqual([{ path: 'a.md' }, { path: 'b.md', text: '# Saved' }]);
    expect((await filesSince('"of another server"')).map(({ text }) => text)).toEqual(['# A', '# Saved']);
  } finally {
    site.stop();
  }
});
