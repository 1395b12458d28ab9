// The point count as a lesson shows it. Every weight is read from the fitted data, so that a refit rewrites the lesson.
import { capitalised } from '../base/english';
import { escapeHtml } from '../base/html';
import { type GameNode, lineAfter } from '../game/tree';
import { COUNT_NAMES, countsOf } from '../rules/counts';
import type { Move } from '../rules/move';
import { previewAll } from '../rules/play';
import { POINTS, pointsFor, pointsOf } from '../rules/points';
import type { Position } from '../rules/position';
import type { Lift } from '../rules/variant';
import { COUNT_WORDS } from '../wording/counts';

const numberText = (points: number): string => String(Number(points.toFixed(1))).replace('-', '−');

function tableHtml(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const head = headings.map((heading) => `<th scope="col">${escapeHtml(heading)}</th>`).join('');
  const body = rows.map(([label, ...values]) => {
    const cells = values.map((value) => `<td>${escapeHtml(value)}</td>`).join('');
    return `<tr><th scope="row">${escapeHtml(label)}</th>${cells}</tr>`;
  });
  return `<table class="points"><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

/** What each count is worth under a lift rule, weightiest first. */
export function weightsHtml(lift: Lift): string {
  const table = POINTS[lift];
  const weights = [
    ...COUNT_NAMES.map((name) => ({ meaning: COUNT_WORDS[name].meaning, points: table[name] ?? 0 })),
    { meaning: 'each further empty column', points: table['further-gaps'] ?? 0 },
  ];
  const rows = weights
    .filter(({ points }) => points !== 0)
    .sort((a, b) => b.points - a.points)
    .map(({ meaning, points }) => [capitalised(meaning), numberText(points)]);
  return tableHtml(['Count', 'Points'], rows);
}

/** The tables at the ends of a board's main line and its first variation, just before each shows a new card. */
export function rivalTables(root: GameNode): [better: Position, tempting: Position] | undefined {
  const [better, tempting] = root.children.map((first) => {
    const nodes = [first, ...lineAfter(first)];
    const length = nodes.findIndex(({ fresh }) => fresh) + 1 || nodes.length;
    const moves = nodes.slice(0, length).map(({ action }) => action as Move);
    return previewAll(root.position, moves).position;
  });
  return tempting && [better, tempting];
}

/** The counts in which two tables differ, and what the differences come to. */
export function scoreHtml(better: Position, tempting: Position): string {
  const table = POINTS[better.rules.lift];
  const [ours, theirs] = [countsOf(better), countsOf(tempting)];
  const lead = (points: number): string => (points > 0 ? `+${numberText(points)}` : numberText(points));
  const rows = COUNT_NAMES.flatMap((name) => {
    const points = pointsFor(table, name, ours[name]) - pointsFor(table, name, theirs[name]);
    return points === 0 ? [] : [[COUNT_WORDS[name].label, String(theirs[name]), String(ours[name]), lead(points)]];
  });
  const total = ['The better line leads by', '', '', lead(pointsOf(better) - pointsOf(tempting))];
  return tableHtml(['Count', 'Tempting', 'Better', 'Points'], [...rows, total]);
}
