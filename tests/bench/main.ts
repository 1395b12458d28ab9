import { cpus } from 'node:os';
import { calibration, deep, solver, strength } from './engine';
import { frames, library } from './pages';
import { luck, marks, planted } from './marks';
import { scaling } from './scaling';
import { speed } from './speed';

const SECTIONS = { speed, strength, calibration, deep, solver, marks, luck, planted, scaling, library, frames };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". They are: ${Object.keys(SECTIONS).join(', ')}`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}`);
  await SECTIONS[name]();
}
