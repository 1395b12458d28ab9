import { Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import { writeJson } from '../../jobs/node/safe-write';
import { PUZZLE_VARIANTS } from '../../lessons/puzzles/themes';
import type { Yardstick } from '../../lessons/yardstick/placement';
import { fitYardstick } from '../yardstick/fit-yardstick';
import { measurePrograms } from '../yardstick/programs';

export default new Command('yardstick')
  .description('fit the line from accuracy to win rate, on programs of known strength')
  .action(() =>
    withBatch(async (batch) => {
      const fits: Record<string, Yardstick> = {};
      for (const variant of PUZZLE_VARIANTS) {
        fits[variant] = fitYardstick(await measurePrograms(batch, variant));
        console.log(variant, fits[variant]);
      }
      writeJson('src/lessons/yardstick/fits.json', fits);
    }),
  );
