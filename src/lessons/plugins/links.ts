import type { LessonLink } from '../types';
import { gatheredBy, mapInline, type Plugin, report } from './tokens';

/** A file's name without its folder, its number in the course or its extension. */
export const slugOf = (path: string): string =>
  path
    .replace(/^.*[/\\]/, '')
    .replace(/\.\w+$/, '')
    .replace(/^\d+[-_ ](?=.)/, '');

const headingId = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s-]/gu, '')
    .trim()
    .replace(/\s+/g, '-');

function targetOf(href: string, ownSlug: string): Pick<LessonLink, 'kind' | 'name' | 'heading'> | undefined {
  if (href.startsWith('#/')) return { kind: 'page', name: href.slice(1) };
  const [path, heading] = href.split('#');
  if (path === '' || /\.(md|markdown)$/i.test(path))
    return { kind: 'lesson', name: path ? slugOf(path) : ownSlug, heading };
  return /\.spider$/i.test(path) ? { kind: 'replay', name: slugOf(path), heading } : undefined;
}

function routeOf({ kind, name, heading }: Pick<LessonLink, 'kind' | 'name' | 'heading'>): string {
  if (kind === 'page') return `#${name}`;
  const [page, query] = kind === 'lesson' ? ['learn', 'at'] : ['review', 'm'];
  return `#/${page}/${encodeURIComponent(name)}${heading ? `?${query}=${encodeURIComponent(heading)}` : ''}`;
}

/** Links to lessons and replays become routes, and headings get ids. A link of any scheme but these three stays text. */
export const links: Plugin = (markdown) => {
  markdown.validateLink = (url) => /^(https?:|mailto:|[^:]*$|[^:]*[/#?])/i.test(url.trim());
  // An image would be fetched from some other host, so it becomes a link to it.
  markdown.disable('image');
  markdown.core.ruler.push('links', (state) => {
    const gathered = gatheredBy(state);
    state.tokens.forEach((token, index) => {
      if (token.type !== 'heading_open') return;
      const text = (state.tokens[index + 1].children ?? []).map(({ content }) => content).join('');
      if (token.tag === 'h1') gathered.title ??= text;
      token.attrSet('data-heading', headingId(text));
      gathered.headings.push(headingId(text));
    });
    mapInline(state, (token, line) => {
      if (token.type !== 'link_open') return undefined;
      const href = markdown.normalizeLinkText(String(token.attrGet('href')));
      if (/^(https?:|mailto:)/i.test(href)) return void token.attrSet('rel', 'noopener noreferrer');
      const target = targetOf(href, gathered.slug);
      token.attrSet('href', routeOf(target ?? { kind: 'lesson', name: gathered.slug }));
      if (target) gathered.links.push({ ...target, line, href });
      else
        report(
          state,
          line,
          `The link "${href}" leads to no lesson (.md), replay (.spider), page (#/lab) or web address`,
        );
      return undefined;
    });
  });
};
