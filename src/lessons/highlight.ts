import { createHighlighterCore, type LanguageInput, type LanguageRegistration } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';

// Shiki runs in the build for our own lessons, and in the page, on demand, for a board's log and a teacher's lessons.

const LOG: LanguageRegistration = {
  name: 'spider',
  aliases: ['log'],
  scopeName: 'source.spider',
  repository: {},
  patterns: [
    { name: 'comment', begin: '\\{', end: '\\}', patterns: [{ match: '\\\\.' }] },
    {
      match: '\\[(\\w+)\\s+("(?:[^"\\\\]|\\\\.)*")\\]',
      captures: { 1: { name: 'entity.name.tag' }, 2: { name: 'string' } },
    },
    { name: 'entity.name.tag', match: '^\\s*(\\d+|stock|collected):' },
    { name: 'keyword', match: '\\b(deal|undo|collect)\\b' },
    { name: 'constant.numeric', match: '\\d+-\\d+(/\\d+)?' },
    { name: 'entity.name.function', match: '\\b[2-9TJQKA][CDHS]\\b' },
  ],
};

const GRAMMARS: Record<string, () => LanguageInput> = {
  json: () => import('shiki/langs/json.mjs'),
  shellscript: () => import('shiki/langs/shellscript.mjs'),
  typescript: () => import('shiki/langs/typescript.mjs'),
  python: () => import('shiki/langs/python.mjs'),
  yaml: () => import('shiki/langs/yaml.mjs'),
};
const ALIASES = new Map(
  Object.entries({
    sh: 'shellscript',
    bash: 'shellscript',
    shell: 'shellscript',
    ts: 'typescript',
    js: 'typescript',
    javascript: 'typescript',
    py: 'python',
  }),
);
const THEMES = { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' };

const loading = createHighlighterCore({
  engine: createJavaScriptRegexEngine(),
  langs: [LOG],
  themes: [import('shiki/themes/github-light-high-contrast.mjs'), import('shiki/themes/github-dark-high-contrast.mjs')],
});

/** Code as coloured markup. Undefined for a language that we have no grammar for. */
export async function highlighted(code: string, language: string): Promise<string | undefined> {
  const lang = ALIASES.get(language.toLowerCase()) ?? language.toLowerCase();
  const highlighter = await loading;
  if (Object.hasOwn(GRAMMARS, lang)) await highlighter.loadLanguage(GRAMMARS[lang]());
  if (!highlighter.getLoadedLanguages().includes(lang)) return undefined;
  const options = { lang, themes: THEMES, defaultColor: 'light-dark()', structure: 'inline' } as const;
  return highlighter.codeToHtml(code.trimEnd(), options);
}
