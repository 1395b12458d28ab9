// `npm run bench`. Each function that a file called `*.bench.ts` exports is a benchmark of that name.
import { cpus } from 'node:os';

const BENCHMARKS = Object.assign({}, ...Object.values(import.meta.glob('./*.bench.ts', { eager: true })));
const names = Object.keys(BENCHMARKS);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". They are: ${names.join(', ')}`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : names) {
  console.log(`\n## ${name}`);
  await BENCHMARKS[name]();
}
