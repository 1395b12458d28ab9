// `npm run research`. Each file in `commands` exports one command.
import { execSync } from 'node:child_process';
import { Command } from 'commander';
import { VARIANT_IDS } from '../rules/variant';
import { readManifest, writtenBy } from './manifest/manifest';

const program = new Command('research').description('Makes the engine’s weights and the data that the project ships');
const commands = import.meta.glob<Command>('./commands/*.ts', { eager: true, import: 'default' });
for (const command of Object.values(commands)) program.addCommand(command);

// What a command wrote is built into the code, so a new build takes the digests.
program.hook('postAction', (_, command) => {
  const { only } = command.opts();
  const words = [command.parent !== program && command.parent?.name(), command.name(), only && `--only ${only}`];
  const names = writtenBy(readManifest(), words.filter(Boolean).join(' '));
  const variants = VARIANT_IDS.filter((variant) => process.argv.includes(variant));
  const limit = variants.length > 0 ? ['--variants', ...variants] : [];
  if (names.length > 0)
    execSync(`npm run research -- manifest made ${[...names, ...limit].join(' ')}`, { stdio: 'inherit' });
});

await program.parseAsync();
