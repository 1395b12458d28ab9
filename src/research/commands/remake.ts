import { execSync } from 'node:child_process';
import { Command } from 'commander';

/** The commands whose data depends on the weights. Each uses the data of those before it. */
const DEPENDENTS = ['calibrate', 'study'];

export default new Command('remake')
  .description(`remake all that depends on the weights: ${DEPENDENTS.join(', ')}`)
  .action(() => {
    // The data is built into the commands, so each runs through npm, which builds them afresh.
    for (const name of DEPENDENTS) execSync(`npm run research -- ${name}`, { stdio: 'inherit' });
  });
