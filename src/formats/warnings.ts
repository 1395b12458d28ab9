// Text that is a sound log, but probably not the one that its writer meant.
import { counted, listed, quoted } from '../base/english';
import { attempt, SpinneretError } from '../base/error';
import { sum } from '../base/numbers';
import { applyTag } from '../game/tags';
import { UNKNOWN } from '../rules/card';
import { isSmall, type Position } from '../rules/position';
import { nearest } from '../rules/spelling';
import { deckSize, type Rules } from '../rules/variant';
import { likelySlip, looksLikeRealGame, missingCount } from './missing-cards';
import type { Places } from './places';
import type { GameOrFault, Reading } from './reading';
import { type Section, tagOf } from './sections';
import { sketchOf } from './sketch';
import type { PileToken, TagToken } from './tokens';

const OPTIONAL_RULE_TAGS = ['Lift', 'DealOverEmpty', 'Collect', 'Suits', 'Columns'];
const MOST_OF_A_KIND = 3;

/** The rule tag that this one looks like. A name alone is too weak a sign (`List`), so its value must suit too. */
function ruleTagMeant({ name, value }: TagToken, rules: Rules): string | undefined {
  if (OPTIONAL_RULE_TAGS.includes(name)) return undefined;
  const singular = (word: string): string => word.toLowerCase().replace(/s$/, '');
  return OPTIONAL_RULE_TAGS.find((meant) => {
    if (singular(name) === singular(meant)) return true;
    const isAlike =
      nearest(name, [meant], Math.max(2, meant.length / 4)) || singular(name).includes(singular(meant).slice(0, 7));
    return isAlike && !(attempt(() => applyTag(rules, { name: meant, value })) instanceof SpinneretError);
  });
}

function misspeltTags({ tags }: Section, rules: Rules): string[] {
  return tags.flatMap((tag) => {
    const meant = ruleTagMeant(tag, rules);
    return meant ? [`The tag ${quoted(tag.name)} has no effect. Did you mean "${meant}"?`] : [];
  });
}

/** Two numbers in a row are added up, but were probably ranks. */
function ranksAsCounts({ name, words }: PileToken): string[] {
  const isNumber = (index: number): boolean => /^\d+$/.test(words[index]?.text ?? '');
  const inARow = words.filter((_, index) => isNumber(index) && (isNumber(index - 1) || isNumber(index + 1)));
  if (inARow.length === 0) return [];
  const numbers = inARow.map(({ text }) => text);
  const where = name === 'stock' ? 'the stock' : `column ${name}`;
  const cards = counted(sum(numbers.map(Number)), 'face-down card');
  return [`In ${where}, ${quoted(numbers.join(' '))} was read as ${cards}. A rank needs its suit, as in "9S".`];
}

const hasJoinedMarks = ({ words }: PileToken): boolean =>
  words.some(
    ({ at, text }, index) => text === UNKNOWN && words[index + 1]?.at === at + 2 && words[index + 1].text === text,
  );

const JOINED_MARKS = '"??" is one card, so "????" is two: for four face-down cards, write "4".';

function missingCards(section: Section, position: Position): string {
  const { rules } = position;
  const missing = missingCount(position);
  const lack = `${counted(missing, 'card')} ${missing === 1 ? 'is' : 'are'} missing from the ${deckSize(rules)} of ${rules.name}`;
  const slip = section.piles.some(hasJoinedMarks) ? JOINED_MARKS : likelySlip(position);
  return `${lack}, so this is played as a small board, with no win chance. ${slip}`;
}

function swallowedMoves({ body }: Section, places: Places): string[] {
  const swallows = (text: string): boolean => /\d-\d|\bdeal\b/.test(text.slice(0, Math.max(0, text.indexOf('{'))));
  const suspect = body.find((token) => token.kind === 'comment' && swallows(token.text));
  if (!suspect) return [];
  const { line } = places.of(suspect.at);
  return [`The comment on line ${line} holds moves and then another "{". If it lacks its "}", those moves are lost.`];
}

function cutOff({ cutOffBy }: Section, places: Places): string[] {
  if (!cutOffBy) return [];
  const { line } = places.of(cutOffBy.at);
  return [`The tag ${quoted(cutOffBy.name)} on line ${line} starts another game, so what follows is not in this one.`];
}

const MOST_DOUBTS_NAMED = 12;

function doubtInWords(entry: string): string {
  const [, column, card] = /^(\d+)(?:\.(\d+))?$/.exec(entry) ?? [];
  if (column) return card ? `face-up card ${card} of column ${column}` : `how many cards column ${column} holds`;
  if (/^m\d+$/i.test(entry)) return `move ${entry.slice(1)}`;
  if (/^stock$/i.test(entry)) return 'the stock';
  return /^collected$/i.test(entry) ? 'the collected sets' : quoted(entry);
}

function unsureParts(section: Section): string[] {
  const tag = tagOf(section, 'Unsure');
  if (!tag) return [];
  const entries = tag.value.match(/[^\s,]+/g) ?? [];
  const named = entries.slice(0, MOST_DOUBTS_NAMED).map(doubtInWords);
  if (entries.length > named.length) named.push(`${entries.length - named.length} more`);
  return [`This game may have been misread. Check ${listed(named) || 'it'}, and then remove the Unsure tag.`];
}

/** Adds the warnings that a section deserves to what was read from it. */
export function withDoubts(outcome: GameOrFault, section: Section, places: Places): Reading {
  if (!outcome.game) return { ...outcome, warnings: [] };
  const { position } = outcome.game.root;
  // A Columns tag marks a board as small on purpose, even one that has every column.
  const isShort = isSmall(position) && !tagOf(section, 'Columns') && looksLikeRealGame(position);
  const warnings = [
    ...unsureParts(section),
    ...misspeltTags(section, position.rules).slice(0, MOST_OF_A_KIND),
    ...(isSmall(position) ? section.piles.flatMap(ranksAsCounts).slice(0, MOST_OF_A_KIND) : []),
    ...(isShort ? [missingCards(section, position)] : []),
    ...swallowedMoves(section, places),
    ...cutOff(section, places),
  ];
  return { ...outcome, warnings, sketch: isShort ? sketchOf(position) : undefined };
}
