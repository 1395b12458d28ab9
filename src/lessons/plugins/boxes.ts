import type { MarkdownIt, Token } from 'markdown-it';
import container from 'markdown-it-container';
import { escapeHtml } from '../../base/html';
import { report } from './token-passes';

/** The boxes that `::: name` opens. */
export const BOXES = ['compare', 'key', 'fold'];

function foldHtml({ nesting, info }: Token): string {
  if (nesting < 0) return '</details>\n';
  const title = info.trim().replace(/^fold\s*/, '') || 'More';
  return `<details class="fold"><summary>${escapeHtml(title)}</summary>\n`;
}

/** markdown-it closes a box by itself at the end of the lesson, or at the `:::` that was meant for a later box. */
function unclosedBoxes(tokens: readonly Token[], lines: readonly string[]): Token[] {
  const openings = tokens.filter(({ type }) => /^container_\w+_open$/.test(type));
  const endOf = ({ map }: Token): number => map?.[1] ?? 0;
  const lastToEndAt = new Map(openings.map((box) => [endOf(box), box]));
  return openings.filter((box) => lastToEndAt.get(endOf(box)) !== box || !/:::\s*$/.test(lines[endOf(box)] ?? ''));
}

/** `::: compare` sets boards side by side, `::: key` frames the point to remember, and `::: fold Title` folds away. */
export function boxes(markdown: MarkdownIt): void {
  for (const name of BOXES) markdown.use(container, name);
  markdown.renderer.rules.container_fold_open = (tokens, at) => foldHtml(tokens[at]);
  markdown.renderer.rules.container_fold_close = (tokens, at) => foldHtml(tokens[at]);
  markdown.core.ruler.push('boxes', (state) => {
    for (const { map, markup, info } of unclosedBoxes(state.tokens, state.src.split('\n')))
      report(state, (map?.[0] ?? 0) + 1, `"${markup} ${info.trim()}" has no closing "${markup}"`);
  });
}
