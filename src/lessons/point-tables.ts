// The point count as a lesson shows it. Every weight is read from the fitted data, so that a refit rewrites the lesson.
import { capitalised } from '../base/english';
import { type GameNode, lineAfter, movesOf } from '../game/tree';
import { COUNT_NAMES, countsOf } from '../rules/counts';
import { previewAll } from '../rules/play';
import { POINTS, pointsFor, pointsOf } from '../rules/points';
import type { Position } from '../rules/position';
import type { Lift } from '../rules/variant';
import { COUNT_WORDS } from '../wording/count-words';
import { rowHeading } from './charts';

const numberText = (points: number): string => String(Number(points.toFixed(1))).replace('-', '−');

interface PointRow {
  readonly label: string;
  readonly note?: string;
  readonly cells: readonly string[];
}

const rowHtml = ({ label, note, cells }: PointRow): string =>
  `<tr>${rowHeading(label, note)}${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;

function tableHtml(headings: readonly string[], rows: readonly PointRow[]): string {
  const head = headings.map((heading) => `<th scope="col">${heading}</th>`).join('');
  return `<table class="points"><thead><tr>${head}</tr></thead><tbody>${rows.map(rowHtml).join('')}</tbody></table>`;
}

/** What each count is worth under a lift rule, weightiest first, between two lines that both turn a card. */
export function weightsHtml(lift: Lift): string {
  const table = POINTS[lift];
  const counts = COUNT_NAMES.filter((name) => name !== 'turns');
  const weights = [
    ...counts.map((name) => ({ ...COUNT_WORDS[name], points: table[name] ?? 0 })),
    { label: 'Further gaps', meaning: 'each gap after the first', points: table['further-gaps'] ?? 0 },
  ];
  const rows = weights
    .filter(({ points }) => points !== 0)
    .sort((a, b) => b.points - a.points)
    .map(({ label, meaning, points }) => ({ label, note: capitalised(meaning), cells: [numberText(points)] }));
  return tableHtml(['Count', 'Points each'], rows);
}

/** The tables at the ends of a board's main line and its first variation, just before each shows a new card. */
export function rivalTables(root: GameNode): [better: Position, tempting: Position] | undefined {
  const [better, tempting] = root.children.map((first) => {
    const nodes = [first, ...lineAfter(first)];
    const length = nodes.findIndex(({ fresh }) => fresh) + 1 || nodes.length;
    return previewAll(root.position, movesOf(nodes.slice(0, length))).position;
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
    const cells = [String(theirs[name]), String(ours[name]), lead(points)];
    return points === 0 ? [] : [{ label: COUNT_WORDS[name].label, cells }];
  });
  const total = { label: 'The better line leads by', cells: ['', '', lead(pointsOf(better) - pointsOf(tempting))] };
  return tableHtml(['Count', 'Tempting', 'Better', 'Points'], [...rows, total]);
}
