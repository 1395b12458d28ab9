import { Argument, Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import { writeSafely } from '../../jobs/node/safe-write';
import type { VariantId } from '../../rules/variant';
import type { Decision } from '../tables/decision';
import { decisionsIn, tablesFor } from '../tables/find';
import { IDEAS } from '../tables/ideas';

async function find(names: string[], { tables }: { tables: number }): Promise<void> {
  const played = new Map<VariantId, Decision[]>();
  for (const name of names.length > 0 ? names : Object.keys(IDEAS)) {
    const idea = IDEAS[name];
    const decisions = played.get(idea.variant) ?? (await withBatch((batch) => decisionsIn(batch, idea.variant)));
    played.set(idea.variant, decisions);
    const logs = tablesFor(idea, decisions, tables);
    const file = `.runs/tables/${name}.spider`;
    writeSafely(file, logs.join('\n'));
    console.log(`${file}: ${logs.length}`);
  }
}

export default new Command('lesson-tables')
  .description('find full tables for the lessons in the engine’s games')
  .addArgument(
    new Argument('[ideas...]', 'which kinds of table; all of them if none is named').choices(Object.keys(IDEAS)),
  )
  .option('--tables <n>', 'how many of each kind', Number, 8)
  .action(find);
