// The commands that answer a question about the position at the end of a file's first game.
import { Command } from 'commander';
import { hintAt, type PlanReply, showGame, type Solved, solvePosition, SOLVER_SECONDS } from '../api/replies';
import type { PlayLevel } from '../api/play-out';
import { capitalised, counted, percent } from '../base/english';
import { stepLines } from '../export/move-text';
import { withWarnings } from '../formats/reading';
import { tableText } from '../formats/table-text';
import { endOf, type Game } from '../game/tree';
import type { Sight } from '../method/method';
import { readingsIn, reporting, soundGame } from './input-files';
import { jsonOption, numberBetween, playLevelOption, sightOption } from './options';
import { print, printJson } from './output';

function positionCommand<Reply extends object>(
  name: string,
  answer: (game: Game, options: { level: PlayLevel; sight: Sight; seconds: number }) => Reply,
  textOf: (reply: Reply, game: Game) => string,
): Command {
  return new Command(name)
    .argument('<file>', 'a log, a typed game, a screenshot, a recording or a save; - is standard input')
    .addOption(jsonOption())
    .action(async (file: string, options) => {
      const [reading] = await readingsIn(file);
      const game = reading && soundGame(file, reading);
      const reply = game && (await reporting(file, () => answer(game, options)));
      if (!reply) return;
      if (options.json) printJson(withWarnings(reply, reading.warnings));
      else print(textOf(reply, game));
    });
}

function planText({ plan, reason, winChance, steps }: PlanReply): string {
  if (plan.length === 0) return `No plan: ${reason}.`;
  const chance = winChance === null ? '' : ` Win chance ${percent(winChance)}.`;
  return [plan.join(' '), `${capitalised(reason)}.${chance}`, ...stepLines(steps)].join('\n  ');
}

function solutionText({ result, moves, steps }: Solved): string {
  if (result === 'unsolvable') return 'Unsolvable: every line was tried.';
  if (result === 'unknown') return 'Unknown: no win was found in the time, which proves nothing.';
  return [`Solved in ${counted(moves.length, 'move')}:\n${moves.join(' ')}`, ...stepLines(steps)].join('\n  ');
}

export const show = positionCommand('show', showGame, (_, { root }) => tableText(endOf(root))).description(
  'print the position at the end of a game',
);

export const hint = positionCommand(
  'hint',
  ({ root }, { level, sight }) => hintAt(endOf(root), level, sight),
  (found) => {
    const others = found.candidates.slice(1).map(planText);
    return [planText(found), ...(others.length > 0 ? ['\nOther plans:', ...others] : [])].join('\n');
  },
)
  .description('the engine’s plan or the method’s, from what the player has seen')
  .addOption(playLevelOption())
  .addOption(sightOption());

export const solve = positionCommand(
  'solve',
  ({ root }, { seconds }) => solvePosition(endOf(root).position, seconds),
  solutionText,
)
  .description('look for a win with every card known')
  .option('--seconds <n>', 'give up after this long', numberBetween(0, 3600, false), SOLVER_SECONDS);
