import type { StateCore, Token } from 'markdown-it';
import { isLesson, linkedPath, slugOf } from '../content-names';
import type { Gathered, LessonLink } from '../lesson-types';
import { gatheredBy, inlineTokens, report } from './token-passes';

type LinkTarget = Pick<LessonLink, 'kind' | 'name' | 'heading'>;

const NO_TARGET = 'no lesson (.md), replay (.spider), page (#/lab) or web address';
const PICTURE = /\.(png|jpe?g|webp|gif|svg)$/i;
const PICTURE_ADVICE =
  'a picture, which a lesson cannot hold. Link to its web address, or make a board of a screenshot with "spinneret convert"';

const headingId = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s-]/gu, '')
    .trim()
    .replace(/\s+/g, '-');

/** A link leads to the file at its path if there is one, and otherwise to whatever has that file's slug. */
function targetOf(href: string, { path, slug, addresses }: Gathered): LinkTarget | undefined {
  if (href.startsWith('#/')) return { kind: 'page', name: href.slice(1) };
  const [file, heading] = href.split('#');
  if (file === '') return { kind: 'lesson', name: slug, heading };
  const name = addresses.get(linkedPath(path, file)) ?? slugOf(file);
  if (isLesson(file)) return { kind: 'lesson', name, heading };
  return /\.spider$/i.test(file) ? { kind: 'replay', name, heading } : undefined;
}

export function routeOf({ kind, name, heading }: LinkTarget): string {
  if (kind === 'page') return `#${name}`;
  const [page, query] = kind === 'lesson' ? ['learn', 'at'] : ['review', 'm'];
  return `#/${page}/${encodeURIComponent(name)}${heading ? `?${query}=${encodeURIComponent(heading)}` : ''}`;
}

export function nameHeadings(state: StateCore): void {
  const gathered = gatheredBy(state);
  state.tokens.forEach((token, index) => {
    if (token.type !== 'heading_open') return;
    const text = (state.tokens[index + 1].children ?? []).map(({ content }) => content).join('');
    if (token.tag === 'h1') gathered.title ??= text;
    token.attrSet('data-heading', headingId(text));
    gathered.headings.push(headingId(text));
  });
}

function routeLink(state: StateCore, link: Token, line: number): void {
  const gathered = gatheredBy(state);
  const href = state.md.normalizeLinkText(String(link.attrGet('href')));
  if (/^(https?:|mailto:)/i.test(href)) return link.attrSet('rel', 'noopener noreferrer');
  const target = targetOf(href, gathered);
  link.attrSet('href', routeOf(target ?? { kind: 'lesson', name: gathered.slug }));
  if (target) gathered.links.push({ ...target, line, href });
  else report(state, line, `The link "${href}" leads to ${PICTURE.test(href) ? PICTURE_ADVICE : NO_TARGET}`);
}

/** Links to lessons and replays become routes. */
export function routeLinks(state: StateCore): void {
  for (const { token, line } of inlineTokens(state)) if (token.type === 'link_open') routeLink(state, token, line);
}
