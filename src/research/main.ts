import { Command } from 'commander';
import { calibration } from './calibrate';
import { withBatch } from './checkpoint';
import { mineDrill } from './drill';
import { writeSafely } from './files';
import { FULL_SIZES, type Sizes, study } from './study/study';
import { allCores } from './threads';
import { train, type Training } from './training/train';

const program = new Command('research').description('Makes the engine’s weights and the data that the project ships');

program
  .command('train')
  .description('learn the evaluation by self-play; run it again to resume')
  .requiredOption('--games <n>', 'stop after this many games in all', Number)
  .option('--folder <path>', 'where the checkpoint and weights.bin go', '.runs/train')
  .option('--seed <n>', 'seed', Number, 1)
  .option('--threads <n>', 'threads', Number, allCores())
  .option('--from <weights>', 'with no checkpoint, go on from these weights')
  .option('--after <n>', 'the games that those weights were trained on', Number, 0)
  .action((options: Training) => train(options, console.log));

const writeJson = (file: string, data: object): void => writeSafely(file, `${JSON.stringify(data)}\n`);

program
  .command('calibrate')
  .description('fit the curves from the network’s value to a win chance')
  .requiredOption('--games <n>', 'deals for each variant', Number)
  .action(async ({ games }: { games: number }) =>
    writeJson('src/engine/calibration.json', await withBatch((batch) => calibration(batch, games))),
  );

program
  .command('study')
  .description('measure the ladder and the advice for the lessons')
  .option('--games <n>', 'deals for each rung of the ladder', Number, FULL_SIZES.games)
  .option('--solves <n>', 'deals of each variant for the solver', Number, FULL_SIZES.solves)
  .option('--trials <n>', 'deals for each test of advice', Number, FULL_SIZES.trials)
  .action(async (sizes: Sizes) =>
    writeJson('src/lessons/measurements.json', await withBatch((batch) => study(batch, sizes))),
  );

program
  .command('drill')
  .description('draw the drill’s positions from the engine’s games')
  .requiredOption('--positions <n>', 'how many', Number)
  .action(async ({ positions }: { positions: number }) =>
    writeSafely('lessons/drill.spider', await withBatch((batch) => mineDrill(batch, positions))),
  );

await program.parseAsync();
