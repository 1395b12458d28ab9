import type { Adviser } from '../engine/adviser';
import type { GameNode } from '../game/tree';
import type { Move } from '../rules/move';
import { previewAll } from '../rules/play';
import { blind, knownTableOf } from '../rules/view';
import { forecastOf } from './judge';

/**
 * What a marked line gives up from this table, by the same reckoning as the last move of a second go at it. From the
 * middle of a stretch the engine may see less than it did in the game, so the game's own figure would not compare.
 */
export function lossOf(adviser: Adviser, start: GameNode, marked: readonly Move[]): number {
  const last = marked.at(-1);
  if (!last) return 0;
  const before = previewAll(blind(start.position), marked.slice(0, -1)).position;
  const worth = forecastOf(adviser, { before, move: last, plan: adviser.planFrom(knownTableOf(before)) });
  return Math.max(0, (adviser.planFrom(knownTableOf(start.position)).chance ?? 0) - (worth.chance ?? 0));
}
