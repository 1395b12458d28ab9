import type { StateCore } from 'markdown-it';
import { escapeHtml } from '../../base/html';
import type { Listing } from '../lesson-types';
import { gatheredBy } from './token-passes';

/** `markup` is the code as it is shown: plain, until it has been highlighted. */
export const listingHtml = ({ language, code }: Listing, markup = escapeHtml(code)): string =>
  `<pre tabindex="0"><code class="language-${escapeHtml(language)}">${markup}</code></pre>\n`;

/** Gathers the fences that are no boards. They are highlighted afterwards, since Shiki loads its grammars on demand. */
export function gatherListings(state: StateCore): void {
  for (const token of state.tokens) {
    if (token.type !== 'fence' && token.type !== 'code_block') continue;
    const listing = { language: token.info.trim().split(/\s/)[0], code: token.content };
    gatheredBy(state).listings.push(listing);
    token.type = 'html_block';
    token.content = listingHtml(listing);
  }
}
