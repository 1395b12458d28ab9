import { defineStore } from 'pinia';
import type { LessonBoard } from '../../lessons/board';
import { exerciseKey } from '../../lessons/exercise-key';
import { stored } from './stored';
import { noProgress, PROGRESS_SCHEMA } from './training/progress-record';

/** The exercises that the player has solved, and their puzzles. */
export const useProgress = defineStore('progress', () => {
  const progress = stored('progress', noProgress, PROGRESS_SCHEMA);

  const isSolvedKey = (key: string): boolean => progress.value.solved.includes(key);
  const isSolved = (board: LessonBoard): boolean => isSolvedKey(exerciseKey(board));

  function solve(board: LessonBoard): void {
    if (!isSolved(board)) progress.value.solved.push(exerciseKey(board));
  }

  return { progress, isSolvedKey, isSolved, solve };
});
