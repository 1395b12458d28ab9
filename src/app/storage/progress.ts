import { defineStore } from 'pinia';
import type { LessonBoard } from '../../lessons/board';
import { tagValue } from '../../game/tags';
import { tableKey } from '../../rules/position';
import { stored } from './stored';
import { type Boxes, reviewed } from '../pages/train/spaced-queue';

/** An exercise is known by its table and its goal, so progress survives edits to the lesson around it. */
const keyOf = ({ game }: LessonBoard): string => `${tableKey(game.root.position)} ${tagValue(game.tags, 'Goal')}`;

export const useProgress = defineStore('progress', () => {
  const progress = stored('progress', () => ({ solved: [] as string[], drill: {} as Boxes }));

  const isSolved = (board: LessonBoard): boolean => progress.value.solved.includes(keyOf(board));

  function solve(board: LessonBoard): void {
    if (!isSolved(board)) progress.value.solved.push(keyOf(board));
  }

  function review(id: string, right: boolean): void {
    progress.value.drill[id] = reviewed(progress.value.drill[id], right, Date.now());
  }

  return { progress, isSolved, solve, review };
});
