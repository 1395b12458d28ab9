// What the passes over a lesson's tokens share. Each runs after markdown-it's own, and gathers what it finds on the way.
import type { StateCore, Token } from 'markdown-it';
import { lessonFault } from '../lesson-fault';
import type { Gathered } from '../lesson-types';

export const gatheredBy = (state: StateCore): Gathered => state.env.gathered as Gathered;

export function report(state: StateCore, line: number, message: string): void {
  gatheredBy(state).problems.push(lessonFault(message, line));
}

/** Every inline token, with its line. */
export function* inlineTokens(state: StateCore): Generator<{ token: Token; line: number }> {
  let line = 1;
  for (const { map, children } of state.tokens) {
    if (map) line = map[0] + 1;
    for (const token of children ?? []) {
      if (token.type === 'softbreak' || token.type === 'hardbreak') line++;
      yield { token, line };
    }
  }
}

/** Replaces each match in plain text with markup, whose text `render` must escape. Where `render` gives none, the text stays. */
export function replaceText(
  state: StateCore,
  pattern: RegExp,
  render: (match: RegExpExecArray, line: number, token: Token) => string | undefined,
): void {
  const made = (type: string, content: string): Token => Object.assign(new state.Token(type, '', 0), { content });
  const replaced = new Map<Token, Token[]>();
  for (const { token, line } of inlineTokens(state)) {
    if (token.type !== 'text') continue;
    const parts: Token[] = [];
    let done = 0;
    for (const match of token.content.matchAll(pattern)) {
      const html = render(match, line, token);
      if (html === undefined) continue;
      parts.push(made('text', token.content.slice(done, match.index)), made('html_inline', html));
      done = match.index + match[0].length;
    }
    replaced.set(token, [...parts, made('text', token.content.slice(done))]);
  }
  for (const block of state.tokens) block.children &&= block.children.flatMap((token) => replaced.get(token) ?? token);
}
