import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';

/** An `import()` is left out: it loads a file later, which ties nothing. */
const RELATIVE_IMPORT = /(?:from|import) '(\.[^']*)'/g;

/** For each source file, the others that it imports, whether for values or only for types. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ts|vue)$/.test(name))
    .map((name) => join(folder, name));
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)].flatMap(([, path]) => {
      const named = join(dirname(file), path);
      return [named, `${named}.ts`, join(named, 'index.ts')].find((each) => files.includes(each)) ?? [];
    });
  return new Map(files.map((file) => [file, importsOf(file)]));
}

function circlesIn(imports) {
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const next of new Set(imports.get(file))) visit(next, [...path, file]);
      done.add(file);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

describe('the imports of the source', () => {
  const imports = importsIn('src');

  it('run in no circle', () => {
    expect(circlesIn(imports)).toEqual([]);
  });

  it('would show a circle that ran through an import of a type', () => {
    const [move, line] = [join('src/rules/move.ts'), join('src/rules/line.ts')];
    expect(circlesIn(new Map([[line, imports.get(line)]]).set(move, [line]))).toEqual([`${line} > ${move} > ${line}`]);
  });
});
