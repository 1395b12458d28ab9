import { Argument, Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import type { Estimate } from '../../lessons/measurements';
import { DEFAULT_SIGHT, type Method, methodFor, type Sight } from '../../method/method';
import { readVariant } from '../../rules/spelling';
import { rulesOf, type VariantId } from '../../rules/variant';
import { improvements, type Lead, type Trial, winRateOf, worths } from '../method/trials';

const percent = (share: number): string => (100 * share).toFixed(1);
const text = ({ value, low, high }: Estimate): string => `${percent(value)} (${percent(low)} to ${percent(high)})`;
const leadText = ({ wins, progress }: Lead): string => `wins ${text(wins)}, progress ${text(progress)}`;

const TASKS = {
  async ladder(trial: Trial, method: Method) {
    console.log(`Wins: ${text(await winRateOf(trial, method))}`);
  },
  async worth(trial: Trial, method: Method) {
    for await (const [part, lead] of worths(trial, method)) console.log(`${part}: ${leadText(lead)}`);
  },
  async tune(trial: Trial, method: Method) {
    for await (const [{ count, dealCount }, lead] of improvements(trial, method))
      console.log(`Better by ${leadText(lead)}:`, { count, dealCount });
  },
};

interface Options {
  variant: VariantId;
  sight: string[];
  games: number;
}

export default new Command('method')
  .description('measure the method: its wins by sight, what each rule and term is worth, or better weights')
  .addArgument(new Argument('<task>').choices(Object.keys(TASKS)))
  .option('--variant <id>', 'the game', readVariant, 'spider')
  .option('--sight <n...>', 'the sights to try', [String(DEFAULT_SIGHT)])
  .option('--games <n>', 'how many deals', Number, 4000)
  .action((task: keyof typeof TASKS, { variant, sight: sights, games }: Options) =>
    withBatch(async (batch) => {
      for (const sight of sights.map(Number) as Sight[]) {
        console.log(`${variant}, sight ${sight}, ${games} deals`);
        await TASKS[task]({ batch, sight, games }, { ...methodFor(rulesOf(variant)), variant });
      }
    }),
  );
