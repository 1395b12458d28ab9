import { type Rules, rulesOf, VARIANT_IDS, type VariantId } from '../rules/variant';

function distance(a: Rules, b: Rules): number {
  const lifting = a.suits.length > 1 && a.lift !== b.lift;
  const differences = [a.wraps !== b.wraps, a.packs !== b.packs, a.suits.length !== b.suits.length, lifting];
  return [...differences, a.dealOverEmpty !== b.dealOverEmpty, a.variant !== b.variant].reduce(
    (sum, differs) => sum * 2 + Number(differs),
    0,
  );
}

const PROFILES = VARIANT_IDS.map(rulesOf);

/** The trained variant nearest to these rules, which rule tags may have changed. */
export const profileOf = (rules: Rules): VariantId =>
  PROFILES.reduce((best, next) => (distance(rules, next) < distance(rules, best) ? next : best)).variant;
