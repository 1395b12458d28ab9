import { Command } from 'commander';
import { range } from '../../base/numbers';
import { labTablesOf } from '../lab/lab-tables';

export default new Command('lab')
  .description('print tables on which the lift rule changes the best plan, to choose the lab’s positions from')
  .option('--from <n>', 'the first deal', Number, 1)
  .option('--deals <n>', 'how many deals to look through', Number, 100)
  .action(({ from, deals }: { from: number; deals: number }) => {
    for (const deal of range(from, deals)) for (const log of labTablesOf(deal)) console.log(log);
  });
