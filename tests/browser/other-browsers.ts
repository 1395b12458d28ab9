// Firefox and WebKit behind one small driver: go to an address, reload, run a function in the page, and drag.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';

const FOLDERS = [...(process.env.PATH ?? '').split(delimiter), '/Applications/Firefox.app/Contents/MacOS'];
const program = (...names) => names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

const firefoxPath = () => process.env.FIREFOX_PATH ?? program('firefox-esr', 'firefox');

async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    headless: true,
    executablePath: firefoxPath(),
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 800 },
    // The tests need nothing but the loopback address.
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'dom.push.connection.enabled': false,
    },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (work, argument) => page.evaluate(work, argument),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit() {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1280x900x24'];
  const driver = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', LIBGL_ALWAYS_SOFTWARE: '1' },
  });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  async function startSession() {
    await vi.waitFor(() => send('GET', '/status'), { timeout: 60_000, interval: 200 });
    return send('POST', '/session', { capabilities: {} });
  }

  // The minus sign stops the whole group: the screen, the driver and the browser.
  const stopDriver = () => process.kill(-driver.pid);
  const { sessionId } = await startSession().catch((error) => {
    stopDriver();
    throw error;
  });
  const command = (path, body = {}) => send('POST', `/session/${sessionId}${path}`, body);
  const pointTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    visit: (url) => command('/url', { url }),
    reload: () => command('/refresh'),
    run: (work, argument = null) =>
      command('/execute/sync', { script: `return (${work})(arguments[0]);`, args: [argument] }),
    drag(from, to) {
      const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const press = (type) => ({ type, button: 0 });
      const actions = [pointTo(from), press('pointerDown'), pointTo(halfway), pointTo(to), press('pointerUp')];
      return command('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    stop: () => send('DELETE', `/session/${sessionId}`).finally(stopDriver),
  };
}

export const OTHER_BROWSERS = [
  { name: 'Firefox', launch: firefox, isPresent: Boolean(firefoxPath()), packages: 'firefox-esr' },
  {
    name: 'WebKit',
    launch: webkit,
    isPresent: Boolean(program('WebKitWebDriver') && program('xvfb-run')),
    packages: 'webkit2gtk-driver xvfb xauth',
  },
];
