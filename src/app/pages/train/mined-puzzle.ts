// Judges tries at a mined puzzle, and says why a wrong one is wrong.
import { capitalised } from '../../../base/english';
import { tagValue } from '../../../game/tags';
import { endOf, type GameNode, lineTo } from '../../../game/tree';
import { type Exercise, readExercise } from '../../../lessons/exercise';
import { lackOf, taskOf } from '../../../lessons/goal';
import { type AskEngine, type Outcome, outcomeOf } from '../../../lessons/outcome';
import type { PuzzleEntry } from '../../../lessons/puzzles/puzzle-file';
import { THEMES } from '../../../lessons/puzzles/themes';
import { wayOn } from '../../../lessons/way-on';
import { isWon, tableKey } from '../../../rules/position';
import { moveLabel } from '../../../wording/speech';
import { movesTo, OPEN, type Puzzle } from './puzzle';

/** Each look for a way on is a search, so only a try's last few tables get one. */
const MOVES_LOOKED_BACK = 4;

function knownWay(exercise: Exercise, node: GameNode): ReturnType<Puzzle['wayOn']> {
  const way = wayOn(exercise, node);
  return typeof way === 'string' ? undefined : way;
}

/** The last move of a failed try before which the goal is known to have been in reach. */
function turningPoint(exercise: Exercise, end: GameNode): GameNode {
  const line = lineTo(end);
  const onSolution = new Set(lineTo(endOf(exercise.game.root)).map(({ position }) => tableKey(position)));
  const wasInReach = ({ parent = end, ply }: GameNode): boolean => {
    if (onSolution.has(tableKey(parent.position))) return true;
    return end.ply - ply < MOVES_LOOKED_BACK && knownWay(exercise, parent) !== undefined;
  };
  return line.findLast(wasInReach) ?? line[0];
}

async function judgeTechnique(exercise: Exercise, node: GameNode, askEngine: AskEngine): Promise<Outcome> {
  const outcome = await outcomeOf(exercise, node, askEngine);
  if (outcome.state === 'solved') return outcome;
  // Suit joins are hard to count by eye, so the player is told how far they have got.
  const lack = lackOf(exercise.goal, node.position);
  if (outcome.state === 'open') return { ...outcome, message: lack ? `So far, ${lack}.` : '' };
  const { parent, action } = turningPoint(exercise, node);
  if (!parent || !action) return outcome;
  const played = action.kind === 'deal' ? 'dealt' : `played ${moveLabel(parent.position, action)}`;
  return { ...outcome, message: `${outcome.message} It could still be done before you ${played}.` };
}

const leavesUnder = (node: GameNode): GameNode[] =>
  node.children.length === 0 ? [node] : node.children.flatMap(leavesUnder);

/**
 * Rollouts have refuted the puzzle's variations, and every single move to a new card. Those fail whatever the engine
 * thinks. Any other plan passes if the engine finds it as good as its own.
 */
async function judgePlan({ game }: Exercise, node: GameNode, askEngine: AskEngine): Promise<Outcome> {
  if (!node.fresh && !isWon(node.position)) return OPEN;
  const known = leavesUnder(game.root).find(({ position }) => tableKey(position) === tableKey(node.position));
  if (known === endOf(game.root)) return { state: 'solved', message: '' };
  const isRefuted = known !== undefined || node.ply === 1;
  const { sound, why } = await askEngine(game, node);
  if (sound && !isRefuted) return { state: 'solved', message: 'The engine rates your plan as highly as the solution.' };
  const reason = sound ? 'There is more to be had before the next card shows.' : why;
  return { state: 'failed', message: [reason, ...(known?.comments ?? [])].join(' ') };
}

function puzzleTask({ goal, game }: Exercise): string {
  if (goal.best) return 'Find the best plan, up to the next new card.';
  // A try ends at its first new card, so the order matters here.
  if (tagValue(game.tags, 'Goal') === 'turn, empty, sure') return 'Empty a column, then turn a card and keep the gap.';
  return `${capitalised(taskOf(goal))}.`;
}

export function minedPuzzle(entry: PuzzleEntry, log: string, askEngine: AskEngine): Puzzle {
  const exercise = readExercise(log);
  const { goal, game } = exercise;
  const judge = goal.best ? judgePlan : judgeTechnique;
  return {
    id: entry.id,
    origin: { kind: 'mined', entry, source: tagValue(game.tags, 'Source'), rollouts: tagValue(game.tags, 'Rollouts') },
    start: game.root.position,
    task: puzzleTask(exercise),
    tip: THEMES[entry.theme].tip,
    solution: movesTo(endOf(game.root)),
    judge: (node) => judge(exercise, node, askEngine),
    wayOn: (node) => knownWay(exercise, node),
  };
}
