import type { StateCore, Token } from 'markdown-it';
import { quoted } from '../../base/english';
import { attempt, SpinneretError } from '../../base/error';
import { escapeHtml } from '../../base/html';
import { type LessonBoard, readBoard } from '../board';
import { boardFaults } from '../board-faults';
import { withCountNotes } from '../count-notes';
import { slipFor } from '../slip';
import { gatheredBy, report } from './token-passes';

/** A fence, with the line that opens it, counted from 1, and how far that line is indented. */
interface Fence {
  readonly token: Token;
  readonly line: number;
  readonly indent: number;
}

/** Reports a fault whose place counts from the fence's first line, and gives the line in the lesson. */
function reportInside(state: StateCore, fence: Fence, { code, message, line = 0, column = 1 }: SpinneretError): number {
  const place = { line: fence.line + line, column: fence.indent + column };
  gatheredBy(state).problems.push(new SpinneretError(code, message, place));
  return place.line;
}

function noteBroken(state: StateCore, { token, line }: Fence): void {
  const id = /\[\s*id\s+["“]([^"”]*)/i.exec(token.content)?.[1];
  gatheredBy(state).broken.push({ id, line });
}

function placeBoard(state: StateCore, fence: Fence, board: LessonBoard): string {
  const { boards } = gatheredBy(state);
  const namesake = board.id && boards.find((other) => other.board.id === board.id);
  if (namesake) report(state, fence.line, `The board on line ${namesake.line} has the same Id`);
  for (const fault of boardFaults(board)) reportInside(state, fence, fault);
  boards.push({ board: withCountNotes(board), line: fence.line });
  return `<div data-board="${boards.length - 1}"></div>`;
}

function placeFault(state: StateCore, fence: Fence, fault: SpinneretError): string {
  noteBroken(state, fence);
  const message = `Line ${reportInside(state, fence, fault)}: ${escapeHtml(fault.message)}`;
  return `<div class="fault"><p>${message}</p><pre tabindex="0">${escapeHtml(fence.token.content)}</pre></div>`;
}

/** A fence that lacks its closing line runs on to the end of the lesson, or swallows the opening of the next. */
function isUnclosed({ token }: Fence, lines: readonly string[]): boolean {
  const [first = 0, end = 0] = token.map ?? [];
  const hasClosingLine = end - first > 1 && lines[end - 1]?.includes(token.markup);
  const swallowsAnother = token.content.split('\n').some((line) => line.trim() === `${token.markup}board`);
  return !hasClosingLine || swallowsAnother;
}

function readFence(state: StateCore, token: Token, lines: readonly string[]): void {
  const line = (token.map?.[0] ?? 0) + 1;
  const fence = { token, line, indent: Math.max(0, lines[line - 1].indexOf(token.markup)) };
  const [language] = token.info.trim().toLowerCase().split(/\s/);
  if (isUnclosed(fence, lines)) report(state, line, `This fence has no closing ${token.markup}`);

  if (language === 'board') {
    const board = attempt(() => readBoard(token.content));
    token.content = board instanceof SpinneretError ? placeFault(state, fence, board) : placeBoard(state, fence, board);
    token.type = 'html_block';
    return;
  }
  const meant = slipFor(language, ['board', 'spider']);
  if (meant) report(state, line, `There is no fence of language ${quoted(language)}. Did you mean "${meant}"?`);
  if (meant === 'board') noteBroken(state, fence);
}

/** A `board` fence becomes a place for a live board. One that cannot be read shows its fault, and keeps its text. */
export function placeBoards(state: StateCore): void {
  const lines = state.src.split('\n');
  for (const token of state.tokens) if (token.type === 'fence') readFence(state, token, lines);
}
