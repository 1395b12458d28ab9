// The method as a lesson quotes it. Every weight and figure is read from the method's own data, so a change rewrites the lesson.
import { counted, signed } from '../base/english';
import { escapeHtml } from '../base/html';
import { type GameNode, lineAfter, movesOf } from '../game/tree';
import { changesBetween, countOf } from '../method/count';
import { MEASURED, type PartId, type Wins } from '../method/measured';
import { type Method, methodFor, RULES, SIGHTS, type Weights } from '../method/method';
import { type TermId, TERMS } from '../method/terms';
import { previewAll } from '../rules/play';
import type { Position } from '../rules/position';
import { rulesOf } from '../rules/variant';
import { rowHeading } from './charts';
import { checklistOf } from './checklist';

const inHundred = ({ wins, games }: Wins): number => Math.round((100 * wins) / games);

function tableHtml(
  headings: readonly string[],
  rows: readonly (readonly [heading: string, ...cells: string[]])[],
): string {
  const head = headings.map((heading) => `<th scope="col">${escapeHtml(heading)}</th>`).join('');
  const body = rows.map(
    ([heading, ...cells]) => `<tr>${heading}${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`,
  );
  return `<table class="points"><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

const termHeading = (id: TermId): string => rowHeading(TERMS[id].name, TERMS[id].sentence);

/** The points of a count, or of those of its terms that are named. Undefined if it lacks one of them. */
export function weightsHtml(weights: Weights, named: readonly string[]): string | undefined {
  const terms = (named.length > 0 ? named : Object.keys(weights)) as TermId[];
  if (!terms.every((id) => Object.hasOwn(weights, id))) return undefined;
  return tableHtml(
    ['Points for', 'Points'],
    terms.map((id) => [termHeading(id), String(weights[id])]),
  );
}

/** All that a game's method has otherwise than that of four suits. */
export function changesHtml(method: Method): string {
  const usual = methodFor(rulesOf('spider'));
  const points = (weight = 0): string => counted(weight, 'point');
  const terms = [...new Set([usual, method].flatMap((each) => checklistOf(each).terms.map(({ id }) => id)))];
  const weights = (['count', 'dealCount'] as const).flatMap((count) =>
    terms
      .filter((id) => method[count][id] !== usual[count][id])
      .map((id) => {
        const name = count === 'count' ? TERMS[id].name : `${TERMS[id].name}, in the deal’s count`;
        return `${name}: ${points(method[count][id])}, in place of ${usual[count][id] ?? 0}.`;
      }),
  );
  const dropped = usual.rules.filter((id) => !method.rules.includes(id));
  const added = method.rules.filter((id) => !usual.rules.includes(id));
  const changes = [
    ...weights,
    ...dropped.map((id) => `Leave out the rule “${RULES[id].name}”.`),
    ...added.map((id) => `One more rule: ${RULES[id].sentence}`),
  ];
  if (changes.length === 0) return '<p>The rules and the points stay the same as with four suits.</p>';
  return `<ul>${changes.map((change) => `<li>${escapeHtml(change)}</li>`).join('')}</ul>`;
}

export function winsText({ variant }: Method, sight: string): string | undefined {
  const known = SIGHTS.find((each) => String(each) === sight);
  const rung = known && MEASURED.ladder[variant]?.[known];
  return rung && `${counted(inHundred(rung), 'game')} in 100`;
}

/** It claims a gain only where the margin rules out none. */
export function worthText(part: string): string | undefined {
  const worth = Object.hasOwn(MEASURED.worth.spider, part) ? MEASURED.worth.spider[part as PartId] : undefined;
  if (!worth) return undefined;
  return worth.points > worth.margin
    ? `${counted(Math.round(worth.points), 'win')} in 100 games`
    : 'too few wins to measure';
}

export function ladderHtml({ variant }: Method): string | undefined {
  const rungs = MEASURED.ladder[variant];
  if (!rungs) return undefined;
  const most = Math.max(1, ...SIGHTS.map((sight) => inHundred(rungs[sight])));
  const rows = SIGHTS.map((sight) => {
    const wins = inHundred(rungs[sight]);
    const bar = `<span class="bar" style="width:${Math.round((100 * wins) / most)}%"></span>`;
    return `<tr>${rowHeading(counted(sight, 'run move'))}<td class="plot"><div>${bar}</div></td><td>${wins} in 100</td></tr>`;
  });
  const deals = counted(Math.min(...SIGHTS.map((sight) => rungs[sight].games)), 'game');
  const caption = `Games of ${rulesOf(variant).name} that the method wins, by how far it sees. A program played at least ${deals} for each bar, with no undo.`;
  return `<table class="chart"><caption>${caption}</caption><tbody>${rows.join('')}</tbody></table>`;
}

/** The tables at the ends of a board's main line and its first variation, just before each shows a new card. */
export function rivalTables(root: GameNode): [better: Position, other: Position] | undefined {
  const [better, other] = root.children.map((first) => {
    const nodes = [first, ...lineAfter(first)];
    const length = nodes.findIndex(({ fresh }) => fresh) + 1 || nodes.length;
    return previewAll(root.position, movesOf(nodes.slice(0, length))).position;
  });
  return other && [better, other];
}

/** The terms in which two tables differ, and what the differences come to. */
export function scoreHtml(better: Position, other: Position): string {
  const rows = changesBetween(other, better).map(
    ({ term, count, points }) => [rowHeading(TERMS[term].name), signed(count), signed(points)] as const,
  );
  const total = [rowHeading('In all'), '', signed(countOf(better) - countOf(other))] as const;
  return tableHtml(['The better line has', 'More', 'Points'], [...rows, total]);
}
