import { capitalised, counted } from '../base/english';
import { endOf, type Game, type GameNode, lineAfter } from '../game/tree';
import { tableKey } from '../rules/position';
import { endsTry, type Exercise, tableJudged } from './exercise';
import { lackOf } from './goal';
import { wayOn } from './way-on';
import { commentText } from './written-steps';

/** Asks the engine whether the line that ends at a node is as good as its own plan, and if not, why. */
export type AskEngine = (game: Game, node: GameNode) => Promise<{ sound: boolean; why: string }>;

export interface Outcome {
  readonly state: 'solved' | 'failed' | 'open';
  readonly message: string;
}

const sameTable = (a: GameNode, b: GameNode): boolean => tableKey(a.position) === tableKey(b.position);

/** Every node of every variation that branches from the line after this node. */
const variationsAfter = (node: GameNode): GameNode[] =>
  [node, ...lineAfter(node)]
    .flatMap(({ children }) => children.slice(1))
    .flatMap((first) => [first, ...lineAfter(first), ...variationsAfter(first)]);

/** The author's own words for this table, if a variation comments on it, by whatever order of moves it was reached. */
function answerTo({ game }: Exercise, node: GameNode): string | undefined {
  if ([game.root, ...lineAfter(game.root)].some((other) => sameTable(other, node))) return undefined;
  const answered = variationsAfter(game.root).find((other) => other.comments.length > 0 && sameTable(other, node));
  return answered?.comments.map(commentText).join(' ');
}

/** The solution's last comment. It speaks of the solution's own table, so a try that ends elsewhere gets none. */
function praiseFor({ game }: Exercise, node: GameNode): string {
  const end = endOf(game.root);
  return sameTable(end, node) ? end.comments.map(commentText).join(' ') : '';
}

/** How the reader's line, which ends at `node` and holds no undo, stands against the goal. */
export async function outcomeOf(exercise: Exercise, node: GameNode, askEngine: AskEngine): Promise<Outcome> {
  const { goal, game, mostMoves = Infinity } = exercise;
  const answer = answerTo(exercise, node);
  const lack = lackOf(goal, tableJudged(goal, node));
  const solved: Outcome = { state: 'solved', message: praiseFor(exercise, node) };
  const failed = (why: string): Outcome => ({ state: 'failed', message: answer ?? why });

  if (!goal.best && !lack) return solved;
  if (endsTry(goal, node)) {
    if (lack) return failed(`A new card has shown, and ${lack}.`);
    if (sameTable(node, endOf(game.root))) return solved;
    const { sound, why } = await askEngine(game, node);
    return sound ? solved : failed(why);
  }

  const why = lack ?? 'no new card has shown';
  if (node.ply >= mostMoves) return failed(`That was the last of ${counted(mostMoves, 'move')}, and ${why}.`);
  if (wayOn(exercise, node) === 'none') {
    const limit = exercise.mostMoves ? ` in the ${counted(mostMoves - node.ply, 'move')} left` : '';
    return failed(`${capitalised(why)}, and the goal cannot be reached from here${limit}.`);
  }
  return { state: 'open', message: answer ?? (node.fresh ? `Not yet: ${why}.` : '') };
}

/** How things stand when the reader plays on after solving: the exercise is solved for as long as its goal holds. */
export function outcomeAfterSolving({ goal }: Exercise, node: GameNode): Outcome {
  const lack = lackOf(goal, node.position);
  return lack ? { state: 'open', message: `You had it, but now ${lack}.` } : { state: 'solved', message: '' };
}
