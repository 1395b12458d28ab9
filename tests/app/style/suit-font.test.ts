// The bundled typefaces have no suit signs, so sentences take theirs from a font of four glyphs, made here from the
// deck's own shapes. After changing a shape, write the font again with `WRITE_FONT=1 npx vitest run suit-font`.
import { readFileSync, writeFileSync } from 'node:fs';
import svg2ttf from 'svg2ttf';
import svgpath from 'svgpath';
import { expect, it } from 'vitest';
import { SUIT_SHAPES } from '../../../src/app/board/deck/shapes';
import { SUIT_SYMBOLS, SUITS } from '../../../src/rules/card';

function fontOf(shapes) {
  // A font's y axis points up. The signs stand as tall as the digits beside them.
  const outline = (suit) => svgpath(shapes[suit]).scale(37, -37).translate(40, 725).abs().round(0).toString();
  const glyphs = SUITS.map((suit) => `<glyph unicode="${SUIT_SYMBOLS[suit]}" horiz-adv-x="800" d="${outline(suit)}"/>`);
  const face = '<font-face font-family="Spinneret Suits" units-per-em="1000" ascent="800" descent="-200"/>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg"><font id="suits" horiz-adv-x="800">${face}${glyphs.join('')}</font></svg>`;
  return Buffer.from(svg2ttf(svg, { ts: 0, description: 'Suit signs', url: ' ' }).buffer);
}

it('the font of suit signs matches the deck', () => {
  const file = 'src/app/style/suits.ttf';
  if (process.env.WRITE_FONT) writeFileSync(file, fontOf(SUIT_SHAPES));
  expect(readFileSync(file)).toEqual(fontOf(SUIT_SHAPES));
});
