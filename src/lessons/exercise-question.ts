// An exercise as a question: its main line is the solution, and the comments in its variations answer wrong tries.
import { capitalised } from '../base/english';
import { endOf, gameFrom, type GameNode, lineAfter, movesOf, withRevealed } from '../game/tree';
import { tableToJudge, taskOf } from '../practice/goal';
import type { Question } from '../practice/question';
import type { LineStep } from '../practice/steps';
import { tableKey } from '../rules/position';
import { type Exercise, wrongTriesOf } from './exercise';
import { exerciseKey } from './exercise-key';
import { commentText } from './written-steps';

function instructionFor({ task, goal, mostMoves }: Exercise): string {
  const order = task?.trim().replace(/\.$/, '') || capitalised(taskOf(goal));
  const limit = mostMoves ? `, in ${mostMoves === 1 ? 'one move' : `at most ${mostMoves} moves`}` : '';
  return order.endsWith('?') ? order : `${order}${limit}.`;
}

/** The solution's steps, as far as comments cut it. Its last comment is praise, which makes a poor hint. */
function writtenStepsOf({ game, steps }: Exercise): LineStep[] {
  // A solution holds no undo.
  const written = steps.filter(({ moves }) => moves.length > 0) as LineStep[];
  return endOf(game.root).comments.length > 0 ? written.slice(0, -1) : written;
}

/** The one of these nodes that has the same table, by whatever order of moves it was reached. */
const sameTableIn = (nodes: readonly GameNode[], { position }: GameNode): GameNode | undefined =>
  nodes.find((other) => tableKey(other.position) === tableKey(position));

const textAt = (node: GameNode | undefined): string | undefined => node?.comments.map(commentText).join(' ');

export function questionOf(exercise: Exercise): Question {
  const { goal, game, mostMoves, sight, hints } = exercise;
  const mainLine = [game.root, ...lineAfter(game.root)];
  const answered = wrongTriesOf(exercise);
  const judgedKey = (node: GameNode): string => tableKey(tableToJudge(goal, node));
  return {
    // A lesson may set one table under several rules.
    id: `${game.root.position.rules.name} ${exerciseKey(exercise)}`,
    from: gameFrom(withRevealed(game.root)).root,
    task: instructionFor(exercise),
    goal,
    solution: movesOf(mainLine.slice(1)),
    writtenSteps: writtenStepsOf(exercise),
    mostMoves,
    sight,
    tips: hints,
    // The count is hard to keep by eye at first.
    tellsProgress: goal.count !== undefined,
    remarkOn: (node) => (sameTableIn(mainLine, node) ? undefined : textAt(sameTableIn(answered, node))),
    // The last comment speaks of the solution's own table, so a try that ends elsewhere gets none.
    praiseFor: (node) => (judgedKey(node) === judgedKey(endOf(game.root)) ? textAt(endOf(game.root)) : undefined),
  };
}
