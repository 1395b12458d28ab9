// The query that names a numbered deal at our table, as in `#/play?variant=spider&deal=7&lift=any`.
import { applyTag, type Tag, tagValue } from '../game/tags';
import { type Game, numberedGame } from '../game/tree';
import { type Rules, rulesOf, type VariantId } from '../rules/variant';

/** At our table, one- and two-suit games are played with spades, and with spades and hearts. */
export function tableRules(variant: VariantId): Rules {
  const rules = rulesOf(variant);
  return rules.suits.length < 4 ? { ...rules, suits: (['S', 'H'] as const).slice(0, rules.suits.length) } : rules;
}

/** The rule tags that the query can hold, each under its name in lower case. */
const ruleTagsOf = ({ suits, lift, dealOverEmpty, collect }: Rules): Tag[] => [
  { name: 'Suits', value: suits.join('') },
  { name: 'Lift', value: lift },
  { name: 'DealOverEmpty', value: dealOverEmpty ? 'yes' : 'no' },
  { name: 'Collect', value: collect },
];

/** It holds only the rules that are not our table's. A game from a layout has no such query. */
export function dealQuery({ tags, root }: Game): Record<string, string> {
  const deal = tagValue(tags, 'Deal');
  if (!deal) return {};
  const { rules } = root.position;
  const usual = ruleTagsOf(tableRules(rules.variant));
  const unusual = ruleTagsOf(rules).filter(({ value }, at) => value !== usual[at].value);
  return {
    variant: rules.variant,
    deal,
    ...Object.fromEntries(unusual.map((tag) => [tag.name.toLowerCase(), tag.value])),
  };
}

export function dealAt(query: Readonly<Record<string, unknown>>, variant: VariantId): Game {
  let rules = tableRules(variant);
  for (const { name, value } of ruleTagsOf(rules))
    ({ rules } = applyTag(rules, { name, value: String(query[name.toLowerCase()] ?? value) }));
  return numberedGame(rules, String(query.deal));
}
