import { Command, Option } from 'commander';
import type { Level } from '../../engine/plan/levels';
import { confirmLesson, lessonFiles } from '../tables/confirm';

function confirm(files: string[], { level }: { level: Level }): void {
  let [lines, failures] = [0, 0];
  for (const file of files.length > 0 ? files : lessonFiles('lessons')) {
    for (const { place, passed, text } of confirmLesson(file, level)) {
      console.log(`${passed ? 'ok   ' : 'FAULT'} ${place}: ${text}`);
      lines++;
      failures += Number(!passed);
    }
  }
  console.log(`The engine confirms ${lines - failures} of ${lines} lines.`);
  process.exitCode = failures > 0 ? 1 : 0;
}

export default new Command('confirm-lessons')
  .description('have the engine judge every line that a lesson plays on a full table')
  .argument('[files...]', 'lessons; all that ship if none is named')
  .addOption(new Option('--level <level>', 'how hard the engine thinks').choices(['quick', 'deep']).default('deep'))
  .action(confirm);
