import { Argument, Command } from 'commander';
import { writeSafely } from '../../jobs/node/safe-write';
import { changedInputs, type Generated, MANIFEST_FILE, readManifest, remade } from '../manifest/manifest';
import { digestOf } from '../manifest/probes';

const manifest = readManifest();
const namesArgument = (): Argument => new Argument('<names...>').choices(Object.keys(manifest));

function update(names: readonly string[], change: (data: Generated) => Generated): void {
  for (const name of names) manifest[name] = change(manifest[name]);
  writeSafely(MANIFEST_FILE, `${JSON.stringify(manifest, null, 2)}\n`);
}

function list(): void {
  for (const [name, data] of Object.entries(manifest)) {
    const changed = changedInputs(data, digestOf);
    console.log(
      `${name}: ${changed.length > 0 ? `stale (${changed.join(', ')}). ${data.stale ?? 'Not listed.'}` : 'fresh'}`,
    );
  }
}

const made = new Command('made')
  .description('record that data has been made from the present code')
  .addArgument(namesArgument())
  .option('--variants <ids...>', 'only for these variants', [])
  .action((names: string[], { variants }) => update(names, (data) => remade(data, variants, digestOf)));

const stale = new Command('stale')
  .description('list data as known to be stale')
  .addArgument(namesArgument())
  .requiredOption('--why <reason>')
  .action((names: string[], { why }) => update(names, (data) => ({ ...data, stale: why })));

export default new Command('manifest')
  .description(`say which generated data is stale, by ${MANIFEST_FILE}`)
  .addCommand(made)
  .addCommand(stale)
  .action(list);
