import { Command, Option } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import { writeJson } from '../../jobs/node/safe-write';
import { type LadderStudy, type Measurements, measurements } from '../../lessons/measurements';
import { VARIANT_IDS, type VariantId } from '../../rules/variant';
import { adviceStudy } from '../study/advice-study';
import { FULL_SIZES, ladderStudy, type Sizes } from '../study/ladder-study';

interface StudyOptions extends Sizes {
  readonly only?: 'ladder' | 'advice';
  readonly variants?: VariantId[];
}

/** The figures of the other variants are kept. */
async function ladderWith(variants: readonly VariantId[], sizes: Sizes): Promise<LadderStudy> {
  const fresh = await withBatch((batch) => ladderStudy(batch, variants, sizes));
  return {
    ladder: { ...measurements.ladder, ...fresh.ladder },
    margins: { ...measurements.margins, ...fresh.margins },
    winnable: { ...measurements.winnable, ...fresh.winnable },
  };
}

async function study({ only, variants, ...sizes }: StudyOptions): Promise<void> {
  const { ladder, margins, winnable } =
    only === 'advice' ? measurements : await ladderWith(variants ?? VARIANT_IDS, sizes);
  const advice = only === 'ladder' ? measurements.advice : await withBatch((batch) => adviceStudy(batch, sizes.trials));
  const options = Object.entries(sizes).map(([name, size]) => `--${name} ${size}`);
  const command = `npm run research -- study ${options.join(' ')}`;
  const result: Measurements = { command, ladder, margins, winnable, advice };
  writeJson('src/lessons/measurements.json', result);
}

export default new Command('study')
  .description('measure the ladder and the advice for the lessons')
  .option('--games <n>', 'deals for each rung of the ladder', Number)
  .option('--solves <n>', 'deals of each variant for the solver', Number, FULL_SIZES.solves)
  .option('--trials <n>', 'deals for each test of advice', Number, FULL_SIZES.trials)
  .addOption(new Option('--only <part>', 'measure one part, and keep the other').choices(['ladder', 'advice']))
  .addOption(
    new Option('--variants <ids...>', 'measure these rungs of the ladder, and keep the others').choices(VARIANT_IDS),
  )
  .action(study);
