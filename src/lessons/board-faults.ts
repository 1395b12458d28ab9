// What is wrong with a board that could be read. The board still shows, since most of it works.
import { quoted } from '../base/english';
import { SpinneretError } from '../base/error';
import { endOf } from '../game/tree';
import { refusalOf } from '../rules/legal';
import { moveText } from '../rules/move';
import { preview } from '../rules/play';
import type { Position } from '../rules/position';
import type { LessonBoard } from './board';
import { placeOfTag } from './board-tags';
import { exerciseFault } from './exercise-faults';
import { slipFor } from './slip';

const BOARD_TAGS = 'Title Source Id Arrows Light Switch At Log Walk Goal Task Moves Sight Hint Theme'.split(' ');

/** A fault, and the tag to point at. With no tag, it is a fault of the whole board. */
type BoardFault = { message: string; tag?: string };

function misspeltTags({ game }: LessonBoard): BoardFault[] {
  return game.tags.flatMap(({ name, value }) => {
    // Our own table writes `Hints` with a count.
    if (/^hint\d+$/i.test(name) || (/^hints$/i.test(name) && /^\d+$/.test(value))) return [];
    const meant = slipFor(name.replace(/\d+$/, ''), BOARD_TAGS);
    return meant ? [{ message: `The tag ${name} has no effect. Did you mean ${meant}?`, tag: name }] : [];
  });
}

/** An arrow must be a legal move: at the start, or after the arrows before it. */
function illegalArrows({ game, arrows, liftSwitch }: LessonBoard): BoardFault[] {
  const { position } = game.root;
  const start: Position = liftSwitch ? { ...position, rules: { ...position.rules, lift: 'any' } } : position;
  let later = start;
  return arrows.flatMap((arrow) => {
    const followsOn = !refusalOf(later, arrow);
    if (followsOn) later = preview(later, arrow).position;
    const refusal = followsOn ? undefined : refusalOf(start, arrow);
    const name = quoted(moveText(arrow).replace(/\/1$/, ''));
    return refusal ? [{ message: `The arrow ${name} is not a legal move. ${refusal.message}`, tag: 'Arrows' }] : [];
  });
}

function walkFault({ isWalk, steps, goal, game }: LessonBoard): string | undefined {
  if (!isWalk) return undefined;
  if (goal) return 'A board is a walk-through or an exercise, not both: take out Walk or Goal';
  if (steps.length === 0) return 'A walk-through needs a comment after each step, as in 4-7 {Free the Nine.}';
  return endOf(game.root).comments.length > 0 ? undefined : 'The last moves of this walk-through have no comment';
}

function tagsThatNeedGoal({ goal, mostMoves, hints }: LessonBoard): BoardFault[] {
  const tag = hints.length > 0 ? 'Hint' : mostMoves && 'Moves';
  return !goal && tag ? [{ message: `${tag} has no effect on a board with no Goal`, tag }] : [];
}

function unreadCommands({ steps }: LessonBoard): BoardFault[] {
  return steps.flatMap(({ text }) => {
    const command = /\[%(\w*)/.exec(text);
    const isLight = command && (command[1].toLowerCase() === 'light' || slipFor(command[1], ['light']));
    return isLight ? [{ message: `To light cards, write [%light 8S 7H] once in the comment ${quoted(text)}` }] : [];
  });
}

/** Places count from the first line of the log. A fault of the whole board has none. */
export function boardFaults(board: LessonBoard): SpinneretError[] {
  const slips = misspeltTags(board);
  const found = [
    ...slips,
    // A misspelt Goal is one fault, however many tags it leaves with nothing to do.
    ...(slips.length > 0 ? [] : tagsThatNeedGoal(board)),
    ...illegalArrows(board),
    ...unreadCommands(board),
    ...[walkFault(board), exerciseFault(board)].flatMap((message): BoardFault[] => (message ? [{ message }] : [])),
  ];
  return found.map(
    ({ message, tag }) => new SpinneretError('bad-board', message, tag ? placeOfTag(board.log, tag) : undefined),
  );
}
