import type { StateCore } from 'markdown-it';
import { quoted } from '../../base/english';
import { attempt, SpinneretError } from '../../base/error';
import { escapeHtml } from '../../base/html';
import { readAction } from '../../formats/read';
import { withRevealed } from '../../game/tree';
import { UNKNOWN } from '../../rules/card';
import { refusalOf } from '../../rules/legal';
import type { Move } from '../../rules/move';
import { preview } from '../../rules/play';
import { liftedBy, mapCovered } from '../../rules/position';
import { moveLabel } from '../../wording/speech';
import type { LessonBoard } from '../board';
import type { Gathered } from '../lesson-types';
import { gatheredBy, replaceText, report } from './token-passes';

const PROSE_MOVE = /\[\[(?:([a-z][\w-]*):)?([^\][|]+)(?:\|([^\][]+))?\]\]/gi;

function readProseLine({ game }: LessonBoard, text: string): { moves: Move[]; labels: string[]; lit: number[] } {
  const line = { moves: [] as Move[], labels: [] as string[], lit: [] as number[] };
  let position = mapCovered(withRevealed(game.root), (piece) => ({ ...piece, seen: piece.card !== UNKNOWN }));
  for (const word of text.match(/collect\s*\d+|[^\s,]+/gi) ?? [text]) {
    const move = readAction(position, word);
    if (move.kind === 'undo') throw new SpinneretError('bad-lesson', 'A line in the prose cannot hold an undo');
    const refusal = refusalOf(position, move);
    if (refusal) throw new SpinneretError('bad-lesson', refusal.message);
    line.lit.push(...liftedBy(position, move));
    line.moves.push(move);
    line.labels.push(moveLabel(position, move));
    position = preview(position, move).position;
  }
  return line;
}

/** A board's fence. `index` is its place among the boards that could be read. */
interface BoardAbove {
  readonly id?: string;
  readonly line: number;
  readonly index: number | 'broken';
}

/** A broken board keeps its moves, which would otherwise be played on a neighbour. */
const fencesOf = ({ boards, broken }: Gathered): BoardAbove[] =>
  [
    ...boards.map(({ board, line }, index) => ({ id: board.id, line, index })),
    ...broken.map((fence) => ({ ...fence, index: 'broken' as const })),
  ].sort((a, b) => a.line - b.line);

/** The fence that a move belongs to: the one with its Id, or else the nearest above, or else the first. */
function fenceFor(fences: readonly BoardAbove[], id: string | undefined, line: number): BoardAbove | undefined {
  if (id) return fences.find((fence) => fence.id === id);
  return fences.findLast((fence) => fence.line < line) ?? fences.at(0);
}

/** `[[4-7]]`, `[[4-7 2-1|its own words]]`, `[[id: 4-7]]`: moves on the board above, or on the board with that Id. */
export function placeMoves(state: StateCore): void {
  const gathered = gatheredBy(state);
  const fences = fencesOf(gathered);
  replaceText(state, PROSE_MOVE, ([whole, id, text, label], lineNumber) => {
    const refuse = (cause: string): string => {
      report(state, lineNumber, `${quoted(whole)}: ${cause}`);
      return escapeHtml(whole);
    };
    const board = fenceFor(fences, id, lineNumber)?.index;
    if (board === 'broken') return escapeHtml(whole);
    if (board === undefined) return refuse('There is no such board');
    const line = attempt(() => readProseLine(gathered.boards[board].board, text));
    if (line instanceof SpinneretError) return refuse(line.message);

    gathered.lines.push({ board, moves: line.moves, lit: line.lit });
    const words = escapeHtml(label ?? line.labels.join(', then '));
    return `<button type="button" class="prose-move" data-line="${gathered.lines.length - 1}">${words}</button>`;
  });
}
