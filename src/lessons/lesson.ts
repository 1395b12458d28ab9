import MarkdownIt from 'markdown-it';
import container from 'markdown-it-container';
import { parseDocument } from 'yaml';
import { checkSize, LIMITS } from '../formats/limits';
import { plainNewlines } from '../formats/text';
import { SpinneretError } from '../base/error';
import { boards } from './plugins/boards';
import { cards } from './plugins/cards';
import { figures } from './plugins/figures';
import { links, slugOf } from './plugins/links';
import { moves } from './plugins/moves';
import type { Gathered, Lesson } from './types';

const markdown = new MarkdownIt({ html: false })
  .use(container, 'compare')
  .use(boards)
  .use(links)
  .use(moves)
  .use(figures)
  .use(cards);

const FRONT_MATTER = /^(\s*---[^\S\n]*\n)([^]*?\n)?---[^\S\n]*(?:\n|$)/;

function readFrontMatter(
  source: string,
  problems: SpinneretError[],
): { title?: string; summary?: string; body: string } {
  const match = FRONT_MATTER.exec(source);
  if (!match) return { body: source };
  const document = parseDocument(match[2] ?? '');
  const offset = match[1].split('\n').length - 1;
  for (const { message, linePos } of document.errors.slice(0, 1)) {
    const place = { line: offset + (linePos?.[0].line ?? 1), column: linePos?.[0].col ?? 1 };
    problems.push(
      new SpinneretError(
        'bad-lesson',
        `The front matter is not valid YAML: ${message.replace(/ at line \d+[^]*/, '')}`,
        place,
      ),
    );
  }
  const text = (key: string): string | undefined => {
    const value: unknown = document.get(key) ?? document.get(key[0].toUpperCase() + key.slice(1));
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
  };
  // Its lines stay, empty, so that later lines keep their numbers.
  return {
    title: text('title'),
    summary: text('summary'),
    body: match[0].replace(/[^\n]/g, '') + source.slice(match[0].length),
  };
}

/** A fault in a lesson goes into `problems`, and the rest of the lesson still shows. */
export function readLesson(path: string, text: string): Lesson {
  checkSize(text.length, LIMITS.lessonBytes, 'The lesson');
  const gathered: Gathered = { slug: slugOf(path), boards: [], lines: [], links: [], headings: [], problems: [] };
  // Markdown does not take a no-break space for a space, but people who paste from a word processor do.
  const { title, summary = '', body } = readFrontMatter(plainNewlines(text).replace(/\u00A0/g, ' '), gathered.problems);
  if (body.trim() === '')
    gathered.problems.push(new SpinneretError('bad-lesson', 'This lesson is empty', { line: 1, column: 1 }));
  const html = markdown.render(body, { gathered });
  const name = title ?? gathered.title ?? gathered.slug;
  const heading = gathered.title === undefined ? `<h1>${markdown.utils.escapeHtml(name)}</h1>\n` : '';
  return { ...gathered, title: name, summary, html: heading + html };
}
