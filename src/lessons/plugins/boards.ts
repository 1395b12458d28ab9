import { attempt, SpinneretError } from '../../base/error';
import { escapeHtml } from '../../base/html';
import { readBoard } from '../board';
import { gatheredBy, type Plugin } from './tokens';

/** A `board` fence becomes a place for a live board. A faulty one shows its fault, and keeps its text. */
export const boards: Plugin = (markdown) => {
  markdown.core.ruler.push('boards', (state) => {
    const gathered = gatheredBy(state);
    const lines = state.src.split('\n');
    for (const token of state.tokens) {
      if (token.type !== 'fence' || !/^\s*board(\s|$)/i.test(token.info)) continue;
      const fence = (token.map?.[0] ?? 0) + 1;
      const board = attempt(() => readBoard(token.content));
      token.type = 'html_block';
      if (board instanceof SpinneretError) {
        const line = fence + (board.line ?? 0);
        const indent = Math.max(0, lines[fence - 1].indexOf(token.markup));
        gathered.problems.push(
          new SpinneretError(board.code, board.message, { line, column: (board.column ?? 1) + indent }),
        );
        token.content = `<div class="fault"><p>Line ${line}: ${escapeHtml(board.message)}</p><pre tabindex="0">${escapeHtml(token.content)}</pre></div>`;
      } else token.content = `<div data-board="${gathered.boards.push({ board, line: fence }) - 1}"></div>`;
    }
  });
};
