// The reader of pictures, on screenshots of other apps and on drawn tables. See docs/pictures.md.
import { readFileSync, statSync } from 'node:fs';
import { attempt } from '../../src/base/error';
import { sum } from '../../src/base/numbers';
import { decodePicture } from '../../src/cli/picture-file';
import { loadArtwork } from '../../src/research/vision/artwork';
import { readPicture } from '../../src/vision';
import { hasShared } from '../support';
import { drawn, sharedPicture, sharedPictures, tableOf, truthOf } from '../vision/pictures';
import { score } from '../vision/score';
import { median, points } from './report';

/** Two apps and a deck. Nobody has looked at these pictures, or at the errors on them: keep it so. */
const SET_ASIDE = /^(freespider|spidercard|kpat-tigullio)/;
/** These were set aside until they were read badly. Their errors have since guided the design. */
const SEEN_LATER = /^kpat-(future|konqi|oxygen\.|penguins)/;
const REPLAYS = ['spider', 'two-suits', 'black-widow', 'tarantula', 'spiderette'];
const DRAWN = 40;

function measured(truth, pixels) {
  const before = process.cpuUsage();
  const reading = attempt(() => readPicture(pixels));
  const { user, system } = process.cpuUsage(before);
  return { ...score(truth, reading), seconds: (user + system) / 1e6 };
}

function row(scores) {
  const total = (key) => sum(scores.map((one) => one[key]));
  const seconds = scores.map((one) => one.seconds);
  return {
    cards: total('cards'),
    'right %': points(total('right') / total('cards')),
    'wrong, not listed %': points(total('hidden') / total('cards')),
    'listed %': points(total('listed') / total('cards')),
    'wholly right': `${total('whole')} of ${scores.length}`,
    'stock or sets wrong, not listed': total('hiddenRest'),
    'processor seconds': `${median(seconds).toFixed(2)}, at most ${Math.max(...seconds).toFixed(2)}`,
  };
}

export async function pictures() {
  const groups = {};
  const art = await loadArtwork();
  for (let seed = 0; seed < DRAWN; seed++) {
    const truth = tableOf(REPLAYS[seed % REPLAYS.length], (0.8 * seed) / DRAWN);
    (groups['drawn tables'] ??= []).push(measured(truth, (await drawn(art, truth, seed)).pixels));
  }
  if (!hasShared) console.log('There is no ../shared, so no other app is measured.');
  for (const name of hasShared ? sharedPictures() : []) {
    const pixels = await decodePicture(readFileSync(sharedPicture(name)));
    if (name.startsWith('odd-')) {
      const { message, unsure } = attempt(() => readPicture(pixels));
      console.log(`${name}: ${message ?? `unsure of ${unsure.join(' ') || 'nothing'}`}`);
      continue;
    }
    const use = SET_ASIDE.test(name) ? 'set aside' : SEEN_LATER.test(name) ? 'seen later' : 'seen';
    const group = `${name.startsWith('kpat') ? 'KPat' : 'apps'}, ${use}`;
    (groups[group] ??= []).push(measured(truthOf(name), pixels));
  }
  console.table(
    Object.fromEntries(
      Object.keys(groups)
        .sort()
        .map((group) => [group, row(groups[group])]),
    ),
  );
  console.log(`The weights are ${Math.round(statSync('src/vision/weights.bin').size / 1000)} kB.`);
}
