import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import type { Estimate } from '../../lessons/measurements';
import type { Measured } from '../../method/measured';
import { DEFAULT_SIGHT, methodFor } from '../../method/method';
import { readVariant } from '../../rules/spelling';
import { rulesOf, type VariantId } from '../../rules/variant';
import { FIGURES } from '../method/measure';
import { improvements } from '../method/trials';

const FILE = 'src/method/measured.json';

const percent = (share: number): string => (100 * share).toFixed(1);
const text = ({ value, low, high }: Estimate): string => `${percent(value)} (${percent(low)} to ${percent(high)})`;

const method = new Command('method').description('measure the method, or look for better weights');

method
  .command('measure')
  .description('write its wins by sight, and what each rule and term is worth')
  .addArgument(
    new Argument('[figures...]', 'which figures; all of them if none is named').choices(Object.keys(FIGURES)),
  )
  .option('--games <n>', 'how many deals for each figure', Number)
  .action((names: string[], { games }: { games?: number }) =>
    withBatch(async (batch) => {
      for (const name of names.length > 0 ? names : Object.keys(FIGURES)) {
        const measured = await FIGURES[name](batch, JSON.parse(readFileSync(FILE, 'utf8')) as Measured, games);
        writeFileSync(FILE, `${JSON.stringify(measured, undefined, 2)}\n`);
      }
    }),
  );

method
  .command('tune')
  .description('move each weight up and down, and print the changes that help')
  .option('--variant <id>', 'the game', readVariant, 'spider')
  .option('--games <n>', 'how many deals', Number, 4000)
  .action(({ variant, games }: { variant: VariantId; games: number }) =>
    withBatch(async (batch) => {
      const start = { ...methodFor(rulesOf(variant)), variant };
      for await (const [{ count, dealCount }, lead] of improvements({ batch, sight: DEFAULT_SIGHT, games }, start))
        console.log(`Better by wins ${text(lead.wins)}, progress ${text(lead.progress)}:`, { count, dealCount });
    }),
  );

export default method;
