// Pictures to read, with their true tables: drawn ones, and those of other apps.
import { readdirSync, readFileSync } from 'node:fs';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { Luck } from '../../src/research/vision/luck';
import { drawScreenshot } from '../../src/research/vision/screenshot';
import { toSetup } from '../../src/rules/setup';
import { replayText, shared } from '../support';

/** A replay's table, this share of the way through it. */
export function tableOf(replay, share) {
  const line = lineAfter(readLog(replayText(replay)).root);
  return toSetup(line[Math.floor(share * line.length)].position);
}

/** The seed of a look whose strips show their suits. */
const PLAIN = 30;

/** In a look that the seed invents. Columns do not close up, so every index shows. */
export function drawn(art, { columns }, seed = PLAIN) {
  const piles = columns.map(({ down, up }) => [...down.map(() => undefined), ...up]);
  return drawScreenshot(new Luck(seed), art, piles, { squeezes: 0 });
}

export const sharedPicture = (name) => shared(`screens/pictures/${name}`);
export const sharedPictures = () => readdirSync(sharedPicture('')).filter((name) => !name.endsWith('.spider'));
export const truthOf = (name) =>
  toSetup(readLog(readFileSync(sharedPicture(name.replace(/\w+$/, 'spider')), 'utf8')).root.position);
