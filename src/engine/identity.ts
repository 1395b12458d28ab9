import type { VariantId } from '../rules/variant';
import { type Level, LEVELS } from './planner';
import { networkOf } from './shipped';

/** Names the engine, so that results of one are never resumed or merged with another's. */
export function engineId(variant: VariantId, level: Level): string {
  let hash = 0;
  for (const sign of networkOf(variant) + JSON.stringify(LEVELS[level]))
    hash = Math.imul(hash, 31) + sign.charCodeAt(0);
  return (hash >>> 0).toString(16);
}
