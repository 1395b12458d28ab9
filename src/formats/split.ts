import { LIMITS } from './limits';
import { Scanner, type Token } from './tokens';

export type TokenOf<Kind extends Token['kind']> = Token & { kind: Kind };

/** One game's tokens. The first that could not be read ends `body`. */
export interface Section {
  readonly at: number;
  readonly tags: TokenOf<'tag'>[];
  readonly piles: TokenOf<'pile'>[];
  /** Moves, comments and brackets. */
  readonly body: Token[];
  /** A fault that leaves nothing to show. */
  fatal?: TokenOf<'error'>;
}

const MOST_TAGS = 1000;
const MOST_TITLE_LINES = 100;
const fault = (at: number, code: string, message: string): TokenOf<'error'> => ({ kind: 'error', at, code, message });

/** Passes over a title or other prose above the first tag. A line that reads as moves or a layout is no title. */
function firstToken(text: string, scanner: Scanner): Token | undefined {
  const first = scanner.next();
  let token = first;
  for (let lines = 0; token && token.kind !== 'tag' && token.kind !== 'comment'; lines++) {
    const line = /[^\n]{0,200}/y;
    line.lastIndex = token.at;
    const isTitle = /\p{L}{3}|^[-=#*_\s]+$/u.test(
      line.exec(text)?.[0].replace(/deal|undo|collect(ed)?|stock/gi, '') ?? '',
    );
    const isBrokenTag = token.kind === 'error' && token.code !== 'bad-token';
    if (isBrokenTag) return token;
    if (!isTitle && token.kind !== 'error') return token;
    if (lines > MOST_TITLE_LINES) return first;
    scanner.skipLine();
    token = scanner.next();
  }
  return token ?? first;
}

/** Cuts a file into games: a tag after a layout or a move, or one that repeats a name, starts the next. */
export function* sectionsOf(text: string): Generator<Section> {
  const scanner = new Scanner(text);
  let token = firstToken(text, scanner);
  while (token) {
    const section: Section = { at: token.at, tags: [], piles: [], body: [] };
    const names = new Set<string>();
    let moves = 0;
    let begun = false;
    for (; token; token = scanner.next()) {
      if (token.kind === 'tag') {
        if (begun || section.piles.length > 0 || names.has(token.name.toLowerCase())) break;
        names.add(token.name.toLowerCase());
        if (section.tags.push(token) > MOST_TAGS)
          section.fatal ??= fault(token.at, 'too-many-tags', `A game may have ${MOST_TAGS} tags`);
      } else if (token.kind === 'pile' && !begun && section.piles.length < 100) {
        section.piles.push(token);
      } else if (token.kind === 'error' || token.kind === 'pile') {
        const error =
          token.kind === 'error' ? token : fault(token.at, 'late-layout', 'The layout must come before the moves');
        if (begun) section.body.push(error);
        else section.fatal ??= error;
        if (names.has('variant') || error.code !== 'bad-tag') scanner.skipGame();
        // A fault before any Variant tag leaves that tag to this game.
        begun ||= names.has('variant');
      } else {
        section.body.push(token);
        begun ||= token.kind !== 'comment';
        if ('named' in token) moves++;
        if (moves <= LIMITS.moves && section.body.length <= LIMITS.moves * 5) continue;
        section.fatal ??= fault(
          token.at,
          'too-many-moves',
          `This game is past the limit of ${LIMITS.moves.toLocaleString('en')} moves`,
        );
        scanner.skipGame();
      }
    }
    yield section;
  }
}
