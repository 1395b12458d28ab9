// A deal in the JSON that the Solvitaire solver reads. It holds a layout, and no moves.
import { suitOf } from '../../rules/card';
import { refuse } from '../../base/error';
import { settle } from '../../rules/play';
import { fromSetup, namedCards, type Setup, Tally } from '../../rules/setup';
import { deckSize, type Rules, rulesOf, VARIANT_IDS } from '../../rules/variant';
import { counted, quoted } from '../../base/english';
import { gameFrom } from '../../game/tree';
import { readCard } from '../../rules/spelling';
import { inPackOrder } from '../layout';
import { Places } from '../places';
import type { GameOrFault } from '../reading';
import { type SavedPile, setupOf } from './saved-table';

const bad = (message: string, code = 'bad-save'): never => refuse(code, message);

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    const stated = /position (\d+)/.exec(message)?.[1];
    const unstated = /end of/i.test(message) ? text.length : 0;
    const offset = stated ? Number(stated) : unstated;
    const cause =
      offset >= text.trimEnd().length ? 'is cut off' : `is not valid: ${message.replace(/ in JSON.*|, ".*/s, '')}`;
    throw new Places(text).error(offset, 'bad-save', `This JSON ${cause}`);
  }
}

function cardsIn(value: unknown, where: string): SavedPile {
  if (!Array.isArray(value)) return bad(`${where} is not a list of cards`);
  return value.map((item: unknown, index) => {
    const text = typeof item === 'string' ? item.trim() : '';
    const card = readCard(text) ?? bad(`Card ${index + 1} of ${where.toLowerCase()} is not a card: ${quoted(text)}`);
    return { card, up: !/[cdhs]$/.test(text) };
  });
}

function columnOf(value: unknown, index: number): SavedPile {
  const pile = cardsIn(value, `Pile ${index + 1}`);
  if (pile.some(({ up }, at) => !up && (at === pile.length - 1 || pile[at - 1]?.up)))
    bad(`Pile ${index + 1} has a face-down card on top or on a face-up one: here a lower-case suit means face down`);
  return pile;
}

/** The file does not name its game, so it is the plainest variant with these columns, cards and suits. */
function rulesFor(setup: Setup): Rules {
  const cards = namedCards(setup);
  const suits = inPackOrder([...new Set(cards.map(suitOf))]);
  const fitting = VARIANT_IDS.map(rulesOf).filter(
    (rules) =>
      rules.columns === setup.columns.length && deckSize(rules) === cards.length && rules.suits.length === suits.length,
  );
  const shape = setup.columns.map(({ down }) => down.length).join();
  const found = fitting.find((rules) => rules.hidden.join() === shape && !rules.wraps) ?? fitting[0];
  const has = `${counted(setup.columns.length, 'pile')} and ${counted(cards.length, 'card')} in ${counted(suits.length, 'suit')}`;
  return { ...(found ?? bad(`This deal has ${has}, which fits no Spider variant`, 'other-game')), suits };
}

export function readSolvitaire(text: string): GameOrFault {
  const deal = new Map(
    Object.entries(parse(text) as object).map(([key, value]) => [key.trim().toLowerCase(), value as unknown]),
  );
  const piles = deal.get('tableau piles');
  if (!Array.isArray(piles)) return bad('This JSON is not a Solvitaire deal: it has no list of "tableau piles"');
  const other = ['waste', 'reserve', 'cells', 'hole', 'foundations'].find(
    (key) => [deal.get(key) ?? []].flat(2).length > 0,
  );
  if (other) bad(`This Solvitaire deal has cards in "${other}", so it is not a Spider deal`, 'other-game');
  const stock = cardsIn(deal.get('stock') ?? [], 'The stock');
  const setup = setupOf(piles.map(columnOf), stock);
  const rules = rulesFor(setup);
  // A tally refuses a card of which the packs hold no more.
  new Tally(rules, namedCards(setup));
  return { game: gameFrom(settle(fromSetup(rules, setup))) };
}
