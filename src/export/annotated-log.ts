import type { Analysis, JudgedMove, Why } from '../analysis/types';
import { graft } from '../formats/read';
import { writeLog } from '../formats/write';
import { type Game, type GameNode, lineAfter } from '../game/tree';
import { moveText } from '../rules/move';
import { offersBetterLine, verdictText } from '../wording/loss-words';
import { noteText } from './move-text';

/** A log that is annotated twice says each thing once. */
function addComment(node: GameNode | undefined, text: string | undefined): void {
  if (node && text && !node.comments.includes(text)) node.comments.push(text);
}

/** A line that only goes on from the game's last move would become part of the game, so it is left out. */
function addVariation(from: GameNode, line: readonly string[]): GameNode[] {
  let node = from;
  for (const move of line) {
    const next = node.children.at(0);
    if (!next?.action) return [];
    if (moveText(next.action) !== move) break;
    node = next;
  }
  return graft(from, line);
}

/** The line to learn, with each step's sentence after its last move. */
function addLineToLearn(mainLine: readonly GameNode[], { from, steps }: Why): void {
  const nodes = addVariation(
    mainLine[from],
    steps.flatMap(({ moves }) => moves),
  );
  let made = 0;
  for (const { moves, text } of steps) {
    made += moves.length;
    const last = nodes.at(made - 1);
    if (last && mainLine[last.ply] !== last) addComment(last, `${text}.`);
  }
}

function annotate(mainLine: readonly GameNode[], ply: number, move: JudgedMove): void {
  const notes = move.notes.filter(({ inWhy }) => !inWhy);
  for (const text of [verdictText(move), move.why?.text, ...notes.map(noteText)]) addComment(mainLine[ply], text);
  if (move.why) addLineToLearn(mainLine, move.why);
  for (const { from, line } of notes.filter(offersBetterLine)) addVariation(mainLine[from], line);
}

/**
 * The game's log with each mark as a comment and each better line as a variation. The player's own are kept. They are
 * added to `game` itself, since a copy of a very long game would not fit in memory beside it.
 */
export function annotatedLog(game: Game, { moves, report }: Analysis): string {
  const mainLine = [game.root, ...lineAfter(game.root)];
  addComment(game.root, report.story);
  moves.forEach((move, index) => annotate(mainLine, index + 1, move));
  return writeLog(game);
}
