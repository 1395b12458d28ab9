import { SpinneretError } from '../base/error';
import { applyTag, type Tag, tagAsRead, withTag } from '../game/tags';
import { type Game, gameFrom } from '../game/tree';
import type { Card } from '../rules/card';
import { dealNumber, dealOf } from '../rules/deal';
import { nearest } from '../rules/spelling';
import { type Rules, rulesOf } from '../rules/variant';
import { readLayout, shownSuits } from './layout';
import type { Places } from './places';
import { type Section, tagOf } from './sections';

function missingTag(section: Section, places: Places, name: string, help: string): SpinneretError {
  const slip = section.tags.find((tag) => nearest(tag.name, [name], 2));
  if (slip) return places.error(slip.at, 'missing-tag', `Unknown tag ${slip.name}. Did you mean ${name}?`);
  return places.error(section.at, 'missing-tag', help);
}

/** The rules that a game's tags give, and the tags as writers spell them. */
function readTags(section: Section, places: Places): { rules: Rules; tags: Tag[] } {
  const variant = tagOf(section, 'Variant');
  if (!variant)
    throw missingTag(section, places, 'Variant', 'A log starts with its Variant tag, as in [Variant "spider"]');
  let rules = rulesOf('spider');
  let tags: Tag[] = section.tags.map(tagAsRead);
  for (const token of [variant, ...section.tags.filter((other) => other !== variant)]) {
    const applied = places.at(token.at, () => applyTag(rules, token));
    rules = applied.rules;
    if (applied.tag.value !== token.value) tags = withTag(tags, token.name, applied.tag.value);
  }
  return { rules, tags };
}

function dealtGame(rules: Rules, tags: Tag[], number: string): Game {
  if (rules.columns !== rules.hidden.length)
    throw new SpinneretError('bad-tag', 'A numbered deal uses every column: a Columns tag needs a layout');
  return gameFrom(dealOf(rules, number), withTag(tags, 'Deal', dealNumber(number)));
}

/** A game before its first move. The cards that its moves name help to tell which suits it is played with. */
export function readStart(section: Section, named: readonly Card[], places: Places): Game {
  const { rules, tags } = readTags(section, places);
  const { piles } = section;
  const deal = tagOf(section, 'Deal');
  if (deal && piles.length > 0)
    throw places.error(piles[0].at, 'two-starts', 'A log starts from a Deal tag or a layout, not both');
  if (deal) return places.at(deal.at, () => dealtGame(rules, tags, deal.value));
  if (piles.length === 0)
    throw missingTag(section, places, 'Deal', 'This log has no start: add a tag such as [Deal "1234"], or a layout');
  const suits = tagOf(section, 'Suits') ? rules.suits : shownSuits(rules, piles, named);
  return gameFrom(readLayout({ ...rules, suits }, piles, places), tags);
}
