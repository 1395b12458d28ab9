import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

export const ADVICE =
  'The browser tests need Chromium: install it (on Debian, apt-get install chromium) or set CHROME_PATH.';

export function findChromium() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return [process.env.CHROME_PATH, ...onPath, ...PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** Runs once before all tests. Where there is no browser it fetches Playwright's, or else says what to install. */
export function setup() {
  if (!findChromium())
    spawnSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'], {
      stdio: 'ignore',
      timeout: 180_000,
    });
  if (findChromium()) return;
  if (process.env.CI) throw new Error(ADVICE);
  console.warn(ADVICE);
}

export const launch = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
