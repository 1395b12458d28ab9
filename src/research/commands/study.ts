import { Command, Option } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import { writeJson } from '../../jobs/node/safe-write';
import { type Measurements, measurements } from '../../lessons/measurements';
import { adviceStudy } from '../study/advice-study';
import { FULL_SIZES, ladderStudy, type Sizes } from '../study/ladder-study';

interface StudyOptions extends Sizes {
  readonly only?: 'ladder' | 'advice';
}

async function study({ only, ...sizes }: StudyOptions): Promise<void> {
  const { ladder, margins, winnable } =
    only === 'advice' ? measurements : await withBatch((batch) => ladderStudy(batch, sizes));
  const advice = only === 'ladder' ? measurements.advice : await withBatch((batch) => adviceStudy(batch, sizes.trials));
  const command = `npm run research -- study --games ${sizes.games} --solves ${sizes.solves} --trials ${sizes.trials}`;
  const result: Measurements = { command, ladder, margins, winnable, advice };
  writeJson('src/lessons/measurements.json', result);
}

export default new Command('study')
  .description('measure the ladder and the advice for the lessons')
  .option('--games <n>', 'deals for each rung of the ladder', Number, FULL_SIZES.games)
  .option('--solves <n>', 'deals of each variant for the solver', Number, FULL_SIZES.solves)
  .option('--trials <n>', 'deals for each test of advice', Number, FULL_SIZES.trials)
  .addOption(new Option('--only <part>', 'measure one part, and keep the other').choices(['ladder', 'advice']))
  .action(study);
