import sourceDigest from 'virtual:engine-digest';
import { rulesOf, type VariantId } from '../rules/variant';
import { networkFileOf, trainedVariantOf } from './network/shipped';
import type { Level } from './plan/levels';

/**
 * Names the engine that plays a variant at a level, so that the results of one are never resumed or merged with
 * another's. The build works out both digests: that of the engine's source, and that of the network's file.
 */
export function engineId(variant: VariantId, level: Level): string {
  const network = networkFileOf(trainedVariantOf(rulesOf(variant)));
  return `${sourceDigest}-${network.digest}-${level}`;
}
