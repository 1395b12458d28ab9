import { Command } from 'commander';
import { withBatch } from '../../jobs/node/batch';
import { writeSafely } from '../../jobs/node/safe-write';
import { mineDrill } from '../puzzles/drill.job';

export default new Command('drill')
  .description('draw the drill’s positions from the engine’s games')
  .requiredOption('--positions <n>', 'how many', Number)
  .action(async ({ positions }: { positions: number }) =>
    writeSafely('lessons/drill.spider', await withBatch((batch) => mineDrill(batch, positions))),
  );
