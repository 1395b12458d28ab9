// Compiles the shipped course, so that a visitor loads no Markdown reader, and no lesson but the one in view.
// Each lesson becomes `lessons/SLUG.json`. The modules that describe the course are declared in `course-modules.d.ts`.
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';

type BuiltCourse = typeof import('./compiled-course.ts');

const MODULE = /^virtual:course(-link-targets)?$/;
/** By convention, this prefix keeps other plugins away from a module that has no file. */
const VIRTUAL = '\0';

/** The lesson reader is the app's own source, so Vite loads it, and only for a build that asks for the course. */
async function loadCourse(): Promise<BuiltCourse> {
  const { module } = await runnerImport<BuiltCourse>(fileURLToPath(new URL('compiled-course.ts', import.meta.url)));
  return module;
}

export function lessonsPlugins(): Plugin[] {
  let loaded: Promise<BuiltCourse> | undefined;
  function course(): Promise<BuiltCourse> {
    loaded ??= loadCourse();
    return loaded;
  }

  const plugin: Plugin = {
    name: 'spinneret:lessons',
    resolveId: { filter: { id: MODULE }, handler: (id) => VIRTUAL + id },

    async load(id) {
      const name = id.slice(VIRTUAL.length);
      if (!MODULE.test(name)) return undefined;
      const { sources, modules } = await course();
      for (const source of sources) this.addWatchFile(source);
      return modules[name];
    },

    // Only the app lists the course, so only its build gets the files.
    async generateBundle() {
      if (!this.getModuleInfo(`${VIRTUAL}virtual:course`)) return;
      for (const [fileName, source] of (await course()).files) this.emitFile({ type: 'asset', fileName, source });
    },

    watchChange() {
      loaded = undefined;
    },

    configureServer(server) {
      server.middlewares.use('/lessons', async (request, response, next) => {
        const text = (await course()).files.get(`lessons${request.url}`);
        if (text === undefined) return next();
        response.setHeader('content-type', 'application/json').end(text);
      });
    },
  };
  return [plugin];
}
