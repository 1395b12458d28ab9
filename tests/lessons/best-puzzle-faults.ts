import { judgeAnswer } from '../../src/api/answer';
import { appendAll, endOf, gameFrom } from '../../src/game/tree';
import { readExercise } from '../../src/lessons/exercise';
import { questionOf } from '../../src/lessons/exercise-question';
import { isPlainTurn } from '../../src/lessons/puzzles/puzzle-file';
import { methodLine } from '../../src/method/plan';
import { ruleOn } from '../../src/practice/ruling';
import { movesToNewCard } from '../../src/rules/line';
import { moveText } from '../../src/rules/move';

export function endOfTry({ from }, moves) {
  const { root } = gameFrom(from.position);
  appendAll(root, moves);
  return endOf(root);
}

/** The tries that must fail: each plain turn, the bare deal, and the method's line at the sight below. */
export function wrongTries({ from: { position }, sight }) {
  const shorter = sight > 1 ? [methodLine(position, sight - 1).moves] : [];
  return [...movesToNewCard(position).map((move) => [move]), ...shorter].filter((moves) => moves.length > 0);
}

/** What is untrue of a puzzle with no announced goal, under the ruling that a player gets. */
export async function faultsOfBest({ entry, log }) {
  const question = questionOf(readExercise(log));
  const { why } = judgeAnswer(endOfTry(question, question.solution), 0, { sight: question.sight });
  const passing = [];
  const tries = wrongTries(question);
  for (const moves of tries) {
    const { state } = await ruleOn(question, endOfTry(question, moves), judgeAnswer);
    if (state !== 'failed') passing.push(`${moves.map(moveText).join(' ')} passes`);
  }
  const ofTries = !isPlainTurn(entry) ? passing : passing.length === tries.length ? ['every answer passes'] : [];
  return [...(why ? [`the solution is marked: ${why.text}`] : []), ...ofTries];
}
