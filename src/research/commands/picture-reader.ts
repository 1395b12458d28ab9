import { copyFileSync } from 'node:fs';
import { Command } from 'commander';
import { trainReader } from '../vision/train-reader';

const SHIPPED = 'src/vision/weights.bin';

export default new Command('picture-reader')
  .description(`train the reader of pictures on drawn tables, and write ${SHIPPED}; run it again to resume`)
  .option('--steps <n>', 'stop after this many steps in all', Number, 14_200)
  .option('--folder <path>', 'where the checkpoint goes', '.runs/picture-reader')
  .option('--seed <n>', 'seed', Number, 1)
  .action(async (run: { steps: number; folder: string; seed: number }) => {
    await trainReader(run, console.log);
    copyFileSync(`${run.folder}/weights.bin`, SHIPPED);
  });
