// What the lesson plugins share. Each is a last pass over markdown-it's tokens, and gathers what it finds on the way.
import type { MarkdownIt, StateCore, Token } from 'markdown-it';
import { lessonFault } from '../lesson-fault';
import type { Gathered } from '../lesson-types';

export type Plugin = (markdown: MarkdownIt) => void;

export const gatheredBy = (state: StateCore): Gathered => state.env.gathered as Gathered;

export function report(state: StateCore, line: number, message: string): void {
  gatheredBy(state).problems.push(lessonFault(message, line));
}

/** A token for markup that a plugin made, and whose text it has escaped. */
function markup(state: StateCore, html: string): Token {
  const token = new state.Token('html_inline', '', 0);
  token.content = html;
  return token;
}

/** Visits every inline token with its line, and puts in its place whatever `visit` returns. */
export function mapInline(state: StateCore, visit: (token: Token, line: number) => Token[] | undefined): void {
  let line = 1;
  for (const block of state.tokens) {
    if (block.map) line = block.map[0] + 1;
    if (!block.children) continue;
    block.children = block.children.flatMap((token) => {
      if (token.type === 'softbreak' || token.type === 'hardbreak') line++;
      return visit(token, line) ?? [token];
    });
  }
}

/** Replaces each match in plain text with markup. Where `render` gives none, the text stays. */
export function replaceText(
  state: StateCore,
  pattern: RegExp,
  render: (match: RegExpExecArray, line: number) => string | undefined,
): void {
  const text = (content: string): Token => Object.assign(new state.Token('text', '', 0), { content });
  mapInline(state, (token, line) => {
    if (token.type !== 'text') return undefined;
    const parts: Token[] = [];
    let done = 0;
    for (const match of token.content.matchAll(pattern)) {
      const html = render(match, line);
      if (html === undefined) continue;
      parts.push(text(token.content.slice(done, match.index)), markup(state, html));
      done = match.index + match[0].length;
    }
    return [...parts, text(token.content.slice(done))];
  });
}
