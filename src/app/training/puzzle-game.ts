import { pathGameOf } from '../../lessons/path';
import { isTaughtIn, PUZZLE_VARIANTS, type ThemeId } from '../../lessons/puzzles/themes';
import type { VariantId } from '../../rules/variant';

/** The variant whose puzzles a player of this one gets: that of their course, unless the theme is not taught in it. */
export function puzzleGameFor(variant: VariantId, theme?: ThemeId): VariantId {
  const own = pathGameOf(variant);
  return (theme && [own, ...PUZZLE_VARIANTS].find((each) => isTaughtIn(theme, each))) ?? own;
}
