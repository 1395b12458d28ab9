// Plays a mark's own line, as a player who takes the advice would, and lists where the judge then disagrees with itself.
import { judgeAnswer } from '../../src/api/answer';
import { analyserOf } from '../../src/api/replies';
import { readLog } from '../../src/formats/read';
import { readLine } from '../../src/formats/read-line';
import { writeLogTo } from '../../src/formats/write';
import { endOf, lineAfter } from '../../src/game/tree';

export function disagreements(game, why) {
  const from = [game.root, ...lineAfter(game.root)][why.from];
  const line = why.steps.flatMap(({ moves }) => moves);
  const mended = readLog(`${writeLogTo(game, from)} ${line.join(' ')}`);
  const analyser = analyserOf(mended, 'quick', why.sight);
  const { moves, outlooks } = analyser.judge(analyser.stretches.findLastIndex(({ nodes }) => nodes.length > 0));
  const own = moves.slice(-line.length);
  const chance = outlooks[moves.length - 1].chance - moves.at(-1).loss;
  const retry = judgeAnswer(endOf(mended.root), why.from, {
    sight: why.sight,
    solution: readLine(from.position, line),
  });
  return Object.entries({
    'it is marked': own.some(({ reason }) => reason),
    'it holds a trap': own.some(({ notes }) => notes.some(({ kind }) => kind === 'mixed-run-trap')),
    'it fails Retry': !retry.sound,
    'it ends on another win chance': Math.abs(chance - why.winChance) > 0.01,
  }).flatMap(([fault, holds]) => (holds ? [`move ${why.from + 1}: ${fault}`] : []));
}
