import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { readLog } from '../../formats/read';
import { writeLog } from '../../formats/write';
import { VARIANT_IDS } from '../../rules/variant';
import { accountOf } from '../replays/account';
import { findGame, type Wanted } from '../replays/find-game';
import { WEAK_PLAYER_NAMES } from '../weak-players';

const gameIn = (file: string): ReturnType<typeof readLog> => readLog(readFileSync(file, 'utf8'));

const find = new Command('find')
  .description('print the first game that suits')
  .addOption(new Option('--variant <id>').choices(VARIANT_IDS).default('spider'))
  .addOption(new Option('--player <name>').choices(['engine', ...WEAK_PLAYER_NAMES]).default('engine'))
  .addOption(new Option('--result <result>').choices(['won', 'lost']).default('won'))
  .option('--from <n>', 'the first deal to try', Number, 1)
  .option('--moves <n>', 'the most moves', Number, 400)
  .option('--marks <n>', 'the fewest inaccuracies, mistakes and blunders', Number, 0)
  .option('--traps <n>', 'the fewest mixed-run traps', Number, 0)
  .action((wanted: Wanted) => {
    const game = findGame(wanted) ?? find.error('No game suits.');
    process.stdout.write(writeLog(game));
  });

const account = new Command('account')
  .description(
    'print each stretch of a game with its table and the method’s and the engine’s views, to write comments from',
  )
  .argument('<file>')
  .action((file: string) => console.log(accountOf(gameIn(file))));

export default new Command('replay').description('make the games with commentary').addCommand(find).addCommand(account);
