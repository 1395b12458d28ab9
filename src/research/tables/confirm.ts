// Has the engine confirm the lessons: on every full table, the main line must earn no mark, and each line that a
// choice warns against must earn one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judgeAnswer } from '../../api/answer';
import { percent } from '../../base/english';
import { endOf, type GameNode, lineAfter, lineTo, movesOf } from '../../game/tree';
import type { LessonBoard } from '../../lessons/board';
import { readLesson } from '../../lessons/lesson';
import { isSmall } from '../../rules/position';
import type { Level } from '../../engine/plan/levels';
import { verdictOn } from './line-verdicts';

export interface Confirmation {
  /** The file and line of the board. */
  readonly place: string;
  readonly passed: boolean;
  readonly text: string;
}

/** The lines that an exercise of judgement, or a walk-through, offers as wrong. */
function warnedLines({ game, goal }: LessonBoard): GameNode[] {
  const branches = [game.root, ...lineAfter(game.root)].flatMap(({ children }) => children.slice(1));
  return !goal || goal.best ? branches.map(endOf) : [];
}

function confirmBoard(place: string, board: LessonBoard, level: Level): Confirmation[] {
  const { root } = board.game;
  const { goal, sight } = board;
  const judged = (end: GameNode, shouldBeMarked: boolean): Confirmation => {
    const actions = lineTo(end).flatMap(({ action }) => action ?? []);
    // An exercise holds a try against its solution too, which a review does not know.
    const answer = shouldBeMarked && goal && judgeAnswer(end, 0, { sight, solution: movesOf(lineAfter(root)) });
    const { loss, marked } = answer
      ? { loss: answer.loss, marked: !answer.sound }
      : verdictOn(root.position, actions, level, sight);
    const text = `${shouldBeMarked ? 'the wrong line' : 'the lesson’s line'} gives up ${percent(loss)}`;
    return { place, passed: marked === shouldBeMarked, text: `${text}, and is ${marked ? 'marked' : 'not marked'}` };
  };
  return [judged(endOf(root), false), ...warnedLines(board).map((end) => judged(end, true))];
}

export const lessonFiles = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

export function confirmLesson(file: string, level: Level): Confirmation[] {
  const { boards } = readLesson(file, readFileSync(file, 'utf8'));
  return boards
    .filter(({ board: { game } }) => !isSmall(game.root.position) && game.root.children.length > 0)
    .flatMap(({ board, line }) => confirmBoard(`${file}:${line}`, board, level));
}
