// Cuts the fonts down to the letters, weights and features that the app uses, which more than halves them.
import type { Plugin } from 'vite';
import { range } from '../base/numbers.ts';

/** Latin-1, for players' names and titles, and our own signs. Any other letter comes from the device's font. */
const LETTERS = `${String.fromCodePoint(...range(0x20, 0x5f), ...range(0xa0, 0x60))}–—‘’“”•…−←↑→↓`;
const FEATURES = ['ccmp', 'kern', 'liga', 'mark', 'tnum'];
/** These agree with `app/style/fonts.css`. */
const [WEIGHTS, ITALIC_WEIGHT] = [{ min: 400, max: 700 }, 400];

export const fontsPlugin = (): Plugin => ({
  name: 'spinneret:fonts',
  async generateBundle(_options, bundle) {
    // Only a build of the site needs it.
    const { default: subsetFont } = await import('subset-font');
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      const wght = file.fileName.includes('italic') ? ITALIC_WEIGHT : WEIGHTS;
      const options = { variationAxes: { wght }, keepFeatures: FEATURES };
      file.source = await subsetFont(Buffer.from(file.source), LETTERS, options);
    }
  },
});
