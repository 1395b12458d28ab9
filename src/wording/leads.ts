// What a step gains, or what one line has more of than another, as words that follow "it" or "which".
import type { CountName, Lead } from '../analysis/differences';
import { counted, listed } from '../base/english';
import { TERMS } from '../method/terms';
import { SUIT_NAMES } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import { hasJoin } from '../rules/effect';
import { isEmpty, type Position } from '../rules/position';
import { isSuitJoin, splitWhere } from '../rules/run';
import { joinLabel, pieceLabel, piecesLabel } from './speech';

/** The table that the step or the line starts from, and the one that it leaves. */
export interface Change {
  readonly before: Position;
  readonly after: Position;
}

const MOST_NAMED = 2;
const LONG_RUN = 7;

const moreThanYours = (more: number, noun: string): string =>
  `${more === 1 ? `one more ${noun}` : `${more} more ${noun}s`} than your line`;

function joinsPhrase({ joins, more, fewer }: Lead, kind: string, { before }: Change): string {
  if (joins.length !== more - fewer || joins.length > MOST_NAMED)
    return `ends with ${moreThanYours(more - fewer, kind)}`;
  const pairs = listed(joins.map(joinLabel));
  return `${joins.every((join) => hasJoin(before, join)) ? 'keeps' : 'puts'} ${pairs} in ${kind === 'suit join' ? 'suit' : 'order'}`;
}

const someOf = <T>(items: readonly T[], { more, fewer }: Lead): T[] =>
  items.slice(0, Math.min(MOST_NAMED, more - fewer));

const PHRASES: Partial<Record<CountName, (lead: Lead, change: Change) => string | undefined>> = {
  sets: (_, { after }) => `collects the ${SUIT_NAMES[after.collected[after.collected.length - 1]]}`,
  turns: ({ columns }) => `turns a card in ${columnsLabel(columns)}`,
  gaps(lead, { before }) {
    const columns = someOf(lead.columns, lead);
    if (!columns.every((column) => isEmpty(before.columns[column]))) return `empties ${columnsLabel(columns)}`;
    return `keeps ${columnsLabel(columns)} empty`;
  },
  'suit-joins': (lead, change) => joinsPhrase(lead, 'suit join', change),
  'off-suit-joins': (lead, change) => joinsPhrase(lead, 'off-suit join', change),
  'sure-turns': ({ more, fewer, columns: [column] }) =>
    fewer > 0
      ? `leaves ${more} sure turns, against your ${fewer}`
      : `leaves a sure turn for later, in column ${column + 1}`,
  'ranks-showing': (lead) => `leaves ${listed(someOf(lead.cards, lead).map(pieceLabel))} free to build on`,
  homes: ({ more, fewer }) => `keeps more moves open (${counted(more, 'run')} with a home, against your ${fewer})`,
  'long-run-cards': ({ columns: [column] }) => `builds a long suit run in column ${column + 1}`,
  'one-block-columns'({ columns }, { after }) {
    const { up } = after.columns[columns.find((column) => after.columns[column].up.length > 1) ?? -1] ?? {};
    return up && `leaves ${piecesLabel(up)} able to move as one block`;
  },
};

export const leadPhrase = (lead: Lead, change: Change): string | undefined => PHRASES[lead.name]?.(lead, change);

const OUTCOMES: Partial<Record<CountName, (lead: Lead, change: Change) => string>> = {
  sets: (_, { after }) => `a set of ${SUIT_NAMES[after.collected[after.collected.length - 1]]}`,
  turns: ({ columns }) => `a turn in ${columnsLabel(columns)}`,
  gaps(lead) {
    const columns = someOf(lead.columns, lead);
    return `${columns.length > 1 ? 'extra gaps' : 'an extra gap'}, in ${columnsLabel(columns)}`;
  },
  'sure-turns': ({ more, fewer, columns: [column] }) =>
    more === 1
      ? `a sure turn for later, in column ${column + 1}`
      : `${counted(more, 'sure turn')} for later, against your ${fewer}`,
  'suit-joins': ({ more, fewer }) => moreThanYours(more - fewer, 'suit join'),
};

export const isWeighty = ({ name }: Lead): boolean => name in OUTCOMES;

/** What a line of several steps leads to. Undefined for a gain too slight to be worth the words. */
export const outcomePhrase = (lead: Lead, change: Change): string | undefined => OUTCOMES[lead.name]?.(lead, change);

/** The suit run that a line's extra joins build, which says more than their number if it is long. */
export function longRunPhrase({ joins }: Lead, { after }: Change): string | undefined {
  const runs = after.columns.flatMap(({ up }) => splitWhere(after.rules, up, isSuitJoin));
  const built = runs.filter((run) => joins.some(({ child }) => run.slice(1).some(({ id }) => id === child.id)));
  const longest = built.sort((a, b) => b.length - a.length).at(0) ?? [];
  return longest.length >= LONG_RUN ? `${piecesLabel(longest)} all in suit` : undefined;
}

const PRICES: Partial<Record<CountName, string>> = {
  sets: 'set',
  gaps: 'gap',
  'suit-joins': 'suit join',
  'sure-turns': 'sure turn',
};

/** What the player's line has more of, if a player would miss it. */
export function pricePhrase({ name, more, fewer }: Lead): string | undefined {
  const noun = PRICES[name];
  return noun && (more - fewer === 1 ? `a ${noun}` : counted(more - fewer, noun));
}

/** Its name in a table of counts. */
export function countLabel(name: CountName): string {
  if (name === 'turns') return 'Cards turned';
  return name === 'sets' ? 'Sets collected' : TERMS[name].name;
}
