import MarkdownIt from 'markdown-it';
import { checkSize, LIMITS } from '../formats/limits';
import { plainNewlines } from '../formats/text';
import { CARD_NAME, colourOf } from './card-name';
import { type Addresses, slugOf } from './content-names';
import { splitFrontMatter } from './front-matter';
import { lessonFault } from './lesson-fault';
import { placeBoards } from './plugins/boards';
import { boxes } from './plugins/boxes';
import { linkGlossary } from './plugins/glossary';
import { reportLeftovers } from './plugins/leftovers';
import { nameHeadings, routeLinks } from './plugins/links';
import { gatherListings } from './plugins/listings';
import { placeMoves } from './plugins/moves';
import { placeBlockFigures, placeTextFigures } from './plugins/prose-figures';
import { replaceText } from './plugins/token-passes';
import type { Gathered, Lesson } from './lesson-types';

// An image would be fetched from some other host, so it becomes a link to it.
const markdown = new MarkdownIt({ html: false }).disable('image').use(boxes);
// A link of any scheme but these three stays text.
markdown.validateLink = (url) => /^(https?:|mailto:|[^:]*$|[^:]*[/#?])/i.test(url.trim());

// The order matters: moves need the boards, and the leftovers are what the passes before did not understand.
markdown.core.ruler.push('lesson', (state) => {
  placeBoards(state);
  gatherListings(state);
  nameHeadings(state);
  routeLinks(state);
  placeMoves(state);
  placeBlockFigures(state);
  placeTextFigures(state);
  reportLeftovers(state);
  linkGlossary(state);
  replaceText(state, CARD_NAME, ([name]) => `<span class="card-name" style="color:${colourOf(name)}">${name}</span>`);
});

/** A fault in a lesson goes into `problems`, and the rest of the lesson still shows. */
export function readLesson(
  path: string,
  text: string,
  addresses: Addresses = new Map(),
  glossary: readonly string[] = [],
): Lesson {
  checkSize(text.length, LIMITS.lessonBytes, 'The lesson');
  // Markdown does not take a no-break space for a space, but people who paste from a word processor do.
  const { matter, body, problems } = splitFrontMatter(plainNewlines(text).replace(/\u00A0/g, ' '));
  if (body.trim() === '') problems.push(lessonFault('This lesson is empty', 1));

  const slug = addresses.get(path) ?? slugOf(path);
  const found = { boards: [], broken: [], lines: [], links: [], headings: [], listings: [] };
  const gathered: Gathered = { path, slug, addresses, glossary, problems, ...found };
  const html = markdown.render(body, { gathered });
  const title = matter.title ?? gathered.title ?? slug;
  const heading = gathered.title === undefined ? `<h1>${markdown.utils.escapeHtml(title)}</h1>\n` : '';
  return { ...gathered, ...matter, title, summary: matter.summary ?? '', html: heading + html };
}
