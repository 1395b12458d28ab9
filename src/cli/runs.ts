// What `simulate` writes: one result for each deal, as JSON or as CSV.
import type { Played } from '../api/engine-game';
import { type Rate, rateOf } from '../api/play-out';
import { refuse } from '../base/error';
import { rulesOf, type VariantId } from '../rules/variant';

/** Runs of one kind can be merged. */
export interface RunKind {
  readonly variant: VariantId;
  readonly level: string;
  /** Only at the level `method`. */
  readonly sight?: number;
  readonly engine: string;
}

export interface Run extends RunKind, Rate {
  readonly deals: readonly Played[];
}

/** One deal's result, with its line if it was read from a CSV. */
export type Row = RunKind & Played & { readonly line?: number };

export const CSV_COLUMNS = ['variant', 'level', 'engine', 'deal', 'won', 'moves', 'sets'] as const;

const levelText = ({ level, sight }: RunKind): string => (sight ? `${level}, sight ${sight}` : level);

export const kindText = (kind: RunKind): string => `${kind.variant} at ${levelText(kind)} by engine ${kind.engine}`;

const resultText = ({ won, moves, sets }: Played): string => `${won ? 'won' : 'lost'} (moves ${moves}, sets ${sets})`;

/** A deal that is given twice counts once. Rows of different kinds, or that disagree, are refused. */
export function runOf(rows: readonly Row[]): Run {
  const byDeal = new Map<number, Played>();
  for (const row of rows) {
    const { deal, won, moves, sets, line = 1 } = row;
    const clash = (message: string): never => refuse('bad-run', message, { line, column: 1 });
    if (kindText(row) !== kindText(rows[0])) clash(`This is ${kindText(row)}, but the first is ${kindText(rows[0])}`);
    const earlier = resultText(byDeal.get(deal) ?? row);
    if (earlier !== resultText(row))
      clash(`Two results for deal ${deal} disagree: it is ${resultText(row)} here, but ${earlier} before`);
    byDeal.set(deal, { deal, won, moves, sets });
  }
  const [{ variant, level, sight, engine }] = rows;
  const deals = [...byDeal.values()].sort((a, b) => a.deal - b.deal);
  const rate = rateOf(deals.filter(({ won }) => won).length, deals.length);
  return { variant, level, ...(sight && { sight }), engine, ...rate, deals };
}

export function csvLines({ variant, level, sight, engine, deals }: Run): string[] {
  const [heading, last] = sight ? [',sight', `,${sight}`] : ['', ''];
  return [
    CSV_COLUMNS.join() + heading,
    ...deals.map(
      ({ deal, won, moves, sets }) => [variant, level, engine, deal, Number(won), moves, sets].join() + last,
    ),
  ];
}

export function runText(run: Run): string {
  const { variant, wins, games, winRate, interval } = run;
  const [rate, low, high] = [winRate, ...interval].map((share) => `${(share * 100).toFixed(1)}%`);
  return `${rulesOf(variant).name}, ${levelText(run)}: won ${wins} of ${games}, ${rate} (95% interval ${low} to ${high})`;
}
