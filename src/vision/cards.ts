// Names the face-up cards together: the packs hold only so many of each, and neighbours are often in sequence.
// Chances are kept for all 52 cards, suit by suit in the order of `SUITS`.
import { sum } from '../base/numbers';
import { type Card, makeCard, SET_SIZE, type Suit, SUITS } from '../rules/card';
import { copiesOf, type Rules } from '../rules/variant';
import type { Rest } from './counts';
import { chancesOf, nameOdds, type Networks, stripImage } from './networks';
import type { Box, Pixels } from './pixels';

export type Chances = readonly number[];

export const CARDS: readonly Card[] = SUITS.flatMap((suit) =>
  Array.from({ length: SET_SIZE }, (_, at) => makeCard(at + 1, suit)),
);

/** Whatever has a lower chance than this of being right is listed as unsure. */
export const SURE = 0.9;
/** So is a card that is read against its own looks. */
export const UNLIKE = 0.05;

/** A strip is read several times, with its left, top and right moved by these shares of its width. */
const NUDGES = [[0, 0, 0], [-0.015, -0.012, -0.015], [0.012, 0.008, 0.012], [-0.025, 0, 0.025]]; // prettier-ignore
/** The network is surer of decks like those that it was trained on than it should be of others. */
const TEMPERATURE = 1.2;
/**
 * Where a strip shows no suit, the network still leans to one of its colour, and the same way on every card of a deck.
 * Along a run that would add up to a false certainty, so this much of the log-odds is ignored.
 */
const SUIT_HUNCH = 1.5;
const SAME_COLOUR = [['C', 'S'], ['D', 'H']] as const; // prettier-ignore
const LEAST_CHANCE = 2e-4;
/** The shares of neighbours that are a suit join, and any join, beyond those that luck makes. */
const [SUIT_JOINS, JOINS] = [0.4, 0.25];

export const likeliest = (chances: Chances): number => chances.indexOf(Math.max(...chances));
export function normalised(values: Chances): number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}

export const ranksOf = (chances: Chances): number[] =>
  Array.from({ length: SET_SIZE }, (_, rank) => sum(SUITS.map((_suit, at) => chances[at * SET_SIZE + rank])));

export const suitsOf = (chances: Chances): number[] =>
  SUITS.map((_, suit) => sum(chances.slice(suit * SET_SIZE, (suit + 1) * SET_SIZE)));

/** What a strip looks like by itself. At a glance it is read only once. */
export function looksOf(networks: Networks, picture: Pixels, { x, y, width, height }: Box, isGlance = false): Chances {
  const nudges = isGlance ? NUDGES.slice(0, 1) : NUDGES;
  const mean = new Array<number>(SET_SIZE + SUITS.length).fill(0);
  for (const nudge of nudges) {
    const [left, top, right] = nudge.map((share) => share * width);
    const box = { x: x + left, y: y + top, width: width - left + right, height: height - top };
    const { odds } = nameOdds(networks, stripImage(picture, box));
    for (const at of mean.keys()) mean[at] += odds[at] / nudges.length / TEMPERATURE;
  }
  for (const pair of SAME_COLOUR) {
    const [a, b] = pair.map((suit) => SET_SIZE + SUITS.indexOf(suit));
    const [high, low] = mean[a] > mean[b] ? [a, b] : [b, a];
    mean[low] = Math.min(mean[high], mean[low] + SUIT_HUNCH);
  }
  const ranks = chancesOf(mean, 0, SET_SIZE);
  return chancesOf(mean, SET_SIZE, SUITS.length).flatMap((suit) =>
    ranks.map((rank) => (suit + LEAST_CHANCE) * (rank + LEAST_CHANCE)),
  );
}

/** A game that the picture could be of. */
export interface Packs {
  readonly rules: Rules;
  readonly stock: number;
  readonly collected: readonly Suit[];
  readonly score: number;
}

/** How many of each card have not left the table in a set. */
export const copiesIn = ({ rules, collected }: Pick<Packs, 'rules' | 'collected'>): number[] =>
  SUITS.flatMap((suit) =>
    new Array<number>(SET_SIZE).fill(
      rules.suits.includes(suit) ? copiesOf(rules) - collected.filter((set) => set === suit).length : 0,
    ),
  );

/** Takes each card from the packs in turn, the surest first, and says how likely it was to draw cards that look so. */
export function drawn(
  packs: Pick<Packs, 'rules' | 'collected'>,
  cards: readonly Chances[],
): { names: number[]; score: number } {
  const left = copiesIn(packs);
  const names: number[] = [];
  let score = 0;
  const sureness = cards.map((chances) => Math.max(...chances));
  for (const at of [...cards.keys()].sort((a, b) => sureness[b] - sureness[a])) {
    const weights = cards[at].map((chance, card) => chance * left[card]);
    score += Math.log(sum(weights) / sum(left));
    names[at] = likeliest(cards[at].map((chance, card) => (left[card] > 0 ? chance : -1)));
    left[names[at]]--;
  }
  return { names, score };
}

/** Every way to take `count` of the suits, none more than `most` times. */
function selections(suits: readonly Suit[], count: number, most: number): Suit[][] {
  if (suits.length === 0) return count === 0 ? [[]] : [];
  return Array.from({ length: Math.min(count, most) + 1 }, (_, taken) =>
    selections(suits.slice(1), count - taken, most).map((rest) => [...new Array<Suit>(taken).fill(suits[0]), ...rest]),
  ).flat();
}

/** The games that could show these cards, with their suits and their collected sets, likeliest first. */
export function likelyPacks(games: readonly Rules[], rests: readonly Rest[], cards: readonly Chances[]): Packs[] {
  const all = games.flatMap((game) =>
    selections(SUITS.toReversed(), game.suits.length, 1).flatMap((suits) => {
      const rules = suits.length === SUITS.length ? game : { ...game, suits };
      // Nearly every app plays two suits as spades and hearts, and one as spades.
      const usual = 'SHDC'.startsWith(suits.join('')) ? 0 : -2.5;
      return rests.flatMap(({ stock, sets, chance }) =>
        selections(suits, sets, copiesOf(rules)).map((collected, _, { length }) => ({
          ...{ rules, stock, collected },
          score: usual + Math.log(chance / length) + drawn({ rules, collected }, cards).score,
        })),
      );
    }),
  );
  return all.sort((a, b) => b.score - a.score);
}

/** What one card's chances say of its neighbour's, whose rank would be `step` more in a run. */
function neighbourOf(chances: Chances, step: number, suits: number): number[] {
  const ranks = ranksOf(chances);
  return chances.map((_, card) => {
    const joined = ranks[(card % SET_SIZE) - step];
    const run = joined === undefined ? 0 : SUIT_JOINS * suits * chances[card - step] + JOINS * joined;
    return 1 - SUIT_JOINS - JOINS + SET_SIZE * run;
  });
}

function withNeighbours(column: readonly Chances[], suits: number): Chances[] {
  const times = (a: Chances, b: Chances): number[] => normalised(a.map((chance, card) => chance * b[card]));
  const passed = (cards: readonly Chances[], step: number): Chances[] => {
    const messages: Chances[] = [CARDS.map(() => 1)];
    for (const [at, chances] of cards.slice(0, -1).entries())
      messages.push(neighbourOf(times(chances, messages[at]), step, suits));
    return messages;
  };
  const [down, up] = [passed(column, -1), passed(column.toReversed(), 1).reverse()];
  return column.map((chances, at) => times(times(chances, down[at]), up[at]));
}

/** How many copies of a card are likely left, once the others, which have these chances of being it, take theirs. */
function copiesLeft(copies: number, others: Chances): number {
  let taken = [1, ...new Array<number>(copies).fill(0)];
  for (const chance of others)
    if (chance > 1e-4) taken = taken.map((was, count, all) => was * (1 - chance) + (all[count - 1] ?? 0) * chance);
  return copies === 0 ? 0 : LEAST_CHANCE + sum(taken.map((chance, count) => chance * (copies - count)));
}

/** Each card's chances in the light of all the others, column after column in one list. */
export function together(packs: Packs, columns: readonly (readonly Chances[])[]): Chances[] {
  const copies = copiesIn(packs);
  const suits = packs.rules.suits.length;
  const inPacks = (looks: Chances): Chances => looks.map((chance, card) => chance * copies[card]);
  const alone = columns.flatMap((column) => withNeighbours(column.map(inPacks), suits));
  const chances = [...alone];
  for (let round = 0; round < 3; round++)
    for (const at of chances.keys()) {
      const others = chances.toSpliced(at, 1);
      const shareLeft = (card: number): number =>
        copiesLeft(
          copies[card],
          others.map((other) => other[card]),
        ) / copies[card];
      chances[at] = normalised(alone[at].map((chance, card) => (chance > 1e-9 ? chance * shareLeft(card) : chance)));
    }
  return chances;
}
