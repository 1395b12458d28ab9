import { Command } from 'commander';
import { allCores } from '../../jobs/node/threads';
import { train, type Training } from '../training/train';

export default new Command('train')
  .description('learn the evaluation by self-play; run it again to resume')
  .requiredOption('--games <n>', 'stop after this many games in all', Number)
  .option('--folder <path>', 'where the checkpoint and weights.bin go', '.runs/train')
  .option('--seed <n>', 'seed', Number, 1)
  .option('--threads <n>', 'threads', Number, allCores())
  .option('--from <weights>', 'with no checkpoint, go on from these weights')
  .option('--after <n>', 'the games that those weights were trained on', Number, 0)
  .action((options: Training) => train(options, console.log));
