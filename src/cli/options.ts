import { InvalidArgumentError, Option } from 'commander';

export const levelOption = (): Option =>
  new Option('--level <level>', 'how hard the engine works').choices(['quick', 'deep']).default('quick');
export const jsonOption = (): Option => new Option('--json', 'print the line protocol’s reply');

export const numberBetween =
  (least: number, most: number, whole = true) =>
  (text: string): number => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
