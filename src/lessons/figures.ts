import { LIFTS, rulesOf, type VariantId } from '../rules/variant';
import { listed } from '../base/english';
import data from './measurements.json';

export interface Estimate {
  readonly value: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
  readonly games: number;
}

export interface AdviceResult {
  readonly point: string;
  readonly variant: VariantId;
  readonly player: 'club' | 'engine';
  /** The win rate when keeping to the advice. */
  readonly base: number;
  /** How much higher that is than when going against it, on the same deals. */
  readonly gain: Estimate;
}

/** What `npm run research -- study` writes. */
export interface Measurements {
  readonly command: string;
  readonly ladder: Partial<Record<VariantId, Estimate>>;
  /** Each easier lift rule's lead over Spider on the same deals. */
  readonly margins: Partial<Record<VariantId, Estimate>>;
  readonly winnable: Partial<Record<VariantId, Estimate>>;
  readonly advice: readonly AdviceResult[];
}

export interface Chart {
  readonly caption: string;
  readonly unit: 'share' | 'difference';
  readonly rows: readonly { readonly label: string; readonly note?: string; readonly estimate: Estimate }[];
}

export const measurements = data as Measurements;

const fixed = (share: number): string => (100 * share).toFixed(1);
const signed = (share: number): string => `${share < 0 ? '−' : '+'}${fixed(Math.abs(share))}`;
const count = (games: number): string => games.toLocaleString('en');

export const valueText = ({ value }: Estimate, unit: Chart['unit']): string =>
  unit === 'share' ? `${fixed(value)}%` : `${signed(value)} points`;
export const intervalText = ({ low, high }: Estimate, unit: Chart['unit']): string =>
  [low, high].map(unit === 'share' ? fixed : signed).join(' to ');

const whoOf = ({ player, variant }: AdviceResult): string =>
  `the ${player === 'club' ? 'club player' : 'engine'} at ${rulesOf(variant).name}`;

/** What the measurements say of a piece of advice, in words that follow from the intervals alone. */
function verdictOn(results: readonly AdviceResult[]): string {
  const helps = results.filter(({ gain }) => gain.low > 0);
  const hurts = results.filter(({ gain }) => gain.high < 0);
  const unclear = results.length - helps.length - hurts.length;
  if (helps.length === results.length) return 'The advice helped in every test.';
  if (unclear === results.length) return 'No test could tell the advice from making no difference.';
  const helped = helps.length > 0 ? `clearly helped in only ${helps.length} of` : 'helped in none of';
  return [
    `The advice ${helped} the ${results.length} tests${unclear > 0 ? `, and made no clear difference in ${unclear}` : ''}.`,
    ...(hurts.length > 0 ? [`It cost games for ${listed(hurts.map(whoOf))}.`] : []),
  ].join(' ');
}

const resultsFor = (point: string): AdviceResult[] => measurements.advice.filter((result) => result.point === point);

/** A figure for the prose, such as `win spider`. Undefined if the data has none by that name. */
export function figureText(name: string): string | undefined {
  const [kind, key] = name.split(/\s+/);
  if (kind === 'verdict') return resultsFor(key).length > 0 ? verdictOn(resultsFor(key)) : undefined;
  const table =
    kind === 'win'
      ? measurements.ladder
      : kind === 'winnable'
        ? measurements.winnable
        : kind === 'margin'
          ? measurements.margins
          : {};
  const estimate = Object.hasOwn(table, key) ? table[key as VariantId] : undefined;
  const unit = kind === 'margin' ? 'difference' : 'share';
  return (
    estimate && `${valueText(estimate, unit)} (${intervalText(estimate, unit)}, on ${count(estimate.games)} deals)`
  );
}

export function chartOf(name: string): Chart | undefined {
  const tables: Record<string, [Measurements['ladder'], string]> = {
    lifts: [
      Object.fromEntries(
        LIFTS.flatMap(({ variant }) => (measurements.ladder[variant] ? [[variant, measurements.ladder[variant]]] : [])),
      ),
      'Games that the engine wins with no undo and no peeking, on the same deals',
    ],
    ladder: [measurements.ladder, 'Games that the engine wins with no undo and no peeking'],
    winnable: [measurements.winnable, 'Deals that the solver proves winnable with every card known'],
  };
  if (Object.hasOwn(tables, name)) {
    const [table, caption] = tables[name];
    const rows = Object.entries(table).map(([variant, estimate]) => ({
      label: rulesOf(variant as VariantId).name,
      estimate,
    }));
    return { caption, unit: 'share', rows };
  }
  const results = resultsFor(name);
  if (results.length === 0) return undefined;
  const rows = results.map((result) => ({
    label: rulesOf(result.variant).name,
    note: `${result.player === 'club' ? 'club player' : 'engine'}, wins ${fixed(result.base)}%`,
    estimate: result.gain,
  }));
  return {
    caption: 'Extra games won in a hundred by keeping to this advice, on the same deals',
    unit: 'difference',
    rows,
  };
}
