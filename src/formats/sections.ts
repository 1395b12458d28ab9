// Cuts a file into one section for each game, and sorts each one's tokens into tags, layout and moves.
import { quoted } from '../base/english';
import { nearest } from '../rules/spelling';
import { LIMITS, tooManyMovesText } from './limits';
import { Scanner } from './scanner';
import {
  type BodyToken,
  type ErrorToken,
  errorToken,
  isMoveToken,
  type PileToken,
  type TagToken,
  type Token,
} from './tokens';

export interface Section {
  readonly at: number;
  readonly tags: TagToken[];
  readonly piles: PileToken[];
  /** Moves, comments and brackets. The first token that could not be read ends it. */
  readonly body: BodyToken[];
  /** A fault that leaves nothing to show. */
  fatal?: ErrorToken;
  /** The tag that ended this game, if what follows it names no variant and so may have been meant as part of it. */
  cutOffBy?: TagToken;
}

const MOST_TAGS = 1000;
const MOST_PILES = 100;
const MOST_TITLE_LINES = 100;
/** Room for a comment and brackets with every move. */
const MOST_BODY_TOKENS = LIMITS.moves * 5;

export const tagOf = ({ tags }: Pick<Section, 'tags'>, name: string): TagToken | undefined =>
  tags.find((tag) => tag.name === name);

function isTitleLine(text: string, at: number): boolean {
  const [line] = text.slice(at, at + 200).split('\n');
  return /\p{L}{3}|^[-=#*_\s]+$/u.test(line.replace(/deal|undo|collect(ed)?|stock/gi, ''));
}

/** Passes over a title or other prose above the first tag. A line that reads as moves or a layout is no title. */
function firstToken(text: string, scanner: Scanner): Token | undefined {
  const first = scanner.next();
  let token = first;
  for (let lines = 0; token && token.kind !== 'tag' && token.kind !== 'comment'; lines++) {
    const isProse = token.kind === 'error' ? token.code === 'bad-token' : isTitleLine(text, token.at);
    if (!isProse) return token;
    if (lines > MOST_TITLE_LINES) return first;
    scanner.skipLine();
    token = scanner.next();
  }
  return token ?? first;
}

function bracketError(at: number, what: string): ErrorToken {
  const help = 'comments go in braces, as in {good move}, and a tag is written [Name "value"]';
  return errorToken(at, 'bad-tag', `${what} is neither a move nor a whole tag: ${help}`);
}

/** A tag after a layout or a move, or one that repeats a name, starts the next section. */
function* cutAtTags(text: string): Generator<Section> {
  const scanner = new Scanner(text);
  let token = firstToken(text, scanner);
  while (token) {
    const section: Section = { at: token.at, tags: [], piles: [], body: [] };
    const { tags, piles, body } = section;
    const tagNames = new Set<string>();
    let moves = 0;
    // Whether the tags and the layout are over.
    let isBegun = false;
    for (; token; token = scanner.next()) {
      if (token.kind === 'pile' && (isBegun || piles.length === MOST_PILES))
        token = errorToken(token.at, 'late-layout', 'The layout must come before the moves');
      if (token.kind === 'pile') {
        piles.push(token);
      } else if (token.kind === 'tag') {
        if (isBegun || piles.length > 0 || tagNames.has(token.name.toLowerCase())) break;
        tagNames.add(token.name.toLowerCase());
        tags.push(token);
        if (tags.length > MOST_TAGS)
          section.fatal ??= errorToken(token.at, 'too-many-tags', `A game may have ${MOST_TAGS} tags`);
      } else if (token.kind === 'error') {
        if (!isBegun) section.fatal ??= token;
        else body.push(token.code === 'bad-tag' ? bracketError(token.at, 'This') : token);
        if (tagNames.has('variant') || token.code !== 'bad-tag') scanner.skipGame();
        // A fault before any Variant tag leaves that tag to this game.
        isBegun ||= tagNames.has('variant');
      } else {
        body.push(token);
        isBegun ||= token.kind !== 'comment';
        if (isMoveToken(token)) moves++;
        if (moves <= LIMITS.moves && body.length <= MOST_BODY_TOKENS) continue;
        section.fatal ??= errorToken(token.at, 'too-many-moves', tooManyMovesText());
        scanner.skipGame();
      }
    }
    yield section;
  }
}

/** A section with no start of its own is no game, unless it names a second variant and has merely lost its start. */
function goesOn(game: Section, next: Section): boolean {
  if (next.piles.length > 0 || tagOf(next, 'Deal')) return false;
  const namesVariant = (section: Section): boolean => section.tags.some(({ name }) => nearest(name, ['Variant'], 2));
  if (namesVariant(next) && namesVariant(game)) return false;
  const hasRoom = game.tags.length + next.tags.length <= MOST_TAGS && game.body.length < MOST_BODY_TOKENS;
  return hasRoom && next.fatal?.code !== 'too-many-moves';
}

/** Adds to a game the tags that stood after its layout or among its moves, and whatever followed them. */
function extend(game: Section, next: Section): void {
  for (const tag of next.tags) {
    const isRepeat = game.tags.some(({ name }) => name.toLowerCase() === tag.name.toLowerCase());
    const written = quoted(`[${`${tag.name} ${tag.value}`.trim()}]`);
    if (!tag.isQuoted && tag.name !== 'Variant') game.body.push(bracketError(tag.at, written));
    else if (isRepeat) game.body.push(errorToken(tag.at, 'bad-tag', `This game has a ${tag.name} tag already`));
    else game.tags.push(tag);
  }
  for (const token of next.body) game.body.push(token);
  if (next.fatal) game.body.push(next.fatal);
}

export function* sectionsOf(text: string): Generator<Section> {
  let game: Section | undefined;
  for (const next of cutAtTags(text)) {
    if (game && goesOn(game, next)) {
      extend(game, next);
      continue;
    }
    if (game) yield { ...game, cutOffBy: tagOf(next, 'Variant') ? undefined : next.tags[0] };
    game = next;
  }
  if (game) yield game;
}
