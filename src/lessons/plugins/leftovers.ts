// Lesson syntax with a slip in it is plain text to Markdown. This plugin reports what the others left behind.
import { listed, quoted } from '../../base/english';
import { BOXES } from './boxes';
import { gatheredBy, mapInline, type Plugin, report } from './tokens';

const BOX_FORMS = listed(
  BOXES.map((name) => `"::: ${name}"`),
  'or',
);

const SLIPS: readonly { pattern: RegExp; cause: string }[] = [
  {
    pattern: /\[\[\s*(?:[\w-]+:\s*)?(?:\d|deal|collect)[^\]]*\]?|\[?[\d/-]*\d-\d[^[\]]*\]\]/gi,
    cause: 'is not a whole move. Write it on one line, in plain text, as in [[4-7]]',
  },
  {
    pattern: /\{\{(?:[a-z][\w-]*|\s*[a-z][\w-]*(?: +[\w-]+)+\s*)\}\}?|\{?\b[a-z]+ [\w-]+\}\}/gi,
    cause: 'is not a figure that the study has. Write one as in {{win spider}}',
  },
  { pattern: /^:{3,}\s*$/g, cause: 'closes no box' },
  { pattern: /^:{2,}\s*[a-z].*/gi, cause: `opens no box. Write ${BOX_FORMS}` },
];

export const leftovers: Plugin = (markdown) => {
  markdown.core.ruler.push('leftovers', (state) => {
    const { problems } = gatheredBy(state);
    const isReported = (text: string, line: number): boolean =>
      problems.some((problem) => problem.line === line && problem.message.includes(quoted(text)));
    mapInline(state, ({ type, content }, line) => {
      if (type !== 'text') return undefined;
      for (const { pattern, cause } of SLIPS) {
        for (const [text] of content.matchAll(pattern))
          if (!isReported(text, line)) report(state, line, `${quoted(text)} ${cause}`);
      }
      return undefined;
    });
  });
};
