import type { StateCore } from 'markdown-it';
import { quoted } from '../../base/english';
import { escapeHtml } from '../../base/html';
import { BLOCK_FIGURES, type BoardFinder, TEXT_FIGURES } from '../figures';
import { wordsOf } from '../written-steps';
import { gatheredBy, replaceText, report } from './token-passes';

const FIGURE = /\{\{([a-z]+) ([^{}]*)\}\}/g;
const ONLY_A_FIGURE = new RegExp(`^${FIGURE.source}$`);

const boardsOf =
  (state: StateCore): BoardFinder =>
  (id) =>
    gatheredBy(state).boards.find(({ board }) => board.id === id)?.board.game.root;

/** `{{chart ladder}}`, as a paragraph of its own. */
export function placeBlockFigures(state: StateCore): void {
  state.tokens.forEach((token, index) => {
    const isParagraph = token.type === 'inline' && state.tokens[index - 1].type === 'paragraph_open';
    const [, kind, words] = (isParagraph && ONLY_A_FIGURE.exec(token.content)) || [];
    const html = kind && BLOCK_FIGURES.get(kind)?.(wordsOf(words), boardsOf(state));
    if (!html) return;
    Object.assign(token, { type: 'html_block', content: html, children: null });
    state.tokens[index - 1].hidden = true;
    state.tokens[index + 1].hidden = true;
  });
}

/** `{{win spider}}`, in a sentence. */
export function placeTextFigures(state: StateCore): void {
  replaceText(state, FIGURE, ([whole, kind, words], line) => {
    const figure = TEXT_FIGURES.get(kind) ?? BLOCK_FIGURES.get(kind);
    if (!figure) return undefined;
    const text = figure(wordsOf(words), boardsOf(state));
    if (text !== undefined && TEXT_FIGURES.has(kind)) return escapeHtml(text);
    const fault =
      text === undefined
        ? `The measurements have no ${quoted(whole)}`
        : `${quoted(whole)} needs a paragraph of its own`;
    report(state, line, fault);
    return undefined;
  });
}
