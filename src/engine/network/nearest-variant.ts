import { type Rules, rulesOf, VARIANT_IDS, type VariantId } from '../../rules/variant';

/** The ways in which two games can differ. Each matters more than all those after it together. */
const DIFFERENCES: readonly ((a: Rules, b: Rules) => boolean)[] = [
  (a, b) => a.wraps !== b.wraps,
  (a, b) => a.packs !== b.packs,
  (a, b) => a.suits.length !== b.suits.length,
  (a, b) => a.suits.length > 1 && a.lift !== b.lift,
  (a, b) => a.dealOverEmpty !== b.dealOverEmpty,
  (a, b) => a.variant !== b.variant,
];

const distance = (a: Rules, b: Rules): number => DIFFERENCES.reduce((sum, differ) => sum * 2 + Number(differ(a, b)), 0);

/** Finds, among these variants, the one most like any rules: those changed by tags, or those of an untrained variant. */
export function nearestAmong(variants: readonly string[]): (rules: Rules) => VariantId {
  const known = VARIANT_IDS.filter((variant) => variants.includes(variant)).map(rulesOf);
  return (rules) => known.reduce((best, next) => (distance(rules, next) < distance(rules, best) ? next : best)).variant;
}
