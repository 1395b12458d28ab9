import type { Suit } from './card';

/** Which runs lift as one: those of one suit, of one colour, or of any suits. */
export type Lift = 'suit' | 'colour' | 'any';

export interface Rules {
  readonly variant: VariantId;
  readonly name: string;
  readonly packs: number;
  /** The suits in play, in the order that PySolFC builds its deck. */
  readonly suits: readonly Suit[];
  readonly columns: number;
  /** Face-down cards in each column of a numbered deal. */
  readonly hidden: readonly number[];
  /** Face-up rows of a numbered deal. */
  readonly openRows: number;
  readonly lift: Lift;
  /** A King goes on an Ace, and a set may start at any rank. */
  readonly wraps: boolean;
  readonly dealOverEmpty: boolean;
  /** A deal passes empty columns by, in place of filling them. */
  readonly dealSkipsEmpty: boolean;
  readonly collect: 'auto' | 'manual';
}

type Row = Omit<Rules, 'variant' | 'columns'>;

const spider: Row = {
  name: 'Spider',
  packs: 2,
  suits: ['C', 'S', 'H', 'D'],
  hidden: [5, 4, 4, 5, 4, 4, 5, 4, 4, 5],
  openRows: 1,
  lift: 'suit',
  wraps: false,
  dealOverEmpty: false,
  dealSkipsEmpty: false,
  collect: 'auto',
};
const level = (columns: number, hidden: number): number[] => new Array<number>(columns).fill(hidden);
const big: Row = { ...spider, name: 'Big Spider', packs: 3, hidden: level(13, 5) };

const ROWS = {
  spider,
  'spider-1': { ...spider, name: 'Spider (1 suit)', suits: ['C'] },
  'spider-2': { ...spider, name: 'Spider (2 suits)', suits: ['C', 'H'] },
  tarantula: { ...spider, name: 'Tarantula', lift: 'colour' },
  'black-widow': { ...spider, name: 'Black Widow', lift: 'any' },
  spiderette: { ...spider, name: 'Spiderette', packs: 1, hidden: [0, 1, 2, 3, 4, 5, 6] },
  'big-spider': big,
  'big-spider-1': { ...big, name: 'Big Spider (1 suit)', suits: ['C'] },
  'big-spider-2': { ...big, name: 'Big Spider (2 suits)', suits: ['C', 'H'] },
  'grounds-for-a-divorce': {
    ...spider,
    name: 'Grounds for a Divorce',
    hidden: level(10, 0),
    openRows: 5,
    wraps: true,
    dealOverEmpty: true,
    dealSkipsEmpty: true,
  },
  'relaxed-spider': { ...spider, name: 'Relaxed Spider', dealOverEmpty: true },
  'will-o-the-wisp': { ...spider, name: "Will o' the Wisp", packs: 1, hidden: level(7, 2) },
} satisfies Record<string, Row>;

export type VariantId = keyof typeof ROWS;
export const VARIANT_IDS = Object.keys(ROWS) as readonly VariantId[];

export function rulesOf(variant: VariantId): Rules {
  const row: Row = ROWS[variant];
  return { ...row, variant, columns: row.hidden.length };
}

/** The three lift rules, strictest first, each with the game that is named for it. */
export const LIFTS: readonly { lift: Lift; variant: VariantId; name: string; takes: string }[] = [
  { lift: 'suit', variant: 'spider', name: 'Spider', takes: 'one suit' },
  { lift: 'colour', variant: 'tarantula', name: 'Tarantula', takes: 'one colour' },
  { lift: 'any', variant: 'black-widow', name: 'Black Widow', takes: 'any suits' },
];

/** Spider, Tarantula and Black Widow differ only in their lift rule, so each becomes another. */
export function rulesUnder(rules: Rules, lift: Lift): Rules {
  const isNamedForLift = LIFTS.some(({ variant }) => variant === rules.variant);
  const { variant, name } = (isNamedForLift && LIFTS.find((rule) => rule.lift === lift)) || rules;
  return { ...rules, variant, name, lift };
}

export const deckSize = (rules: Rules): number => rules.packs * 52;

/** How many copies of each card the packs hold. */
export const copiesOf = (rules: Rules): number => (rules.packs * 4) / rules.suits.length;
