// Lesson syntax with a slip in it is plain text to Markdown. This pass reports what the others left behind.
import type { StateCore } from 'markdown-it';
import { listed, quoted } from '../../base/english';
import { BOXES } from './boxes';
import { gatheredBy, inlineTokens, report } from './token-passes';

const BOX_FORMS = listed(
  BOXES.map((name) => `"::: ${name}"`),
  'or',
);

const SLIPS: readonly { pattern: RegExp; cause: string }[] = [
  {
    pattern: /\[\[\s*(?:[\w-]+:\s*)?(?:\d|deal|collect)[^\]]*\]?|\[?\d{1,2}-\d[^[\]]{0,200}\]\]/gi,
    cause: 'is not a whole move. Write it on one line, in plain text, as in [[4-7]]',
  },
  {
    pattern: /\{\{(?:[a-z][\w-]*|\s*[a-z][\w-]*(?: +[\w-]+)+\s*)\}\}?|\{?\b[a-z]+ [\w-]+\}\}/gi,
    cause: 'is not a figure that the study has. Write one as in {{win spider}}',
  },
  { pattern: /^:{3,}\s*$/g, cause: 'closes no box' },
  { pattern: /^:{2,}\s*[a-z].*/gi, cause: `opens no box. Write ${BOX_FORMS}` },
];

export function reportLeftovers(state: StateCore): void {
  // The pass over figures reports some of the same slips, in words of its own.
  const linesAtFault = new Set(gatheredBy(state).problems.map(({ line }) => line));
  for (const { token, line } of inlineTokens(state)) {
    if (token.type !== 'text' || linesAtFault.has(line)) continue;
    for (const { pattern, cause } of SLIPS)
      for (const [text] of token.content.matchAll(pattern)) report(state, line, `${quoted(text)} ${cause}`);
  }
}
