// A game stretch by stretch, for whoever writes its commentary: the table, the steps played and the engine's view.
import type { JudgedMove } from '../../analysis/types';
import { analyseGame } from '../../api/replies';
import { percent } from '../../base/english';
import { writeLayout } from '../../formats/layout';
import { type Stretch, stretchesOf } from '../../game/stretch';
import { type Game, lineAfter, movesOf } from '../../game/tree';
import type { Position } from '../../rules/position';
import { toSetup } from '../../rules/setup';
import { blind } from '../../rules/view';
import { stepsOf } from '../../wording/steps';

/** A table on one line, as the player sees it. */
const tableLine = (position: Position): string => writeLayout(toSetup(blind(position))).join('; ');

function criticism({ verdict, loss, why, notes }: JudgedMove, ply: number): string[] {
  const better = why?.steps.map(({ text }) => text).join('; ');
  return [
    ...(why ? [`  ! ${ply} ${verdict}, ${percent(loss)}: ${why.text} Better: ${better}`] : []),
    ...notes.filter(({ kind }) => kind !== 'good-find').map(({ kind, text }) => `  ! ${ply} ${kind}: ${text}`),
  ];
}

function stretchLines({ start, nodes }: Stretch, judged: readonly JudgedMove[]): string[] {
  const lines = [`${tableLine(start.position)} ${percent(judged[start.ply - 1]?.winChance ?? 0)}`];
  let ply = start.ply + 1;
  for (const step of stepsOf(blind(start.position), movesOf(nodes))) {
    lines.push(`  ${ply} ${step.text}`);
    ply += step.moves.length;
  }
  return [...lines, ...nodes.flatMap((node) => criticism(judged[node.ply - 1], node.ply))];
}

export function accountOf(game: Game): string {
  const { moves } = analyseGame(game, 'quick');
  return stretchesOf(game.root, lineAfter(game.root))
    .flatMap((stretch) => stretchLines(stretch, moves))
    .join('\n');
}
