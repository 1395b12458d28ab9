import { Command } from 'commander';
import { hintAt, type Level, type PlanReply } from '../api/replies';
import { withWarnings } from '../formats/reading';
import { endOf } from '../game/tree';
import { capitalised, percent } from '../base/english';
import { withFirstGame } from './input-files';
import { jsonOption, levelOption } from './options';
import { print, printJson } from './output';
import { stepLines } from './step-lines';

function planText({ plan, reason, winChance, steps }: PlanReply): string {
  if (plan.length === 0) return `No plan: ${reason}.`;
  const chance = winChance === null ? '' : ` Win chance ${percent(winChance)}.`;
  return [plan.join(' '), `  ${capitalised(reason)}.${chance}`, ...stepLines(steps)].join('\n');
}

export const hint = new Command('hint')
  .description('the engine’s plan, from what the player has seen')
  .argument('<file>', 'a log or a save; - is standard input')
  .addOption(levelOption())
  .addOption(jsonOption())
  .action((file: string, { level, json }: { level: Level; json?: boolean }) =>
    withFirstGame(file, (game, warnings) => {
      const found = hintAt(endOf(game.root), level);
      if (json) return printJson(withWarnings(found, warnings));
      const others = found.candidates.slice(1).map(planText);
      print([planText(found), ...(others.length > 0 ? ['\nOther plans:', ...others] : [])].join('\n'));
    }),
  );
