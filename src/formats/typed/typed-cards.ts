import { quoted } from '../../base/english';
import { SpinneretError } from '../../base/error';
import type { Card, Suit } from '../../rules/card';
import { readCard } from '../../rules/spelling';
import { cellsIn } from './cells';
import { faceWords, withoutPunctuation } from './column';

/** The cards that a player typed into a field, up to the first word that is none. Given a `suit`, ranks are enough. */
export function typedCards(text: string, suit?: Suit): { cards: Card[]; error?: SpinneretError } {
  const cards: Card[] = [];
  for (const word of withoutPunctuation(cellsIn({ at: 0, text })).flatMap((cell) => faceWords(cell, { suit }))) {
    const card = readCard(word.text);
    if (!card) {
      const help = suit ? 'write its rank, as in "10" or "Q"' : 'write a rank and a suit, as in "10H"';
      return { cards, error: new SpinneretError('bad-card', `${quoted(word.text)} is not a card: ${help}`) };
    }
    cards.push(card);
  }
  return { cards };
}
