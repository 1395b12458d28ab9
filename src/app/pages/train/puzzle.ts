// A puzzle is a question with an address, `#/train/ID`. Each file in `kinds/` opens the ids of one kind.
import type { Question } from '../../../practice/question';
import type { FirstTry } from '../../storage/training/progress-record';
import type { OwnTable } from '../../training/digest';

export interface Puzzle extends Question {
  /** Shown above the task, after the name of the game. */
  readonly label?: string;
  /** Only a puzzle that has one is rated. */
  readonly difficulty?: number;
  /** What it tests, for the measure of the player's sight. */
  readonly step?: FirstTry['step'];
  /** A sentence and links for after it is finished. */
  readonly about?: string;
  readonly links?: readonly { readonly text: string; readonly to: string }[];
  /** Its address opens only in this browser. */
  readonly isPrivate?: boolean;
}

/** Gives undefined for an id that is not of its kind. `own` are tables of the player's own games. */
export type PuzzleKind = (id: string, own: readonly OwnTable[]) => Promise<Puzzle | undefined> | Puzzle | undefined;

const KINDS = import.meta.glob<PuzzleKind>('./kinds/*.ts', { import: 'open', eager: true });

export async function openPuzzle(id: string, own: readonly OwnTable[]): Promise<Puzzle | undefined> {
  const found = await Promise.all(Object.values(KINDS).map((open) => open(id, own)));
  return found.find(Boolean);
}
