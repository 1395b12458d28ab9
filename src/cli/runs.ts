import { type Rate, rateOf } from '../api/simulate';
import { SpinneretError } from '../base/error';
import { rulesOf, VARIANT_IDS, type VariantId } from '../rules/variant';

interface Row {
  readonly deal: number;
  readonly won: boolean;
  readonly moves: number;
  readonly sets: number;
}

/** What `simulate` writes. Runs of one variant, level and engine can be merged. */
export interface Run extends Rate {
  readonly variant: VariantId;
  readonly level: string;
  readonly engine: string;
  readonly deals: readonly Row[];
}

const CSV_HEAD = 'variant,level,engine,deal,won,moves,sets';

export function runOf(
  { variant, level, engine }: Pick<Run, 'variant' | 'level' | 'engine'>,
  rows: readonly Row[],
): Run {
  const deals = [
    ...new Map(rows.map(({ deal, won, moves, sets }) => [deal, { deal, won, moves, sets }])).values(),
  ].sort((a, b) => a.deal - b.deal);
  return { variant, level, engine, ...rateOf(deals.filter(({ won }) => won).length, deals.length), deals };
}

export const runCsv = ({ variant, level, engine, deals }: Run): string =>
  [
    CSV_HEAD,
    ...deals.map(({ deal, won, moves, sets }) => [variant, level, engine, deal, Number(won), moves, sets].join()),
  ].join('\n');

export function runText({ variant, level, wins, games, winRate, interval }: Run): string {
  const [rate, low, high] = [winRate, ...interval].map((share) => `${(share * 100).toFixed(1)}%`);
  return `${rulesOf(variant).name}, ${level}: won ${wins} of ${games}, ${rate} (95% interval ${low} to ${high})`;
}

function parse(text: string): Partial<Run> {
  if (!text.startsWith(CSV_HEAD)) return JSON.parse(text) as Partial<Run>;
  const rows = text
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(','));
  const [variant, level, engine] = rows[0];
  const deals = rows.map((row) => ({
    deal: Number(row[3]),
    won: row[4] === '1',
    moves: Number(row[5]),
    sets: Number(row[6]),
  }));
  return rows.every((row) => row.slice(0, 3).join() === rows[0].slice(0, 3).join())
    ? { variant: variant as VariantId, level, engine, deals }
    : {};
}

export function readRun(text: string): Run {
  try {
    const { variant, level = '', engine = '', deals = [] } = parse(text);
    const sound = deals.every(
      ({ deal, won, moves, sets }) => typeof won === 'boolean' && [deal, moves, sets].every(Number.isSafeInteger),
    );
    const named = variant && VARIANT_IDS.includes(variant) && /^(quick|deep) [\da-f]+$/.test(`${level} ${engine}`);
    if (named && sound && deals.length > 0) return runOf({ variant, level, engine }, deals);
  } catch {
    // Whatever went wrong, the cause is the same, and is given below.
  }
  throw new SpinneretError('bad-run', 'This is not the JSON or CSV that simulate writes');
}
