import type { Suit } from '../rules/card';
import { SpinneretError } from '../base/error';
import { type Lift, type Rules, rulesOf } from '../rules/variant';
import { counted, listed, quoted } from '../base/english';
import { readSuits, readVariant } from '../rules/spelling';

export interface Tag {
  readonly name: string;
  readonly value: string;
  /** It was read from a backup of a player's library. The library may use it, but it is never written again. */
  readonly isPrivate?: true;
}

/** A tag as a game holds it, once it is read. */
export const tagAsRead = ({ name, value }: Tag): Tag =>
  /^library/i.test(name) ? { name, value, isPrivate: true } : { name, value };

const RULE_TAGS = ['Variant', 'Suits', 'Columns', 'Lift', 'DealOverEmpty', 'Collect'];
const KNOWN_TAGS = [...RULE_TAGS, 'Deal', 'Title', 'Unsure'];

const keyOf = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
export const tagName = (name: string): string => KNOWN_TAGS.find((known) => keyOf(known) === keyOf(name)) ?? name;

export const tagValue = (tags: readonly Tag[], name: string): string | undefined =>
  tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase())?.value;

/** Sets a tag in its old place or at the end, or removes it. */
export function withTag(tags: readonly Tag[], name: string, value: string | undefined): Tag[] {
  const found = tags.findIndex((tag) => tag.name.toLowerCase() === name.toLowerCase());
  return tags.toSpliced(found < 0 ? tags.length : found, 1, ...(value === undefined ? [] : [{ name, value }]));
}

function choice<T extends string>({ name, value }: Tag, choices: readonly T[], also: Record<string, T> = {}): T {
  const word = value.trim().toLowerCase();
  const chosen = Object.hasOwn(also, word) ? also[word] : choices.find((option) => option === word);
  if (chosen) return chosen;
  throw new SpinneretError('bad-tag', `${name} is ${listed(choices.map(quoted), 'or')}, not ${quoted(value)}`);
}

function suitsOf(rules: Rules, value: string): readonly Suit[] {
  const suits = readSuits(value);
  const count = rules.suits.length;
  if (suits?.length === count && new Set(suits).size === count) return count === 4 ? rules.suits : suits;
  const example = 'SHCD'.slice(0, count);
  throw new SpinneretError(
    'bad-tag',
    `${rules.name} takes ${counted(count, 'suit')}, such as "${example}", not ${quoted(value)}`,
  );
}

function columnsOf(rules: Rules, value: string): number {
  const count = /^\s*\d+\s*$/.test(value) ? Number(value) : 0;
  if (count >= 1 && count <= rules.columns) return count;
  throw new SpinneretError('bad-tag', `Columns is a number from 1 to ${rules.columns}, not ${quoted(value)}`);
}

/** Applies one tag to the rules, and gives the tag as writers spell it. `Variant` must come first. */
export function applyTag(rules: Rules, tag: Tag): { rules: Rules; tag: Tag } {
  const changed = (change: Partial<Rules>, value: string) => ({
    rules: { ...rules, ...change },
    tag: { name: tag.name, value },
  });
  switch (tag.name) {
    case 'Variant': {
      const variant = readVariant(tag.value);
      return changed(rulesOf(variant), variant);
    }
    case 'Lift': {
      const lift = choice<Lift>(tag, ['suit', 'colour', 'any'], { color: 'colour' });
      return changed({ lift }, lift);
    }
    case 'DealOverEmpty': {
      const answer = choice(tag, ['yes', 'no'], { true: 'yes', false: 'no' });
      return changed({ dealOverEmpty: answer === 'yes' }, answer);
    }
    case 'Collect': {
      const collect = choice(tag, ['auto', 'manual'], { automatic: 'auto' });
      return changed({ collect }, collect);
    }
    case 'Suits': {
      const suits = suitsOf(rules, tag.value);
      return changed({ suits }, suits.join(''));
    }
    case 'Columns': {
      const columns = columnsOf(rules, tag.value);
      return changed({ columns }, String(columns));
    }
    default:
      return { rules, tag };
  }
}

/** The tags that give these rules. */
export function tagsFor(rules: Rules): Tag[] {
  const values = (of: Rules): string[] => [
    of.variant,
    of.suits.join(''),
    String(of.columns),
    of.lift,
    of.dealOverEmpty ? 'yes' : 'no',
    of.collect,
  ];
  const usual = values(rulesOf(rules.variant));
  return values(rules).flatMap((value, at) =>
    at === 0 || value !== usual[at] ? [{ name: RULE_TAGS[at], value }] : [],
  );
}
