import { defineStore } from 'pinia';
import type { LessonBoard } from '../../lessons/board';
import { tagValue } from '../../game/tags';
import { tableKey } from '../../rules/position';
import { stored } from './stored';
import { noProgress } from './training/record';

const exerciseKey = ({ game }: LessonBoard): string => `${tableKey(game.root.position)} ${tagValue(game.tags, 'Goal')}`;

/** The exercises that the player has solved, and their puzzles. */
export const useProgress = defineStore('progress', () => {
  const progress = stored('progress', noProgress);

  const isSolvedKey = (key: string): boolean => progress.value.solved.includes(key);
  const isSolved = (board: LessonBoard): boolean => isSolvedKey(exerciseKey(board));

  function solve(board: LessonBoard): void {
    if (!isSolved(board)) progress.value.solved.push(exerciseKey(board));
  }

  return { progress, isSolvedKey, isSolved, solve };
});
