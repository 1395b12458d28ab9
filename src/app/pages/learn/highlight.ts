import { createHighlighterCore, type LanguageRegistration } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';

const LOG: LanguageRegistration = {
  name: 'spider',
  aliases: ['log'],
  scopeName: 'source.spider',
  repository: {},
  patterns: [
    { name: 'comment', begin: '\\{', end: '\\}', patterns: [{ match: '\\\\.' }] },
    { match: '\\[(\\w+)\\s+(".*")\\]', captures: { 1: { name: 'entity.name.tag' }, 2: { name: 'string' } } },
    { name: 'entity.name.tag', match: '^\\s*(\\d+|stock|collected):' },
    { name: 'keyword', match: '\\b(deal|undo|collect)\\b' },
    { name: 'constant.numeric', match: '\\d+-\\d+(/\\d+)?' },
    { name: 'entity.name.function', match: '\\b[2-9TJQKA][CDHS]\\b' },
  ],
};

const GRAMMARS = {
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

/** Colours a fence's `<code>` in place. One in a language that we have no grammar for stays as it is. */
export async function highlight(code: Element): Promise<void> {
  const written = code.className.replace('language-', '').toLowerCase();
  const lang = ALIASES.get(written) ?? written;
  const highlighter = await loading;
  if (Object.hasOwn(GRAMMARS, lang)) await highlighter.loadLanguage(GRAMMARS[lang as keyof typeof GRAMMARS]());
  if (!highlighter.getLoadedLanguages().includes(lang)) return;
  code.innerHTML = highlighter.codeToHtml(code.textContent.trimEnd(), {
    lang,
    themes: THEMES,
    defaultColor: 'light-dark()',
    structure: 'inline',
  });
}
