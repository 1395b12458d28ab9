import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import type { Estimate } from '../../lessons/measurements';
import { DEFAULT_SIGHT, methodFor } from '../../method/method';
import { readVariant } from '../../rules/spelling';
import { rulesOf, type VariantId } from '../../rules/variant';
import { measure } from '../method/measure';
import { improvements } from '../method/trials';

const percent = (share: number): string => (100 * share).toFixed(1);
const text = ({ value, low, high }: Estimate): string => `${percent(value)} (${percent(low)} to ${percent(high)})`;

const method = new Command('method').description('measure the method, or look for better weights');

method
  .command('measure')
  .description('write its wins by sight, and what each rule and term is worth')
  .option('--games <n>', 'the most deals for one figure', Number)
  .action(async ({ games }: { games?: number }) => {
    const measured = await withBatch((batch) => measure(batch, games));
    writeFileSync('src/method/measured.json', `${JSON.stringify(measured, undefined, 2)}\n`);
  });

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
