import { twister } from '../../base/random';

/** Seeded choices, for drawing. */
export class Luck {
  private readonly random;

  constructor(seed: number) {
    this.random = twister(BigInt(seed));
  }

  whole = (bound: number): number => this.random(bound);
  between = (low: number, high: number): number => low + ((high - low) * this.random(2 ** 30)) / 2 ** 30;
  /** Within `reach` of 0, and more often near it. */
  near = (reach: number): number => (this.between(-reach, reach) + this.between(-reach, reach)) / 2;
  chance = (share: number): boolean => this.between(0, 1) < share;
  pick = <T>(items: readonly T[]): T => items[this.random(items.length)];

  /** Each of hue, saturation and lightness lies in its range. */
  colour(lightness = [10, 90], saturation = [0, 100], hue = [0, 360], alpha = 1): string {
    const [h, s, l] = [hue, saturation, lightness].map(([low, high]) => this.between(low, high));
    const reach = (s / 100) * Math.min(l / 100, 1 - l / 100);
    const channel = (turn: number): number => {
      const at = (turn + (h + 360) / 30) % 12;
      return Math.round(255 * (l / 100 - reach * Math.max(-1, Math.min(at - 3, 9 - at, 1))));
    };
    return `rgba(${channel(0)},${channel(8)},${channel(4)},${alpha.toFixed(2)})`;
  }
}
