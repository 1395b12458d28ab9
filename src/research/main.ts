// `npm run research`. Each file in `commands` exports one command.
import { Command } from 'commander';

const program = new Command('research').description('Makes the engine’s weights and the data that the project ships');
const commands = import.meta.glob<Command>('./commands/*.ts', { eager: true, import: 'default' });
for (const command of Object.values(commands)) program.addCommand(command);

await program.parseAsync();
