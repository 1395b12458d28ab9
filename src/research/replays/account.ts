// A game stretch by stretch, for whoever writes its commentary: the table, the steps played with what each does to the
// count, the method's own line, and the marks.
import type { JudgedMove } from '../../analysis/types';
import { analyseGame } from '../../api/replies';
import { percent } from '../../base/english';
import { type Stretch, stretchesOf } from '../../game/stretch';
import { type Game, lineAfter, movesOf } from '../../game/tree';
import { changesBetween, countOf } from '../../method/count';
import { methodLine } from '../../method/plan';
import { endKey } from '../../rules/line';
import { previewAll } from '../../rules/play';
import type { Position } from '../../rules/position';
import { blind } from '../../rules/view';
import { pieceLabel } from '../../wording/speech';
import { howPhrase, stepsOf } from '../../wording/steps';

/** A table on one line, as the player sees it: each column's number, its hidden cards in brackets, and the rest. */
const tableLine = ({ columns }: Position): string =>
  columns.map(({ down, up }, at) => `${at + 1}(${down.length})${up.map(pieceLabel).join('')}`).join(' ');

function criticism({ verdict, avoidable, why, notes }: JudgedMove, ply: number): string[] {
  const better = why?.steps.map(({ text }) => text).join('; ');
  const told = notes.filter(({ kind, inWhy }) => kind !== 'good-find' && !inWhy);
  return [
    ...(why ? [`  ! ${ply} ${verdict}, ${percent(avoidable)}: ${why.text} Better: ${better}`] : []),
    ...told.map(({ text }) => `  ! ${ply} ${text}`),
  ];
}

function countChange(before: Position, after: Position): string {
  const terms = changesBetween(before, after).filter(({ term }) => ['gaps', 'sure-turns', 'suit-joins'].includes(term));
  return [`count ${countOf(after) - countOf(before)}`, ...terms.map(({ term, count }) => `${term} ${count}`)].join(
    ', ',
  );
}

function stretchLines({ start, nodes }: Stretch, judged: readonly JudgedMove[]): string[] {
  const [table, moves] = [blind(start.position), movesOf(nodes)];
  const lines = [`${tableLine(table)} ${percent(judged[start.ply - 1]?.winChance ?? 0)}`];
  let [ply, before] = [start.ply + 1, table];
  for (const step of stepsOf(table, moves)) {
    const after = previewAll(before, step.moves).position;
    lines.push(`  ${ply} ${step.text} [${countChange(before, after)}]`);
    [ply, before] = [ply + step.moves.length, after];
  }
  const method = methodLine(table);
  const first = method.steps.at(0);
  if (endKey(method) === endKey({ start: table, moves })) lines.push('  The method agrees.');
  else if (first) lines.push(`  The method starts: ${first.kind}, ${howPhrase(first.runMoves)}`);
  return [...lines, ...nodes.flatMap((node) => criticism(judged[node.ply - 1], node.ply))];
}

export function accountOf(game: Game): string {
  const { moves } = analyseGame(game, 'quick');
  return stretchesOf(game.root, lineAfter(game.root))
    .flatMap((stretch) => stretchLines(stretch, moves))
    .join('\n');
}
