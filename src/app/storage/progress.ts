import { defineStore } from 'pinia';
import { stored } from './stored';
import { noProgress, PROGRESS_SCHEMA } from './training/progress-record';

/** The exercises that the player has solved, and their puzzles. */
export const useProgress = defineStore('progress', () => {
  const progress = stored('progress', noProgress, PROGRESS_SCHEMA);

  /** An exercise is named by its `exerciseKey`. */
  const isSolvedKey = (key: string): boolean => progress.value.solved.includes(key);

  function solve(key: string): void {
    if (!isSolvedKey(key)) progress.value.solved.push(key);
  }

  return { progress, isSolvedKey, solve };
});
