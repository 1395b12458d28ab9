import { Argument, Command } from 'commander';
import { type Batch, withBatch } from '../../jobs/node/batch';
import { writeSafely } from '../../jobs/node/safe-write';
import { decisionsIn, tablesFor } from '../tables/find-tables';
import { TABLE_KINDS } from '../tables/kinds';

async function find(batch: Batch, names: string[], tables: number): Promise<void> {
  for (const name of names.length > 0 ? names : Object.keys(TABLE_KINDS)) {
    const kind = TABLE_KINDS[name];
    const logs = tablesFor(kind, await decisionsIn(batch, kind.variant), tables);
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
  .action((names: string[], { tables }) => withBatch((batch) => find(batch, names, tables)));
