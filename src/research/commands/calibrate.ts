import { readFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import type { Curve } from '../../engine/network/curves';
import { withBatch } from '../../jobs/node/batch';
import { writeJson } from '../../jobs/node/safe-write';
import { VARIANT_IDS, type VariantId } from '../../rules/variant';
import { fitCurves } from '../calibration/fit-curves';
import { calibrationGames, type CalibrationSizes, fullSizesOf } from '../calibration/games';

const FILE = 'src/engine/network/calibration.json';

interface Calibration {
  sizes: Record<string, CalibrationSizes>;
  curves: Record<string, Curve[]>;
}

async function calibrate(named: VariantId[], asked: Partial<CalibrationSizes>): Promise<void> {
  const calibration = JSON.parse(readFileSync(FILE, 'utf8')) as Calibration;
  await withBatch(async (batch) => {
    for (const variant of named.length > 0 ? named : VARIANT_IDS) {
      const sizes = { ...fullSizesOf(variant), ...asked };
      const games = await calibrationGames(batch, variant, sizes);
      calibration.sizes[variant] = sizes;
      calibration.curves[variant] = fitCurves(games);
      writeJson(FILE, calibration);
      const wins = games.slice(0, sizes.games).filter(({ won }) => won).length;
      console.log(`${variant}: won ${wins} of deals 1 to ${sizes.games}`);
    }
  });
}

export default new Command('calibrate')
  .description('fit the curves from the network’s value to a win chance')
  .addArgument(new Argument('[variants...]', 'all of them if none is named').choices(VARIANT_IDS))
  .option('--games <n>', 'games from the deal, for each variant', Number)
  .option('--untidy <n>', 'games from untidy tables, for each variant', Number)
  .action(calibrate);
