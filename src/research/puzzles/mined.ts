// A puzzle as a finder returns it, and as a file holds it.
import { writeLog } from '../../formats/write';
import { tagsFor } from '../../game/tags';
import { appendAll, gameFrom } from '../../game/tree';
import { type ThemeId, THEMES } from '../../lessons/puzzles/themes';
import type { Sight } from '../../method/method';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';

export interface Find {
  readonly theme: ThemeId;
  /** A `Goal` tag. */
  readonly goal: string;
  readonly line: readonly Move[];
  readonly difficulty: number;
  /** The length of the solution. */
  readonly runMoves: number;
  /** What a `best` puzzle needs, and is judged at. */
  readonly sight?: Sight;
}

/** Each doubling of the search adds the same number of rating points. */
export const difficultyOf = (tables: number): number => 10 * Math.round(25 + 14 * Math.log2(Math.max(8, tables)));

export function puzzleLog(position: Position, find: Find, id: string, source: string): string {
  const values = {
    Id: id,
    Theme: THEMES[find.theme].name,
    Goal: find.goal,
    Sight: find.sight,
    Difficulty: find.difficulty,
    RunMoves: find.runMoves,
    Source: source,
  };
  const tags = Object.entries(values).flatMap(([name, value]) => (value ? { name, value: String(value) } : []));
  const game = gameFrom(position, [...tagsFor(position.rules), ...tags]);
  appendAll(game.root, find.line);
  return writeLog(game);
}
