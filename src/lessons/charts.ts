import { capitalised } from '../base/english';
import { escapeHtml } from '../base/html';
import { LIFTS, rulesOf, VARIANT_IDS, type VariantId } from '../rules/variant';
import { testedPoint } from './findings';
import { type ByVariant, type Estimate, type AdviceFinding, measurements } from './measurements';

/** A share of games, or a difference between two shares. */
export type Unit = 'share' | 'difference';

interface ChartRow {
  readonly label: string;
  readonly note?: string;
  readonly estimate: Estimate;
}

export interface Chart {
  readonly caption: string;
  readonly unit: Unit;
  readonly rows: readonly ChartRow[];
}

const inHundred = (share: number): string => (100 * share).toFixed(1);
const signed = (share: number): string => `${share < 0 ? '−' : '+'}${inHundred(Math.abs(share))}`;

export const valueText = ({ value }: Estimate, unit: Unit): string =>
  unit === 'share' ? `${inHundred(value)}%` : `${signed(value)} points`;

export const intervalText = ({ low, high }: Estimate, unit: Unit): string =>
  [low, high].map(unit === 'share' ? inHundred : signed).join(' to ');

export const dealsText = ({ games }: Estimate): string => `${games.toLocaleString('en')} deals`;

function sharesChart(caption: string, shares: ByVariant, variants: readonly VariantId[] = VARIANT_IDS): Chart {
  const rows = variants.flatMap((variant) => {
    const estimate = shares[variant];
    return estimate ? [{ label: rulesOf(variant).name, estimate }] : [];
  });
  return { caption, unit: 'share', rows };
}

export function findingsChart(findings: readonly AdviceFinding[]): Chart {
  const rows = findings.flatMap(({ variant, players, together }) =>
    [...players, { name: 'average', ...together }].map(({ name, against, keeping, gain }) => ({
      label: findings.length > 1 ? `${rulesOf(variant).name}, ${name}` : capitalised(name),
      note: `from ${inHundred(against)}% to ${inHundred(keeping)}%`,
      estimate: gain,
    })),
  );
  return { caption: 'Extra games won in a hundred, on the same deals', unit: 'difference', rows };
}

/** The chart of a point of advice, or `lifts`, `ladder` or `winnable`. */
export function chartNamed(name: string): Chart | undefined {
  const { ladder, winnable } = measurements;
  const fairWins = 'Games that the engine wins with no undo and no peeking';
  const lifts = LIFTS.map(({ variant }) => variant);
  if (name === 'lifts') return sharesChart(`${fairWins}, on the same deals`, ladder, lifts);
  if (name === 'ladder') return sharesChart(fairWins, ladder);
  if (name === 'winnable') return sharesChart('Deals that the solver proves winnable with every card known', winnable);
  const point = testedPoint(name);
  return point && findingsChart(point.findings);
}

export const rowHeading = (label: string, note?: string): string =>
  `<th scope="row">${escapeHtml(label)}${note ? `<small>${escapeHtml(note)}</small>` : ''}</th>`;

/** A table whose middle column draws each value as a bar, with its interval over it. */
export function chartHtml({ caption, unit, rows }: Chart): string {
  const lowest = Math.min(0, ...rows.map(({ estimate }) => estimate.low));
  const highest = unit === 'share' ? 1 : Math.max(0.01, ...rows.map(({ estimate }) => estimate.high));
  const percentOfPlot = (size: number): string => `${inHundred(size / (highest - lowest))}%`;
  const mark = (name: string, from: number, to: number): string => {
    const place = `left:${percentOfPlot(Math.min(from, to) - lowest)};width:${percentOfPlot(Math.abs(to - from))}`;
    return `<span class="${name}" style="${place}"></span>`;
  };
  const rowHtml = ({ label, note, estimate }: ChartRow): string => {
    const plot = mark('zero', 0, 0) + mark('bar', 0, estimate.value) + mark('interval', estimate.low, estimate.high);
    const detail = `<span>${intervalText(estimate, unit)},</span> <span>${dealsText(estimate)}</span>`;
    const value = `${valueText(estimate, unit)}<small>${detail}</small>`;
    return `<tr>${rowHeading(label, note)}<td class="plot"><div>${plot}</div></td><td>${value}</td></tr>`;
  };
  const body = rows.map(rowHtml).join('');
  return `<table class="chart"><caption>${caption}, with 95% intervals</caption><tbody>${body}</tbody></table>`;
}
