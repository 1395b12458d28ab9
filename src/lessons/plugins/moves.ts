import { readAction } from '../../formats/read';
import { attempt, SpinneretError } from '../../base/error';
import { escapeHtml } from '../../base/html';
import { refusalOf } from '../../rules/legal';
import { type Move, moveText } from '../../rules/move';
import { preview } from '../../rules/play';
import { mapCovered, type Position } from '../../rules/position';
import { moveLabel } from '../../wording/speech';
import { quoted } from '../../base/english';
import { gatheredBy, type Plugin, replaceText, report } from './tokens';

const PROSE_MOVE = /\[\[(?:([a-z][\w-]*):)?([^\][|]+)(?:\|([^\][]+))?\]\]/gi;

function readLine(start: Position, text: string): { moves: string[]; labels: string[]; lit: number[] } {
  const line = { moves: [] as string[], labels: [] as string[], lit: [] as number[] };
  let position = mapCovered(start, (piece) => ({ ...piece, seen: piece.card !== '??' }));
  for (const word of text.match(/collect\s*\d+|[^\s,]+/gi) ?? [text]) {
    const move = readAction(position, word) as Move;
    const refusal =
      moveText(move) === 'undo' ? { message: 'A line in the prose cannot hold an undo' } : refusalOf(position, move);
    if (refusal) throw new SpinneretError('bad-lesson', refusal.message);
    if (move.kind === 'shift') line.lit.push(...position.columns[move.from].up.slice(-move.count).map(({ id }) => id));
    line.moves.push(moveText(move));
    line.labels.push(moveLabel(position, move));
    position = preview(position, move).position;
  }
  return line;
}

/** `[[4-7]]`, `[[4-7 2-1|its own words]]`, `[[id: 4-7]]`: moves on the board above, or on the board with that Id. */
export const moves: Plugin = (markdown) => {
  markdown.core.ruler.push('moves', (state) => {
    const { boards, lines } = gatheredBy(state);
    replaceText(state, PROSE_MOVE, ([whole, id, text, label], lineNumber) => {
      const index = id
        ? boards.findIndex(({ board }) => board.id === id)
        : Math.max(
            0,
            boards.findLastIndex(({ line }) => line < lineNumber),
          );
      const board = boards[index]?.board;
      const line = board
        ? attempt(() => readLine(board.game.root.position, text))
        : new SpinneretError('bad-lesson', 'There is no such board');
      if (line instanceof SpinneretError) return void report(state, lineNumber, `${quoted(whole)}: ${line.message}`);
      const at = lines.push({ board: index, moves: line.moves, lit: line.lit }) - 1;
      return `<button type="button" class="prose-move" data-line="${at}">${escapeHtml(label ?? line.labels.join(', then '))}</button>`;
    });
  });
};
