import { type Plugin, replaceText } from './tokens';

/** Cards in the prose, such as 10♥, take their suit's colour. */
export const cards: Plugin = (markdown) => {
  markdown.core.ruler.push('cards', (state) => {
    replaceText(
      state,
      /\b(?:10|[2-9AJQK])([♣♦♥♠])/g,
      ([card, sign]) => `<span class="card-name suit-${'CDHS'['♣♦♥♠'.indexOf(sign)]}">${card}</span>`,
    );
  });
};
