// A page's code is otherwise asked for only once the first script has come and run. A few lines in `index.html` ask
// for it at once, by the address, which saves a first visit a round trip and more.
import type { Plugin } from 'vite';
import { loadedWith, siteFilesOf } from './site-files.ts';

/** The pages that links from elsewhere lead to, by how their address begins. Each name costs every visit its bytes. */
const PAGES: Record<string, { page: string; data?: string }> = {
  '#/play': { page: 'PlayPage' },
  '#/learn/': { page: 'LessonPage', data: 'folder.json' },
  '#/review/': { page: 'ReviewPage', data: 'folder.json' },
};

const scriptFor = (files: Record<string, string[]>): string =>
  `for(let[start,files]of Object.entries(${JSON.stringify(files)}))if(location.hash.startsWith(start))` +
  `for(let href of files)document.head.append(Object.assign(document.createElement("link"),{crossOrigin:"",href},` +
  `/js$/.test(href)?{rel:"modulepreload"}:{rel:"preload",as:/css$/.test(href)?"style":"fetch"}))`;

export const firstRequestsPlugin = (): Plugin => ({
  name: 'spinneret:first-requests',
  transformIndexHtml(html, { bundle, chunk }) {
    if (!bundle || !chunk) return html;
    const files = siteFilesOf(bundle);
    const always = loadedWith(files, [chunk.fileName]);
    const lists = Object.entries(PAGES).map(([start, { page, data }]) => {
      const own = [...files].flatMap(([name, { pages }]) => (pages.includes(page) ? name : []));
      return [start, [...loadedWith(files, own).filter((name) => !always.includes(name)), ...(data ? [data] : [])]];
    });
    // It must follow the character set, and a script that follows a style sheet waits for it.
    return html.replace('</title>', () => `</title><script>${scriptFor(Object.fromEntries(lists))}</script>`);
  },
});
