// What a typed game says in words: which game it is, what is left in the stock, which sets have gone.
import type { Suit } from '../../rules/card';
import { readSuits } from '../../rules/spelling';
import type { Word } from '../tokens';
import { type Cell, cellsIn, holdsCards } from './cells';
import { blanked } from './lines';
import { CARD, END, NUMBER, numberOf, pattern, START, SUIT_SIGN, SUIT_WORD, suitIn } from './vocabulary';

export interface Amount {
  readonly at: number;
  readonly value: number;
}

export interface Facts {
  /** A game other than plain Spider, by its name. */
  family?: string;
  suitCount?: number;
  dealNumber?: Word;
  /** The stock, in whichever ways it was given. `stockNumber` did not say whether it counts cards or deals. */
  stockCards?: Amount;
  stockNumber?: Amount;
  dealsLeft?: Amount;
  dealsMade?: Amount;
  stockList?: { readonly at: number; readonly cells: Cell[] };
  sets?: Amount & { readonly suits: readonly Suit[] };
}

const STOCK = '(?:stock(?: ?pile)?|talon|deck|draw pile|reserve|undealt)';
const DEALS = '(?:deals?|rows?|draws?|rounds?|redeals?)';
const LEFT = `(?:left(?: to deal)?|remain(?:ing|s)?|to go|to come|to deal|available|undealt)`;
const IN_STOCK = `in (?:the )?${STOCK}`;
const DONE = '(?:completed?|finished|removed|collected|cleared|done|off)';
const SETS = '(?:sets?|suits?|runs?)';
/** What may stand between a name and its value. */
const IS = '(?:[\\s:=,;|]|[-–] | is| has){0,20}';
const N = `(?<![-−])(${NUMBER})${END}`;
const SUIT_LIST = `(?:[\\s,;:(&)]|and |of |${SUIT_WORD}${END}|${SUIT_SIGN}|[cdhs]{1,12}${END}){0,40}`;

const AMOUNTS: readonly ['stockCards' | 'stockNumber' | 'dealsLeft' | 'dealsMade', string][] = [
  [
    'dealsLeft',
    `(?:${STOCK}${IS})?${N} (?:more )?${DEALS}(?: of \\w+(?: cards)?)?(?: still| are| is)? (?:${LEFT}|${IN_STOCK})(?: ${IN_STOCK})?`,
  ],
  ['dealsMade', `${N} ${DEALS} (?:made|done|dealt|used|played)`],
  ['dealsMade', `${DEALS} (?:made|done|dealt|used|played)${IS}${N}`],
  ['dealsLeft', `(?:${STOCK}${IS})?${N} more ${DEALS}`],
  ['dealsLeft', `${STOCK}${IS}${N} ?(?:${DEALS}|piles?|stacks?|[x×] ?(?:7|10|13))`],
  [
    'dealsLeft',
    `(?:${STOCK} )?(?:${DEALS} (?:${LEFT}|${IN_STOCK})|remaining ${DEALS}|deals)(?: ${IN_STOCK})?${IS}${N}`,
  ],
  ['stockCards', `${N} (?:cards? )?(?:${LEFT} )?${IN_STOCK}`],
  ['stockCards', `(?:${STOCK}${IS})?${N} cards? ${LEFT}`],
  ['stockCards', `${STOCK}${IS}${N} cards?`],
  ['stockCards', `(?:cards (?:${LEFT} )?${IN_STOCK}|cards ${LEFT}|remaining cards|${STOCK} cards)${IS}${N}`],
  ['stockCards', `${STOCK}${IS}(?:empty|gone|all dealt)()|(?:no|empty) ${STOCK}(?: left)?`],
  ['stockNumber', `${STOCK}(?: ${LEFT}| size| count)?${IS}${N}(?: ${LEFT})?`],
];
const AMOUNT_PATTERNS = AMOUNTS.map(([name, source]) => [name, pattern(`${START}(?:${source})${END}`)] as const);
/** Beside a stock that is given in one unit, the same in the other. */
const IN_BRACKETS = pattern(`\\(${N} (cards?|${DEALS})(?: ${LEFT})?\\)`);

/** What a heading may add about a stock that is written out in dealing order. */
const STOCK_REMARK = '(?:,? \\(?(?:\\d+(?: cards)?(?=\\):)|in (?:dealing )?order|(?:top|next)(?: card)? first)\\)?)?';
const STOCK_LIST = pattern(`^[\\s,;|]*(?:${STOCK}|(?:remaining|next) deals|deals(?=:? *$))${END}${STOCK_REMARK}${IS}`);
const ORDINAL = '(?:first|second|third|fourth|fifth|next|last|\\d(?:st|nd|rd|th))';
/** The label of one row of the stock: `Deal 2:`, `Stock row 2`, `2nd deal -`, `D2:`. */
export const STOCK_ROW = pattern(
  `^[\\s,;|]*(?:(?:(?:stock )?(?:deal|draw|round)|stock(?: row)?) ?#?[1-6]|[ds][1-6](?=:)|${ORDINAL} (?:deal|draw|round))${END}[\\s:.)=,;|–—-]*(?=${CARD})`,
);
const SETS_PATTERNS = [
  `${N} (?:${DONE} ${SETS}|${SETS} (?:are |is |already )?${DONE}|sets?)${END}(${SUIT_LIST})`,
  `(?:${DONE} ${SETS}|${SETS} ${DONE}|(?:sets?|collected|completed?|removed|foundations?)(?= *[:=,;\\t|]| +\\d))${END}${IS}(?:${N})?(?: sets?${END})?(${SUIT_LIST})`,
].map((source) => pattern(START + source));
const EACH_SUIT = pattern(`${SUIT_WORD}|${SUIT_SIGN}|${START}[cdhs]+${END}`, 'g');

const FAMILY = pattern(
  `${START}(?:big.spider|relaxed.spider|black.?widow|scarab|tarantula|spiderette|will.o.{0,7}wisp|grounds.for.a.divorce)${END}`,
);
const SUIT_COUNT = pattern(
  `${START}(?:([124]|one|two|four|single)[- ]?suit(?:s|ed)?|suits?[ :=,;\\t]+([124]|one|two|four)|(?<=spider-)([124]))${END}`,
);
const DEAL_NUMBER = pattern(
  `${START}(?:deal|game|seed|hand|shuffle|(?:spider|solitaire)(?= ?#))(?: number| no\\.?| id)?[ :#№=,;\\t]+((?:ms)?\\d+(?:[-.,]\\d+| \\d{3}${END})*)${END}`,
);

function suitsIn(list: string): Suit[] {
  const isName = (word: string): boolean => /[aeiu]/i.test(word);
  return (list.match(EACH_SUIT) ?? []).flatMap((word) => (isName(word) ? suitIn(word) : (readSuits(word) ?? [])));
}

/** A stock that is written out card by card, or is about to be on the lines below. */
function stockListIn({ at, text }: Word): Facts['stockList'] {
  const lead = STOCK_LIST.exec(text)?.[0];
  if (lead === undefined) return undefined;
  const cells = cellsIn({ at: at + lead.length, text: text.slice(lead.length) });
  const cards = cells.filter(holdsCards);
  const isProduct = /^\d+ ?[x×] ?\d+\W*$/i.test(text.slice(lead.length));
  const isAmount = isProduct || (cards.length === 1 && cards[0].kind === 'number');
  const hasWords = cells.some(({ kind }) => kind === 'unknown') && cards.length < 5;
  const isNegative = /^[-−]\d/.test(text.slice(lead.length));
  return isAmount || hasWords || isNegative ? undefined : { at, cells };
}

/** The facts that a line states, and what is left of it without them. */
export function factsIn(line: Word): { facts: Facts; rest: string } {
  const stockList = stockListIn(line);
  if (stockList) return { facts: { stockList }, rest: '' };

  const facts: Facts = {};
  let rest = line.text;
  const take = (expression: RegExp, read: (match: RegExpExecArray, at: number) => void): void => {
    const match = expression.exec(rest);
    if (!match) return;
    read(match, line.at + match.index);
    rest = rest.replace(expression, blanked);
  };
  for (const [name, expression] of AMOUNT_PATTERNS) {
    take(expression, ([, number], at) => {
      facts[name] = { at, value: numberOf(number || '0') };
    });
  }
  if (statesStock(facts)) {
    take(IN_BRACKETS, ([, number, unit], at) => {
      facts[/^card/i.test(unit) ? 'stockCards' : 'dealsLeft'] = { at, value: numberOf(number) };
    });
  }
  for (const expression of SETS_PATTERNS) {
    take(expression, ([, number, list], at) => {
      const suits = suitsIn(list);
      facts.sets = { at, value: number ? numberOf(number) : suits.length, suits };
    });
  }
  take(SUIT_COUNT, (match) => {
    const word = match[1] ?? match[2] ?? match[3];
    facts.suitCount = /single/i.test(word) ? 1 : numberOf(word);
  });
  take(FAMILY, ([name]) => {
    facts.family = name;
  });
  take(DEAL_NUMBER, ([, text], at) => {
    facts.dealNumber = { at, text };
  });
  return { facts, rest };
}

export const statesStock = (facts: Facts): boolean =>
  Boolean(facts.stockCards ?? facts.stockNumber ?? facts.dealsLeft ?? facts.dealsMade ?? facts.stockList);
