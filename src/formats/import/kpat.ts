// A KPat save: XML with one state for each step that can be undone. A state lists the cards that changed place, and
// not the moves that were made, so those are found by searching from each table to the next.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { range } from '../../base/numbers';
import { type Card, makeCard, SUIT_NAMES, SUITS } from '../../rules/card';
import { refuse, SpinneretError } from '../../base/error';
import type { Move } from '../../rules/move';
import { play, settle } from '../../rules/play';
import type { Position } from '../../rules/position';
import { fromSetup, namedCards, Tally } from '../../rules/setup';
import { type Rules, rulesOf } from '../../rules/variant';
import { quoted } from '../../base/english';
import { type Game, gameFrom } from '../../game/tree';
import { cardOrderOf, LineFinder } from '../line-finder';
import { Places } from '../places';
import type { GameOrFault } from '../reading';
import { RANK_WORDS, rankIn } from '../typed/vocabulary';
import { gameWithHistory } from './saved-moves';
import { type SavedPile, setupOf } from './saved-table';

const CARDS = 104;
const BY_SUIT_COUNT: Record<string, Rules | undefined> = {
  1: { ...rulesOf('spider-1'), suits: ['S'] },
  2: { ...rulesOf('spider-2'), suits: ['S', 'H'] },
  4: rulesOf('spider'),
};

const bad = (message: string, code = 'bad-save'): never => refuse(code, message);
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
    if (this.cards.size > CARDS || this.piles.size > 100)
      bad('This KPat save has more cards or piles than Spider does');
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
    const card = letter && RANK_WORDS.includes(rank) ? makeCard(rankIn(rank), letter) : known?.card;
    const up = turn ? turn === 'face-up' : (known?.up ?? false);
    this.cards.set(id, { card: card ?? bad('A card in this KPat save has no readable suit and rank'), up });
    return id;
  }

  /** The piles called `name0`, `name1` and so on. */
  private numbered(name: string, count: number): SavedPile[] {
    return range(0, count).map((index) =>
      (this.piles.get(name + index) ?? []).flatMap((id) => this.cards.get(id) ?? []),
    );
  }

  position(rules: Rules): Position {
    const stock = this.numbered('redeals', 5).reverse().flat();
    const setup = setupOf(this.numbered('stack', 10), stock, this.numbered('legs', 8));
    if (new Tally(rules, namedCards(setup)).rest().length > 0) bad('This KPat save does not place all 104 cards');
    return fromSetup(rules, setup);
  }
}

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
    // KPat's demo takes a set off in a step of its own, and undoing that step leaves the set standing.
    collect: 'manual',
  };
}

export function readKpat(text: string): GameOrFault {
  const root = rootOf(text);
  const places = new Places(text);
  const rules = places.at(root.start, () => rulesFor(root));
  const states = childrenOf(root, 'state');
  const piles = new Piles();
  const tableAfter = (state: XmlElement): Position =>
    places.at(state.start, () => {
      piles.apply(state);
      return piles.position(rules);
    });

  const opening = tableAfter(states[0] ?? root);
  const startWith = (collect: Rules['collect']): Game => {
    const game = gameFrom(settle({ ...opening, rules: { ...rules, collect } }));
    const deal = root.attributes['deal-number'];
    if (deal) game.tags.push({ name: 'KPatDeal', value: deal });
    return game;
  };

  // Most states are one move and perhaps a set, so a few tables each are plenty, with a margin for the others.
  const finder = new LineFinder(5000 + 3 * states.length);
  const moves: Move[] = [];
  let played = states[0].attributes.current === 'true' ? 0 : undefined;
  let position = settle(opening);
  let error: SpinneretError | undefined;
  for (const state of states.slice(1)) {
    const line = finder.find(position, cardOrderOf(tableAfter(state)), play);
    if (!line) {
      error = places.error(state.start, 'bad-save', `No legal moves lead to this state, after move ${moves.length}`);
      break;
    }
    for (const move of line) position = play(position, move).position;
    moves.push(...line);
    if (state.attributes.current === 'true') played = moves.length;
  }
  played ??= moves.length;
  const outcome = gameWithHistory(startWith, { played: moves.slice(0, played), undone: moves.slice(played) });
  return error ? { game: outcome.game, error } : outcome;
}
