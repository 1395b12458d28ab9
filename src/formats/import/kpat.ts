import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { type Card, makeCard, type Suit, SUIT_NAMES, suitOf, SUITS } from '../../rules/card';
import { at, type Place, SpinneretError } from '../../base/error';
import { legalMoves } from '../../rules/legal';
import type { Move } from '../../rules/move';
import { play, settle } from '../../rules/play';
import { cardsOf, type Position } from '../../rules/position';
import { fromSetup, namedCards, Tally } from '../../rules/setup';
import { type Rules, rulesOf } from '../../rules/variant';
import { quoted } from '../../base/english';
import { gameFrom } from '../../game/tree';
import type { Reading } from '../reading';
import { placeFinder } from '../text';
import { withHistory } from './history';

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const BY_SUIT_COUNT: Record<string, Rules | undefined> = {
  1: { ...rulesOf('spider-1'), suits: ['S'] },
  2: { ...rulesOf('spider-2'), suits: ['S', 'H'] },
  4: rulesOf('spider'),
};

const bad = (message: string, code = 'bad-save'): never => {
  throw new SpinneretError(code, message);
};
const childrenOf = (element: XmlElement, name: string): XmlElement[] =>
  element.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);

/** KPat's piles. A save says where cards arrive but not where they left, so they are tracked by id. */
class Piles {
  private readonly piles = new Map<string, string[]>();
  private readonly cards = new Map<string, { card: Card; up: boolean }>();

  apply(state: XmlElement): void {
    const arrivals = childrenOf(state, 'move').flatMap((move) =>
      childrenOf(move, 'card').map((card, offset) => ({
        pile: move.attributes.pile,
        position: Number(move.attributes.position) + offset,
        id: this.learn(card),
      })),
    );
    if (this.cards.size > 104 || this.piles.size > 100) bad('This KPat save has more cards or piles than Spider does');
    const moved = new Set(arrivals.map(({ id }) => id));
    for (const [name, ids] of this.piles)
      this.piles.set(
        name,
        ids.filter((id) => !moved.has(id)),
      );
    for (const { pile, position, id } of arrivals.sort((a, b) => a.position - b.position)) {
      this.piles.set(pile, (this.piles.get(pile) ?? []).toSpliced(position, 0, id));
    }
  }

  private learn({ attributes: { id, suit, rank, turn } }: XmlElement): string {
    const letter = SUITS.find((candidate) => SUIT_NAMES[candidate] === suit);
    const known = this.cards.get(id);
    const card = letter && RANKS.includes(rank) ? makeCard(RANKS.indexOf(rank) + 1, letter) : known?.card;
    const up = turn ? turn === 'face-up' : (known?.up ?? false);
    this.cards.set(id, { card: card ?? bad('A card in this KPat save has no readable suit and rank'), up });
    return id;
  }

  private pile(name: string): { card: Card; up: boolean }[] {
    return (this.piles.get(name) ?? []).flatMap((id) => this.cards.get(id) ?? []);
  }

  /** The table with finished sets taken off, as they are in our rules and, a state later, in KPat's demo. */
  position(rules: Rules): Position {
    const each = (name: string, count: number) =>
      Array.from({ length: count }, (_, index) => this.pile(`${name}${index}`));
    const faces = (pile: { card: Card }[]): Card[] => pile.map(({ card }) => card);
    const setup = {
      columns: each('stack', 10).map((pile) => ({
        down: faces(pile.filter(({ up }) => !up)),
        up: faces(pile.filter(({ up }) => up)),
      })),
      stock: each('redeals', 5).flatMap((pile) => faces(pile).reverse()),
      collected: each('legs', 8).flatMap((pile): Suit[] => (pile.length > 0 ? [suitOf(pile[0].card)] : [])),
    };
    if (new Tally(rules, namedCards(setup)).rest().length > 0) bad('This KPat save does not place all 104 cards');
    return settle(fromSetup(rules, setup));
  }
}

const orderOf = ({ columns }: Position): string =>
  columns.map(({ down, up }) => cardsOf([...down, ...up]).join('')).join();

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root ?? bad('This XML file is empty');
  } catch (error) {
    if (error instanceof RangeError) bad('This XML file nests too deeply to be a KPat save');
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+[^]*/, '');
    throw new SpinneretError('bad-save', `This XML file is cut off or damaged: ${cause}`, error);
  }
}

function rulesFor({ name, attributes }: XmlElement): Rules {
  if (name === 'dealer') bad('This is a save from an old KPat. Open it in a current KPat and save it again');
  if (name !== 'kpat-game') bad(`This XML file is not a KPat save: it starts with ${quoted(name)}`);
  const type = attributes['game-type'] ?? '';
  if (type !== 'spider') bad(`This KPat save is of ${quoted(type)}, not Spider`, 'other-game');
  const suits = attributes['game-type-options'] ?? '4';
  const rules = Object.hasOwn(BY_SUIT_COUNT, suits) ? BY_SUIT_COUNT[suits] : undefined;
  return {
    ...(rules ?? bad(`Spinneret plays Spider with 1, 2 or 4 suits, not ${quoted(suits)}`, 'other-game')),
    dealOverEmpty: true,
  };
}

export function readKpat(text: string): Reading {
  const root = rootOf(text);
  const placeOf = placeFinder(text);
  const place = (element: XmlElement): Place => placeOf(element.start);
  const rules = at(place(root), () => rulesFor(root));
  const states = childrenOf(root, 'state');
  const piles = new Piles();
  const tableAfter = (state: XmlElement): Position =>
    at(place(state), () => {
      piles.apply(state);
      return piles.position(rules);
    });

  const game = gameFrom(tableAfter(states[0] ?? root));
  if (root.attributes['deal-number']) game.tags.push({ name: 'KPatDeal', value: root.attributes['deal-number'] });
  const moves: Move[] = [];
  let played = states[0].attributes.current === 'true' ? 0 : undefined;
  let { position } = game.root;
  for (const state of states.slice(1)) {
    const wanted = orderOf(tableAfter(state));
    if (wanted !== orderOf(position)) {
      const move = legalMoves(position).find((candidate) => orderOf(play(position, candidate).position) === wanted);
      if (!move) {
        const error = new SpinneretError(
          'bad-save',
          `No legal move leads to this state, after move ${moves.length}`,
          place(state),
        );
        return { game: withHistory(game, moves, played ?? moves.length).game, error, warnings: [] };
      }
      moves.push(move);
      position = play(position, move).position;
    }
    if (state.attributes.current === 'true') played = moves.length;
  }
  return withHistory(game, moves, played ?? moves.length);
}
