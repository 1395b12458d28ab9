// A puzzle as a finder returns it, and as a file holds it.
import { writeLog } from '../../formats/write';
import { tagsFor } from '../../game/tags';
import { follow, type GameNode, gameFrom } from '../../game/tree';
import { type ThemeId, THEMES } from '../../lessons/puzzles/themes';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';

export interface Find {
  readonly theme: ThemeId;
  /** A `Goal` tag. */
  readonly goal: string;
  readonly line: readonly Move[];
  readonly difficulty: number;
  /** The length of a technique puzzle's solution. */
  readonly runMoves?: number;
  /** For a judgement puzzle: the answers that rollouts refuted, and what the rollouts showed. */
  readonly refuted?: readonly { readonly line: readonly Move[]; readonly comment: string }[];
  readonly rollouts?: string;
}

/** Each doubling of the search adds the same number of rating points. */
export const difficultyOf = (tables: number): number => 10 * Math.round(25 + 14 * Math.log2(Math.max(8, tables)));

const grow = (from: GameNode, line: readonly Move[]): GameNode => line.reduce((node, move) => follow(node, move), from);

export function puzzleLog(position: Position, find: Find, id: string, source: string): string {
  const values = {
    Id: id,
    Theme: THEMES[find.theme].name,
    Goal: find.goal,
    Difficulty: find.difficulty,
    RunMoves: find.runMoves,
    Source: source,
    Rollouts: find.rollouts,
  };
  const tags = Object.entries(values).flatMap(([name, value]) => (value ? { name, value: String(value) } : []));
  const game = gameFrom(position, [...tagsFor(position.rules), ...tags]);
  grow(game.root, find.line);
  for (const { line, comment } of find.refuted ?? []) grow(game.root, line).comments.push(comment);
  return writeLog(game);
}
