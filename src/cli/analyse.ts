import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { Command, Option } from 'commander';
import type { Analysis } from '../analysis/types';
import type { Level } from '../api/replies';
import { annotatedLog } from '../export/annotated-log';
import { habitsText, reportText } from '../export/report-text';
import { withWarnings } from '../formats/reading';
import { analyseOn } from '../jobs/node/analysis-on-threads';
import { progressLine } from '../jobs/node/progress-line';
import { allCores, Threads } from '../jobs/node/threads';
import { MOST_ANALYSTS } from '../jobs/shared-analysis';
import type { Sight } from '../method/method';
import { habitsOf } from '../wording/habits';
import { expand, GAME_FILE, readingsIn, soundGame } from './input-files';
import { jsonOption, levelOption, sightOption } from './options';
import { complain, print, printable, printJson } from './output';

interface AnalyseOptions {
  level: Level;
  sight: Sight;
  json?: boolean;
  log?: boolean;
  html?: boolean;
}

/** Habits need only the marked moves, and a folder may hold thousands of games. */
const marksOnly = (analysis: Analysis): Analysis => ({
  ...analysis,
  moves: analysis.moves.filter(({ notes, why }) => notes.length > 0 || why),
});

async function run(threads: Threads, paths: string[], options: AnalyseOptions): Promise<void> {
  const analyses: Analysis[] = [];
  for (const file of expand(paths, GAME_FILE)) {
    for (const reading of await readingsIn(file)) {
      const game = soundGame(file, reading);
      if (!game) continue;
      if (options.html && analyses.length > 0)
        return complain(file, { message: '--html writes one game, so only the first was written' });
      const analysis = await analyseOn(threads, game, options, progressLine(printable(file)));
      analyses.push(marksOnly(analysis));
      if (options.json) printJson(withWarnings(analysis, reading.warnings));
      else if (options.log) print(annotatedLog(game, analysis));
      // The page's script is large, and no other output needs it.
      else if (options.html) print((await import('../export/offline-page')).analysisPage(game, analysis));
      else print(`${file}: ${reportText(game, analysis)}`);
      // A long log is judged on this thread, which must still hear that its reader has gone.
      await yieldToEvents();
    }
  }
  if (analyses.length > 1 && !options.json && !options.log) print(habitsText(habitsOf(analyses)));
}

export const analyse = new Command('analyse')
  .alias('analyze')
  .description('judge each move of a game, and the habits in several')
  .argument('<files...>', 'logs, saves or folders; - is standard input')
  .addOption(levelOption())
  .addOption(sightOption())
  .addOption(jsonOption())
  .addOption(new Option('--log', 'print the log with the marks as comments').conflicts(['json', 'html']))
  .addOption(new Option('--html', 'print one HTML file that works offline').conflicts('json'))
  .action((paths: string[], options: AnalyseOptions) =>
    Threads.with(Math.min(allCores(), MOST_ANALYSTS), (threads) => run(threads, paths, options)),
  );
