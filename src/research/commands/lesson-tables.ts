import { Argument, Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import { writeSafely } from '../../jobs/node/safe-write';
import type { VariantId } from '../../rules/variant';
import type { Decision } from '../tables/decision';
import { decisionsIn, tablesFor } from '../tables/find-tables';
import { TABLE_KINDS } from '../tables/kinds';

async function find(names: string[], { tables }: { tables: number }): Promise<void> {
  const played = new Map<VariantId, Decision[]>();
  for (const name of names.length > 0 ? names : Object.keys(TABLE_KINDS)) {
    const kind = TABLE_KINDS[name];
    const decisions = played.get(kind.variant) ?? (await withBatch((batch) => decisionsIn(batch, kind.variant)));
    played.set(kind.variant, decisions);
    const logs = tablesFor(kind, decisions, tables);
    const file = `.runs/tables/${name}.spider`;
    writeSafely(file, logs.join('\n'));
    console.log(`${file}: ${logs.length}`);
  }
}

export default new Command('lesson-tables')
  .description('find full tables for the lessons in the engine’s games')
  .addArgument(
    new Argument('[kinds...]', 'which kinds of table; all of them if none is named').choices(Object.keys(TABLE_KINDS)),
  )
  .option('--tables <n>', 'how many of each kind', Number, 8)
  .action(find);
