import { existsSync } from 'node:fs';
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
const usualFolder = (name: string): string => `.runs/${name}`;

/** A recipe's network: the shipped one, or for a recipe that is only a step to others, the one that its run left. */
function networkOf(name: string): string {
  const file = RECIPES[name].isShipped ? shippedFile(name) : `${usualFolder(name)}/network.bin`;
  if (!existsSync(file)) throw new Error(`There is no ${file} to start from. Run "train ${name}" first.`);
  return file;
}

function startOf(name: string, { fromShipped }: TrainOptions): TrainingRun['start'] {
  const { from, games } = RECIPES[name];
  if (fromShipped) return { file: networkOf(name), games };
  return from === undefined ? undefined : { file: networkOf(from), games: 0 };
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
    const { games = recipe.games, folder = usualFolder(name), seed, threads } = options;
    return train({ recipe, games, folder, seed, threads, start: startOf(name, options) }, console.log);
  });
