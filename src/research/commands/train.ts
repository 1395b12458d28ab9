import { Argument, Command } from 'commander';
import { allCores } from '../../jobs/node/threads';
import { RECIPES } from '../training/recipes';
import { train, type TrainingRun } from '../training/follow-recipe';

interface TrainOptions {
  games?: number;
  fromShipped?: boolean;
  folder?: string;
  seed: number;
  threads: number;
}

const shippedFile = (name: string): string => `src/engine/network/weights/${name}.bin`;

function startOf(name: string, { fromShipped }: TrainOptions): TrainingRun['start'] {
  const { from, games } = RECIPES[name];
  if (fromShipped) return { file: shippedFile(name), games };
  return from === undefined ? undefined : { file: shippedFile(from), games: 0 };
}

export default new Command('train')
  .description('make a network by self-play; run it again to resume')
  .addArgument(new Argument('<network>', 'the recipe to follow').choices(Object.keys(RECIPES)))
  .option('--games <n>', 'stop after this many games in all (default: as many as the shipped network had)', Number)
  .option('--from-shipped', 'go on from the shipped network, as if its games had just been played')
  .option('--folder <path>', 'where the checkpoint and network.bin go (default: .runs/NETWORK)')
  .option('--seed <n>', 'seed', Number, 1)
  .option('--threads <n>', 'threads', Number, allCores())
  .action((name: string, options: TrainOptions) => {
    const recipe = RECIPES[name];
    const { games = recipe.games, folder = `.runs/${name}`, seed, threads } = options;
    return train({ recipe, games, folder, seed, threads, start: startOf(name, options) }, console.log);
  });
