// The figures that a lesson can quote, as `{{kind name}}`. Each is read from measured data, and never typed.
import { escapeHtml } from '../base/html';
import type { GameNode } from '../game/tree';
import fitted from '../rules/points.json';
import { type Lift, rulesOf, VARIANT_IDS, type VariantId } from '../rules/variant';
import { chartHtml, chartNamed, dealsText, findingsChart, intervalText, type Unit, valueText } from './charts';
import { findingOf, findingSentence, playersNote, testedPoint } from './findings';
import { type ByVariant, measurements } from './measurements';
import { rivalTables, scoreHtml, weightsHtml } from './point-tables';

/** The start of the lesson's board that has this Id. */
export type BoardFinder = (id: string) => GameNode | undefined;

/** Makes a figure from the words after its kind. Undefined if they name nothing that was measured. */
type Figure = (words: readonly string[], boardWith: BoardFinder) => string | undefined;

const variantNamed = (name: string): VariantId | undefined => VARIANT_IDS.find((id) => id === name);

function liftOf(name: string): Lift | undefined {
  const variant = variantNamed(name);
  return variant && rulesOf(variant).lift;
}

const estimateIn =
  (table: ByVariant, unit: Unit): Figure =>
  ([name]) => {
    const variant = variantNamed(name);
    const estimate = variant && table[variant];
    return estimate && `${valueText(estimate, unit)} (${intervalText(estimate, unit)}, on ${dealsText(estimate)})`;
  };

const verdict: Figure = ([name, variant]) => {
  const point = testedPoint(name);
  const finding = point && findingOf(point, variant);
  return finding && findingSentence(point.subject, finding);
};

const strength: Figure = ([name, game]) => {
  const variant = variantNamed(game);
  const wins = variant && measurements.advice.players.find((player) => player.name === name)?.wins[variant];
  return wins && `${Math.round(100 * wins.value)} games in 100`;
};

const agreement: Figure = ([name]) => {
  const lift = liftOf(name);
  const found = lift && fitted.agreement[lift];
  return found && `${Math.round(100 * found.share)}% of ${found.pairs.toLocaleString('en')} choices`;
};

const result: Figure = ([name, variant]) => {
  const point = testedPoint(name);
  const finding = point && findingOf(point, variant);
  if (!finding) return undefined;
  const paragraph = (text: string): string => `<p>${escapeHtml(text)}</p>`;
  const folded = chartHtml(findingsChart([finding])) + paragraph(point.method) + paragraph(playersNote(finding));
  const details = `<details><summary>The chart, and how we measured it</summary>${folded}</details>`;
  return `<div class="finding">${paragraph(findingSentence(point.subject, finding))}${details}</div>`;
};

const chart: Figure = ([name]) => {
  const found = chartNamed(name);
  return found && chartHtml(found);
};

const points: Figure = ([name]) => {
  const lift = liftOf(name);
  return lift && weightsHtml(lift);
};

const score: Figure = ([id], boardWith) => {
  const root = boardWith(id);
  const tables = root && rivalTables(root);
  return tables && scoreHtml(...tables);
};

/** The page fills this place, since the checklist follows the reader's game. */
const method: Figure = ([part]) => (part === 'checklist' ? '<div data-checklist></div>' : undefined);

/** Figures that are plain text, for a sentence. */
export const TEXT_FIGURES: ReadonlyMap<string, Figure> = new Map([
  ['win', estimateIn(measurements.ladder, 'share')],
  ['winnable', estimateIn(measurements.winnable, 'share')],
  ['margin', estimateIn(measurements.margins, 'difference')],
  ['verdict', verdict],
  ['strength', strength],
  ['agreement', agreement],
]);

/** Figures that are HTML, and stand as a paragraph of their own. */
export const BLOCK_FIGURES: ReadonlyMap<string, Figure> = new Map([
  ['result', result],
  ['chart', chart],
  ['points', points],
  ['score', score],
  ['method', method],
]);
