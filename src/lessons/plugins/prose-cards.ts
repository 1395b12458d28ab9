import { SUIT_SYMBOLS, SUITS } from '../../rules/card';
import { CARD_NAME } from '../card-name';
import { type Plugin, replaceText } from './token-passes';

function cardHtml(name: string): string {
  const suit = SUITS.find((letter) => name.endsWith(SUIT_SYMBOLS[letter]));
  return `<span class="card-name" style="color:var(--text-${suit})">${name}</span>`;
}

/** Cards in the prose, such as 10♥, take their suit's colour. */
export const cards: Plugin = (markdown) => {
  markdown.core.ruler.push('cards', (state) => replaceText(state, CARD_NAME, ([name]) => cardHtml(name)));
};
