// An analysis as plain text, for a terminal or a browser with no script.
import type { Analysis, JudgedMove, Note, Report, Why } from '../analysis/types';
import { counted, listed, percent } from '../base/english';
import { titleOf } from '../game/title';
import { type Game, type GameNode, lineAfter } from '../game/tree';
import type { Habits } from '../wording/habits';
import { offersBetterLine, verdictText } from '../wording/loss-words';
import { moveLabel } from '../wording/speech';
import { noteText, stepLines } from './move-text';

const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);

const noteLine = (note: Note): string => `${noteText(note)} [${note.kind}]`;

function reasonLines({ title, text, from, steps, counts, lesson }: Why, notes: readonly Note[]): string[] {
  // A note that the reason already states adds only its kind, and what became of a trap.
  const stated = notes.filter(({ inWhy }) => inWhy).map((note) => noteLine({ ...note, text: '' }).trim());
  return [
    [`${title}. ${text}`, ...stated].join(' '),
    ...counts.map(({ label, played, better }) => `${label}: ${played} as played, ${better} after the better line`),
    `Better, after move ${from}:`,
    ...indented(stepLines(steps)),
    `Lesson: ${lesson}`,
  ];
}

/** For a note on a move that has no main reason. */
function betterLines({ notes }: JudgedMove): string[] {
  const note = notes.find(offersBetterLine);
  if (!note) return [];
  const heading = `Better, after move ${note.from}:`;
  return note.steps ? [heading, ...indented(stepLines(note.steps))] : [`${heading} ${note.line.join(' ')}`];
}

function moveLines({ ply, parent, action }: GameNode, move: JudgedMove): string[] {
  const verdict = verdictText(move);
  if (!verdict && move.notes.length === 0) return [];
  const notes = move.notes.filter(({ inWhy }) => !inWhy).map(noteLine);
  const cards = parent && action?.kind === 'shift' ? ` (${moveLabel(parent.position, action)})` : '';
  const told = move.why ? [...reasonLines(move.why, move.notes), ...notes] : [...notes, ...betterLines(move)];
  return ['', `${ply}. ${move.move}${cards}`, ...indented(verdict ? [verdict, ...told] : told)];
}

function focusLines({ focus }: Report): string[] {
  if (!focus) return [];
  const moves = `${focus.moves.length === 1 ? 'move' : 'moves'} ${listed(focus.moves)}`;
  return [`To work on: ${focus.title} (${moves}). ${focus.text} Lesson: ${focus.lesson}`];
}

function totalLines({ moves, report }: Analysis): string[] {
  const { inaccuracy, mistake, blunder } = report.counts;
  const marks = [
    counted(inaccuracy, 'inaccuracy', 'inaccuracies'),
    counted(mistake, 'mistake'),
    counted(blunder, 'blunder'),
  ];
  const accuracy = report.accuracy === null ? '' : ` Accuracy ${report.accuracy}.`;
  const tries = report.tries > 0 ? ` ${counted(report.tries, 'try', 'tries')} taken back, and in no total.` : '';
  const advice = report.advice.filter(({ chances }) => chances > 0);
  return [
    `${counted(moves.length, 'move')}: ${marks.join(', ')}.${accuracy}${tries}`,
    ...[report.blame, report.fortune].filter(Boolean),
    ...report.moments.map(({ move, text }) => `  Move ${move}: ${text}`),
    ...(advice.length > 0 ? ['Advice kept:'] : []),
    ...advice.map((row) => `  ${row.advice}: ${row.kept} of ${row.chances}`),
  ];
}

export function reportText(game: Game, analysis: Analysis): string {
  const { summary, moves, report } = analysis;
  const nodes = lineAfter(game.root);
  const opening =
    summary.winChance === null ? [] : [`Win chance at the start: ${percent(summary.winChance)}. ${report.story}`];
  const marked = moves.flatMap((move, index) => moveLines(nodes[index], move));
  return [titleOf(game), ...opening, ...focusLines(report), ...marked, '', ...totalLines(analysis), ''].join('\n');
}

export function habitsText({ games, habits, trend }: Habits): string {
  const lines = habits.map(
    ({ name, count, cost }) => `  ${name}: ${counted(count, 'time')}, ${(cost * 100).toFixed(1)} points a game`,
  );
  if (lines.length === 0) lines.push('  none found');
  if (trend) {
    const [earlier, later] = [trend.earlier.toFixed(1), trend.later.toFixed(1)];
    lines.push(`Accuracy went from ${earlier} in the earlier games to ${later} in the later ones.`);
  }
  return [`Habits across ${counted(games, 'game')}, costliest first:`, ...lines].join('\n');
}
