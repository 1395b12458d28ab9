import { Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import { writeJson } from '../../jobs/node/safe-write';
import { calibration } from '../calibrate';

export default new Command('calibrate')
  .description('fit the curves from the network’s value to a win chance')
  .requiredOption('--games <n>', 'deals for each variant', Number)
  .action(async ({ games }: { games: number }) =>
    writeJson('src/engine/network/calibration.json', await withBatch((batch) => calibration(batch, games))),
  );
