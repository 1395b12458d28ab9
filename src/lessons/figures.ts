// The figures that a lesson can quote, as `{{kind name}}`. Each is read from measured data, and never typed.
import { counted } from '../base/english';
import { escapeHtml } from '../base/html';
import type { GameNode } from '../game/tree';
import { type Method, methodFor, RULES } from '../method/method';
import { rulesOf, VARIANT_IDS, type VariantId } from '../rules/variant';
import { chartHtml, chartNamed, dealsText, findingsChart, intervalText, type Unit, valueText } from './charts';
import { findingOf, findingSentence, playersNote, testedPoint } from './findings';
import { type ByVariant, measurements } from './measurements';
import { changesHtml, ladderHtml, rivalTables, scoreHtml, weightsHtml, winsText, worthText } from './method-figures';

/** The start of the lesson's board that has this Id. */
export type BoardFinder = (id: string) => GameNode | undefined;

/** Makes a figure from the words after its kind. Undefined if they name nothing that was measured. */
type Figure = (words: readonly string[], boardWith: BoardFinder) => string | undefined;

const variantNamed = (name: string): VariantId | undefined => VARIANT_IDS.find((id) => id === name);

function methodNamed(name = 'spider'): Method | undefined {
  const variant = variantNamed(name);
  return variant && methodFor(rulesOf(variant));
}

/** A figure of the method of the game that its first word names. */
const ofMethod =
  (make: (method: Method, words: readonly string[]) => string | undefined): Figure =>
  ([game, ...words]) => {
    const method = methodNamed(game);
    return method && make(method, words);
  };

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

const weight: Figure = ([term = '', game]) => {
  const weights = methodNamed(game)?.[term.startsWith('deal:') ? 'dealCount' : 'count'] ?? {};
  const found = Object.entries(weights).find(([id]) => id === term.replace('deal:', ''));
  return found && counted(found[1], 'point');
};

const rule: Figure = ([name]) => Object.entries(RULES).find(([id]) => id === name)?.[1].sentence;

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

const points = ofMethod(({ count, dealCount }, terms) =>
  terms[0] === 'deal' ? weightsHtml(dealCount, terms.slice(1)) : weightsHtml(count, terms),
);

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
  ['weight', weight],
  ['rule', rule],
  ['wins', ofMethod((method, [sight]) => winsText(method, sight))],
  ['worth', ([part]) => worthText(part)],
]);

/** Figures that are HTML, and stand as a paragraph of their own. */
export const BLOCK_FIGURES: ReadonlyMap<string, Figure> = new Map([
  ['result', result],
  ['chart', chart],
  ['points', points],
  ['score', score],
  ['ladder', ofMethod(ladderHtml)],
  ['changes', ofMethod(changesHtml)],
  ['method', method],
]);
