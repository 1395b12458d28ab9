import { Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import { writeJson } from '../../jobs/node/safe-write';
import { FULL_SIZES, type Sizes, study } from '../study/study';

export default new Command('study')
  .description('measure the ladder and the advice for the lessons')
  .option('--games <n>', 'deals for each rung of the ladder', Number, FULL_SIZES.games)
  .option('--solves <n>', 'deals of each variant for the solver', Number, FULL_SIZES.solves)
  .option('--trials <n>', 'deals for each test of advice', Number, FULL_SIZES.trials)
  .action(async (sizes: Sizes) =>
    writeJson('src/lessons/measurements.json', await withBatch((batch) => study(batch, sizes))),
  );
