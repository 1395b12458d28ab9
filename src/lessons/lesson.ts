import MarkdownIt from 'markdown-it';
import { checkSize, LIMITS } from '../formats/limits';
import { plainNewlines } from '../formats/text';
import { type Addresses, slugOf } from './content-names';
import { splitFrontMatter } from './front-matter';
import { lessonFault } from './lesson-fault';
import { boards } from './plugins/boards';
import { boxes } from './plugins/boxes';
import { cards } from './plugins/prose-cards';
import { figures } from './plugins/prose-figures';
import { leftovers } from './plugins/leftovers';
import { links } from './plugins/links';
import { listings } from './plugins/listings';
import { moves } from './plugins/moves';
import type { Gathered, Lesson } from './lesson-types';

// The order matters: moves need the boards, and `leftovers` reports what those before it did not understand.
const markdown = new MarkdownIt({ html: false })
  .use(boxes)
  .use(boards)
  .use(listings)
  .use(links)
  .use(moves)
  .use(figures)
  .use(leftovers)
  .use(cards);

/** A fault in a lesson goes into `problems`, and the rest of the lesson still shows. */
export function readLesson(path: string, text: string, addresses: Addresses = new Map()): Lesson {
  checkSize(text.length, LIMITS.lessonBytes, 'The lesson');
  // Markdown does not take a no-break space for a space, but people who paste from a word processor do.
  const { matter, body, problems } = splitFrontMatter(plainNewlines(text).replace(/\u00A0/g, ' '));
  if (body.trim() === '') problems.push(lessonFault('This lesson is empty', 1));

  const slug = addresses.get(path) ?? slugOf(path);
  const found = { boards: [], broken: [], lines: [], links: [], headings: [], listings: [] };
  const gathered: Gathered = { path, slug, addresses, problems, ...found };
  const html = markdown.render(body, { gathered });
  const title = matter.title ?? gathered.title ?? slug;
  const heading = gathered.title === undefined ? `<h1>${markdown.utils.escapeHtml(title)}</h1>\n` : '';
  return { ...gathered, ...matter, title, summary: matter.summary ?? '', html: heading + html };
}
