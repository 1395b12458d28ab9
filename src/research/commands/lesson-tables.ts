import { Argument, Command } from 'commander';
import { writeSafely } from '../../jobs/node/safe-write';
import { readVariant } from '../../rules/spelling';
import type { VariantId } from '../../rules/variant';
import { momentsIn, tablesFor } from '../tables/find-tables';
import { TABLE_KINDS } from '../tables/kinds';

function find(
  names: string[],
  { variant, games, tables }: { variant: VariantId; games: number; tables: number },
): void {
  const moments = momentsIn(variant, games);
  for (const name of names.length > 0 ? names : Object.keys(TABLE_KINDS)) {
    const logs = tablesFor(TABLE_KINDS[name], moments, tables);
    const file = `.runs/tables/${variant}-${name}.spider`;
    writeSafely(file, logs.join('\n'));
    console.log(`${file}: ${logs.length}`);
  }
}

export default new Command('lesson-tables')
  .description('find full tables for the lessons in the method’s games')
  .addArgument(
    new Argument('[kinds...]', 'which kinds of table; all of them if none is named').choices(Object.keys(TABLE_KINDS)),
  )
  .option('--variant <id>', 'the game', readVariant, 'spider')
  .option('--games <n>', 'how many games to look through', Number, 200)
  .option('--tables <n>', 'how many of each kind', Number, 6)
  .action(find);
