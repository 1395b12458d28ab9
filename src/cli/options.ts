import { InvalidArgumentError, Option } from 'commander';
import { PLAY_LEVELS } from '../api/play-out';
import { attempt, SpinneretError } from '../base/error';
import { DEFAULT_SIGHT, SIGHTS } from '../method/method';
import { readVariant } from '../rules/spelling';
import type { VariantId } from '../rules/variant';

export const levelOption = (): Option =>
  new Option('--level <level>', 'how hard the engine works').choices(['quick', 'deep']).default('quick');
export const playLevelOption = (): Option =>
  new Option('--level <level>', 'how hard the engine works, or the method in its place')
    .choices(PLAY_LEVELS)
    .default('quick');
export const sightOption = (): Option =>
  new Option('--sight <n>', 'the most run moves in one step of the method')
    .argParser(numberBetween(1, SIGHTS.length))
    .default(DEFAULT_SIGHT);
export const jsonOption = (): Option => new Option('--json', 'print the line protocol’s reply');

export function variantOption(text: string): VariantId {
  const variant = attempt(() => readVariant(text));
  if (variant instanceof SpinneretError) throw new InvalidArgumentError(variant.message);
  return variant;
}

export const numberBetween =
  (least: number, most: number, whole = true) =>
  (text: string): number => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
