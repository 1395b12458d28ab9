import { expect, it } from 'vitest';
import { shift } from '../../src/rules/move';
import { rulesOf } from '../../src/rules/variant';
import { CARDS } from '../../src/vision/cards';
import { gamesOf } from '../../src/vision/recording/games';

/** A piece that the network reads as `seems`, and whose pixels are those of `is`. */
const piece = (seems, is = seems) => ({
  looks: CARDS.map((card) => (card === seems ? 0.97 : 0.03 / 51)),
  ink: { shares: [1 / 3, 1 / 3, 1 / 3], say: 0 },
  head: new Float32Array(22),
  faces: [new Uint8Array(16 * 22).map((_, at) => (Math.floor(at / 6) === CARDS.indexOf(is) ? 0 : 255))],
  box: { x: 0, y: 0, width: 10, height: 14 },
  time: 0,
});

/** Ten columns of one card each, of which the first three are made a run. */
function trackOf(...pieces) {
  const others = ['KS', 'KH', 'KD', 'KC', 'AS', 'AH', 'AD'].map((card) => piece(card));
  const columns = new Array(10).fill({ down: 0, up: 1 });
  return {
    time: 0,
    start: { games: [rulesOf('spider')], columns, stock: 0, sets: 0, unsure: [] },
    steps: [shift(1, 0, 1), shift(2, 0, 1)].map((move, at) => ({
      time: at + 1,
      actions: [move],
      others: [],
      isGuess: false,
    })),
    pieces: [...pieces, ...others].slice(0, 10),
  };
}
const namesIn = ([{ cards }], count) =>
  cards
    .slice(0, count)
    .map(({ readings }) => readings[0])
    .join(' ');

it('puts a misread card right by the moves, and then every card that looks just like it', () => {
  const track = trackOf(piece('9S'), piece('3H', '8H'), piece('7C'), piece('3H', '8H'), piece('3H'));
  expect(namesIn(gamesOf([track]), 5)).toBe('9S 8H 7C 8H 3H');
});

it('carries the player’s answer to the cards that the moves tie to it', () => {
  const track = trackOf(piece('9S'), undefined, piece('3C'));
  const [doubtful] = gamesOf([track]);
  expect(doubtful.unsure).toEqual(expect.arrayContaining(['1.1', '2.1', '3.1']));
  const answered = gamesOf([track], { cards: { [doubtful.cards[1].key]: '4D' }, moves: {} });
  expect([namesIn(answered, 3), answered[0].unsure]).toEqual(['5S 4D 3C', []]);
});

it('warns of the whole game when many of its moves are guesses', () => {
  const track = trackOf(piece('9S'), piece('8H'), piece('7C'));
  const [there, back] = [shift(1, 0, 1), shift(0, 1, 1)];
  const warningWith = (isGuess) => {
    const steps = [there, back, there, back, there, back].map((move, at) => ({
      time: at + 1,
      actions: [move],
      others: [],
      isGuess,
    }));
    return gamesOf([{ ...track, steps }])[0].warning;
  };
  expect([warningWith(false), warningWith(true)]).toEqual([undefined, expect.stringMatching(/hard to read/)]);
});
