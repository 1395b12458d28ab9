import { type Game, type GameNode, lineAfter } from '../game/tree';
import { graft, readLog } from '../formats/read';
import { writeLog } from '../formats/write';
import { capitalised, percent } from '../base/english';
import { THRESHOLDS } from '../analysis/judge';
import type { Analysis, JudgedMove, Note } from '../analysis/types';

/** A note's sentence, with what became of a trap. */
export function noteText({ text, trap }: Note): string {
  if (!trap) return text;
  return `${text} ${trap.undoneAt === null ? 'It was never undone.' : `It was undone at move ${trap.undoneAt}.`}`;
}

export function verdictText({ verdict, loss, luck, winChance }: JudgedMove): string | undefined {
  if (loss < THRESHOLDS.inaccuracy || winChance === null) return undefined;
  return `${capitalised(verdict)}: the win chance falls from ${percent(winChance - luck + loss)} to ${percent(winChance - luck)}.`;
}

/** The game's log with each mark as a comment and each better line as a variation. The player's own are kept. */
export function annotatedLog(game: Game, { moves, report }: Analysis): string {
  const copy = readLog(writeLog(game));
  const nodes: GameNode[] = [copy.root, ...lineAfter(copy.root)];
  const comment = (node: GameNode, text: string | undefined): unknown =>
    text && !node.comments.includes(text) && node.comments.push(text);
  comment(copy.root, report.story);
  moves.forEach((move, index) => {
    for (const text of [verdictText(move), ...move.notes.map(noteText)]) comment(nodes[index + 1], text);
    for (const { from, line } of move.notes) graft(nodes[from], line);
  });
  return writeLog(copy);
}
