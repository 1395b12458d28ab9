import type { StateCore, Token } from 'markdown-it';
import { escapeHtml } from '../../base/html';
import { routeOf } from './links';
import { gatheredBy, replaceText } from './token-passes';

export const GLOSSARY = 'glossary';

/** The text that may take a link: not that of a heading, nor of another link. */
function linkable({ tokens }: StateCore): Set<Token> {
  const texts = new Set<Token>();
  for (const [index, { children }] of tokens.entries()) {
    let isBarred = tokens[index - 1]?.type === 'heading_open';
    const isHeading = isBarred;
    for (const token of children ?? []) {
      isBarred = isHeading || token.type === 'link_open' || (isBarred && token.type !== 'link_close');
      if (!isBarred) texts.add(token);
    }
  }
  return texts;
}

/** Links the first use of each word that has a heading in the glossary. */
export function linkGlossary(state: StateCore): void {
  const { glossary, slug } = gatheredBy(state);
  if (glossary.length === 0 || slug === GLOSSARY) return;
  // The longest go first, so that "run move" is not taken for "run".
  const words = glossary.toSorted((a, b) => b.length - a.length).map((heading) => heading.replaceAll('-', '[- ]'));
  const texts = linkable(state);
  const unlinked = new Set(glossary);
  replaceText(state, new RegExp(`\\b(${words.join('|')})s?\\b`, 'gi'), ([text, word], _, token) => {
    const heading = word.toLowerCase().replaceAll(' ', '-');
    if (!texts.has(token) || !unlinked.delete(heading)) return undefined;
    return `<a class="word" href="${routeOf({ kind: 'lesson', name: GLOSSARY, heading })}">${escapeHtml(text)}</a>`;
  });
}
