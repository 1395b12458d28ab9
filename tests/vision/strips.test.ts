import { describe, expect, it } from 'vitest';
import { CARDS, likeliest, normalised } from '../../src/vision/cards';
import { inkOf, withInks } from '../../src/vision/inks';
import { headOf, withTwins } from '../../src/vision/twins';

const WIDTH = 50;
const [BLACK, GREEN] = [[0, 0, 0], [0, 130, 0]]; // prettier-ignore

/** Strips side by side, each with one upright bar of ink on white, and the network's chances for it. */
function weighed(weigh, strips) {
  const width = WIDTH * strips.length;
  const data = new Uint8Array(4 * width * WIDTH).map((_, at) => {
    const x = (at >> 2) % width;
    const { ink = BLACK, bar = 4, light = 1 } = strips[Math.floor(x / WIDTH)];
    return light * (x % WIDTH >= bar && x % WIDTH < bar + 4 ? (ink[at % 4] ?? 255) : 255);
  });
  const boxes = strips.map(({ height = WIDTH }, at) => ({ x: at * WIDTH, y: 0, width: WIDTH, height }));
  const looks = strips.map(({ seems }) => normalised(CARDS.map((card) => seems[card] ?? 1e-6)));
  const measure = weigh === withInks ? inkOf : headOf;
  const last = weigh(
    looks,
    boxes.map((box) => measure({ data, width, height: WIDTH }, box)),
  ).at(-1);
  return [CARDS[likeliest(last)], Math.max(...last)];
}

describe('the inks of a picture', () => {
  const plain = ['2', '3', '4'].flatMap((rank) => [
    { ink: GREEN, seems: { [`${rank}S`]: 1 } },
    { ink: BLACK, seems: { [`${rank}C`]: 1 } },
  ]);

  it.each([
    ['9S', GREEN, 1],
    ['9S', GREEN, 0.6],
    ['9C', BLACK, 1],
  ])('tell the suit of a strip that shows none: %s in %j, lit by %d', (truth, ink, light) => {
    const [card, chance] = weighed(withInks, [...plain, { ink, light, height: 12, seems: { '9C': 0.6, '9S': 0.4 } }]);
    expect([card, chance > 0.9]).toEqual([truth, true]);
  });

  it('tell nothing between two suits in one ink', () => {
    const black = plain.map((strip) => ({ ...strip, ink: BLACK }));
    const [, chance] = weighed(withInks, [...black, { height: 12, seems: { '9C': 0.6, '9S': 0.4 } }]);
    expect(chance).toBeCloseTo(0.6, 1);
  });
});

describe('a strip that seems to be a card that shows elsewhere', () => {
  const [two, seems] = [{ seems: { '2D': 1 } }, { '2D': 0.85, QD: 0.15 }];

  it('is another card if the two differ', () => expect(weighed(withTwins, [two, { bar: 20, seems }])[0]).toBe('QD'));

  it('is no surer if they are alike, and no less sure for being dimmed or lower', () =>
    expect(weighed(withTwins, [two, { light: 0.5, height: 12, seems }])).toEqual(['2D', expect.closeTo(0.85)]));
});
