import { setImmediate as breathe } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { annotatedLog, noteText, verdictText } from '../export/annotated-log';
import { type Habits, habitsOf } from '../analysis/habits';
import { analysisPage } from '../export/offline-page';
import type { Analysis } from '../analysis/types';
import type { Level } from '../api/replies';
import type { Game } from '../game/tree';
import { titleOf } from '../game/title';
import { analyseOn } from '../jobs/node/analysis-on-threads';
import { MOST_ANALYSTS } from '../jobs/shared-analysis';
import { progressLine } from '../jobs/node/progress-line';
import { allCores, Threads } from '../jobs/node/threads';
import { counted, percent } from '../base/english';
import { expand, GAME_FILE, gamesIn } from './input';
import { jsonOption, levelOption } from './options';
import { complain, print, printable, printJson } from './output';

interface Options {
  level: Level;
  json?: boolean;
  log?: boolean;
  html?: boolean;
}

function reportText(file: string, game: Game, { summary, moves, report }: Analysis): string {
  const lines = [`${file}: ${titleOf(game)}`];
  if (summary.winChance !== null) lines.push(`Win chance at the start: ${percent(summary.winChance)}. ${report.story}`);
  moves.forEach((move, index) => {
    const better = move.notes.find(({ line }) => line.length > 0);
    const texts = [
      verdictText(move),
      ...move.notes.map((note) => `${noteText(note)} [${note.kind}]`),
      better && `Better, after move ${better.from}: ${better.line.join(' ')}`,
    ];
    if (texts.some(Boolean))
      lines.push('', `${index + 1}. ${move.move}`, ...texts.flatMap((text) => (text ? [`    ${text}`] : [])));
  });
  const { inaccuracy, mistake, blunder } = report.counts;
  const counts = [
    counted(inaccuracy, 'inaccuracy', 'inaccuracies'),
    counted(mistake, 'mistake'),
    counted(blunder, 'blunder'),
  ].join(', ');
  lines.push(
    '',
    `${counted(moves.length, 'move')}: ${counts}.${report.accuracy === null ? '' : ` Accuracy ${report.accuracy}.`}`,
  );
  lines.push(...report.moments.map(({ move, text }) => `  Move ${move}: ${text}`));
  const advice = report.advice.filter(({ chances }) => chances > 0);
  if (advice.length > 0)
    lines.push(
      'Advice kept:',
      ...advice.map(({ advice: point, kept, chances }) => `  ${point}: ${kept} of ${chances}`),
    );
  return `${lines.join('\n')}\n`;
}

function habitsText({ games, habits, trend }: Habits): string {
  const lines = habits.map(
    ({ name, count, cost }) => `  ${name}: ${counted(count, 'time')}, ${(cost * 100).toFixed(1)} points a game`,
  );
  const change = trend
    ? [
        `Accuracy went from ${trend.earlier.toFixed(1)} in the earlier games to ${trend.later.toFixed(1)} in the later ones.`,
      ]
    : [];
  return [
    `Habits across ${games} games, costliest first:`,
    ...(lines.length > 0 ? lines : ['  none found']),
    ...change,
  ].join('\n');
}

async function run(threads: Threads, paths: string[], { level, json, log, html }: Options): Promise<void> {
  const analyses: Analysis[] = [];
  for (const file of expand(paths, GAME_FILE)) {
    for await (const game of gamesIn(file)) {
      if (html && analyses.length > 0)
        return complain(file, { message: '--html writes one game, so only the first was written' });
      const analysis = await analyseOn(threads, game, level, progressLine(printable(file)));
      // Habits need only the notes, and a folder may hold thousands of games.
      analyses.push({ ...analysis, moves: analysis.moves.filter(({ notes }) => notes.length > 0) });
      if (json) printJson(analysis);
      else
        print(
          html ? analysisPage(game, analysis) : log ? annotatedLog(game, analysis) : reportText(file, game, analysis),
        );
      // A long log is judged on this thread, which must still hear that its reader has gone.
      await breathe();
    }
  }
  if (analyses.length > 1 && !json && !log) print(habitsText(habitsOf(analyses)));
}

export const analyse = new Command('analyse')
  .alias('analyze')
  .description('judge each move of a game, and the habits in several')
  .argument('<files...>', 'logs, saves or folders; - is standard input')
  .addOption(levelOption())
  .addOption(jsonOption())
  .addOption(new Option('--log', 'print the log with the marks as comments').conflicts(['json', 'html']))
  .addOption(new Option('--html', 'print one HTML file that works offline').conflicts('json'))
  .action((paths: string[], options: Options) =>
    Threads.with(Math.min(allCores(), MOST_ANALYSTS), (threads) => run(threads, paths, options)),
  );
