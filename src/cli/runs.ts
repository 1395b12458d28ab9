// What `simulate` writes: one result for each deal, as JSON or as CSV.
import { type Rate, rateOf } from '../api/play-out';
import { rulesOf, type VariantId } from '../rules/variant';

export interface DealResult {
  readonly deal: number;
  readonly won: boolean;
  readonly moves: number;
  readonly sets: number;
}

/** Runs of one kind can be merged. */
export interface RunKind {
  readonly variant: VariantId;
  readonly level: string;
  readonly engine: string;
}

export interface Run extends RunKind, Rate {
  readonly deals: readonly DealResult[];
}

export const CSV_COLUMNS = ['variant', 'level', 'engine', 'deal', 'won', 'moves', 'sets'];

export const kindText = ({ variant, level, engine }: RunKind): string => `${variant} at ${level} by engine ${engine}`;

/** A deal that is given twice counts once. */
export function runOf({ variant, level, engine }: RunKind, results: readonly DealResult[]): Run {
  const byDeal = new Map(results.map(({ deal, won, moves, sets }) => [deal, { deal, won, moves, sets }]));
  const deals = [...byDeal.values()].sort((a, b) => a.deal - b.deal);
  return { variant, level, engine, ...rateOf(deals.filter(({ won }) => won).length, deals.length), deals };
}

export function runCsv({ variant, level, engine, deals }: Run): string {
  const rows = deals.map(({ deal, won, moves, sets }) => [variant, level, engine, deal, Number(won), moves, sets]);
  return [CSV_COLUMNS, ...rows].map((row) => row.join()).join('\n');
}

export function runText({ variant, level, wins, games, winRate, interval }: Run): string {
  const [rate, low, high] = [winRate, ...interval].map((share) => `${(share * 100).toFixed(1)}%`);
  return `${rulesOf(variant).name}, ${level}: won ${wins} of ${games}, ${rate} (95% interval ${low} to ${high})`;
}
