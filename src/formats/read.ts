import { dealNumber, dealOf } from '../rules/deal';
import { attempt, SpinneretError } from '../base/error';
import { longestShift } from '../rules/legal';
import { type Action, DEAL, shift, UNDO } from '../rules/move';
import type { Position } from '../rules/position';
import { rulesOf } from '../rules/variant';
import { quoted } from '../base/english';
import { append, follow, type Game, gameFrom, type GameNode, namesFor } from '../game/tree';
import { type Placer, readLayout, shownSuits } from './layout';
import { checkSize, LIMITS } from './limits';
import { nearest } from '../rules/spelling';
import { type Section, sectionsOf, type TokenOf } from './split';
import { applyTag, type Tag, withTag } from '../game/tags';
import { placeFinder, plainNewlines, unfenced } from './text';
import { Scanner, type Token } from './tokens';

/** A game, its fault, or both: a game that goes wrong part-way is kept up to there. */
export type Reading = { game: Game; error?: undefined } | { game?: Game; error: SpinneretError };

const fail = (code: string, message: string): never => {
  throw new SpinneretError(code, message);
};

function readStart({ tags: tokens, piles, body }: Section, place: Placer): Game {
  const named = (name: string): TokenOf<'tag'> | undefined => tokens.find((token) => token.name === name);
  const lacks = (name: string, help: string): never => {
    const slip = tokens.find((token) => nearest(token.name, [name], 2));
    return slip
      ? place(slip.at, () => fail('missing-tag', `Unknown tag ${slip.name}. Did you mean ${name}?`))
      : fail('missing-tag', help);
  };
  const variant = named('Variant') ?? lacks('Variant', 'A log starts with its Variant tag, as in [Variant "spider"]');
  let rules = rulesOf('spider');
  let tags: Tag[] = tokens.map(({ name, value }) => ({ name, value }));
  for (const token of [variant, ...tokens.filter((other) => other !== variant)]) {
    const applied = place(token.at, () => applyTag(rules, token));
    rules = applied.rules;
    if (applied.tag.value !== token.value) tags = withTag(tags, token.name, applied.tag.value);
  }

  const deal = named('Deal');
  if (deal && piles.length > 0)
    place(piles[0].at, () => fail('two-starts', 'A log starts from a Deal tag or a layout, not both'));
  if (deal) {
    return place(deal.at, () => {
      if (rules.columns !== rules.hidden.length)
        fail('bad-tag', 'A numbered deal uses every column: a Columns tag needs a layout');
      return gameFrom(dealOf(rules, deal.value), withTag(tags, 'Deal', dealNumber(deal.value)));
    });
  }
  if (piles.length === 0) lacks('Deal', 'This log has no start: add a tag such as [Deal "1234"], or a layout');
  const revealed = body.flatMap((token) => ('named' in token ? token.named : []));
  const suits = named('Suits') ? rules.suits : shownSuits(rules, piles, revealed);
  return gameFrom(readLayout({ ...rules, suits }, piles, place), tags);
}

function actionOf(token: TokenOf<'shift' | 'collect' | 'deal' | 'undo'>, position: Position): Action {
  if (token.kind === 'collect') return { kind: 'collect', column: token.column };
  if (token.kind !== 'shift') return token.kind === 'deal' ? DEAL : UNDO;
  return token.count === undefined
    ? longestShift(position, token.from, token.to)
    : shift(token.from, token.to, token.count);
}

function readMoves(root: GameNode, body: readonly Token[], place: Placer): void {
  const open: { resume: GameNode; at: number }[] = [];
  let node = root;
  // Set from a variation's bracket until its first move.
  let preface: string[] | undefined;
  const read = (token: Token): void => {
    if (token.kind === 'error') fail(token.code, token.message);
    else if (token.kind === 'comment') (preface ?? node.comments).push(token.text);
    else if (token.kind === '(') {
      if (open.length === LIMITS.variationDepth)
        fail('too-deep', `Variations nest deeper than the limit of ${LIMITS.variationDepth}`);
      open.push({ resume: node, at: token.at });
      node =
        (preface ? undefined : node.parent) ??
        fail('bad-variation', 'A variation must follow the move that it replaces');
      preface = [];
    } else if (token.kind === ')') {
      if (preface) fail('bad-variation', 'This variation has no move: put words in braces, as in {like this}');
      node = open.pop()?.resume ?? fail('bad-variation', 'This ")" closes no variation');
    } else if ('named' in token) {
      node = append(node, actionOf(token, node.position), token.named);
      if (preface?.length) node.preface = preface;
      preface = undefined;
    }
  };
  for (const token of body) place(token.at, () => read(token));
  if (open.length > 0)
    place(open[open.length - 1].at, () => fail('unclosed-variation', 'This variation has no closing ")"'));
}

function placerFor(text: string): Placer {
  const placeOf = placeFinder(text);
  return (offset, work) => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SpinneretError) || error.line !== undefined) throw error;
      throw new SpinneretError(error.code, error.message, placeOf(offset));
    }
  };
}

/** A comment that lacks its `}` swallows moves up to the next one, and the fault shows only later. */
function withBraceHint(error: SpinneretError, { body }: Section, place: Placer): SpinneretError {
  const suspect = body.find((token) => token.kind === 'comment' && token.text.includes('{'));
  const line = suspect && attempt(() => place(suspect.at, () => fail('', ''))).line;
  if (!line || line > (error.line ?? 0)) return error;
  const message = `${error.message}. Does the comment on line ${line} lack its "}"?`;
  return new SpinneretError(error.code, message, { line: error.line ?? 1, column: error.column ?? 1 });
}

function readSection(section: Section, place: Placer): Reading {
  const { fatal } = section;
  const game = attempt(() => place(section.at, () => readStart(section, place)));
  if (fatal) {
    const error = attempt(() => place(fatal.at, () => fail(fatal.code, fatal.message)));
    const earlier = game instanceof SpinneretError && game.code === 'unknown-variant' ? game : error;
    return { error: earlier, game: game instanceof SpinneretError ? undefined : game };
  }
  if (game instanceof SpinneretError) return { error: game };
  const error = attempt(() => readMoves(game.root, section.body, place));
  return error ? { game, error: withBraceHint(error, section, place) } : { game };
}

/** Reads each game of a file in turn, at least one. A bad game does not stop the rest. */
export function* readGames(source: string): Generator<Reading> {
  const tooLarge = attempt(() => checkSize(source.length, LIMITS.fileBytes, 'The log'));
  if (tooLarge) return yield { error: tooLarge };
  const text = unfenced(plainNewlines(source));
  const place = placerFor(text);
  let none = true;
  for (const section of sectionsOf(text)) {
    none = false;
    yield readSection(section, place);
  }
  if (none)
    yield { error: new SpinneretError('empty', 'There is no game here: the text is empty', { line: 1, column: 1 }) };
}

/** The game, or else throws its fault. */
export function wholeGame(reading: Reading): Game {
  if (reading.error) throw reading.error;
  return reading.game;
}

/** The first game of a log. */
export const readLog = (text: string): Game => wholeGame(readGames(text).next().value as Reading);

/** One written move, as it applies to a position. */
export function readAction(position: Position, text: string): Action {
  const scanner = new Scanner(text);
  const token = scanner.next();
  if (token?.kind === 'error') fail(token.code, token.message);
  return token && 'named' in token && !scanner.next()
    ? actionOf(token, position)
    : fail('bad-token', `${quoted(text)} is not one move`);
}

/**
 * Adds a written line to the tree and returns its nodes. It stops before a card that the log names nowhere.
 */
export function graft(node: GameNode, line: readonly string[]): GameNode[] {
  const added: GameNode[] = [];
  for (const text of line) {
    const at = added.at(-1) ?? node;
    const action = readAction(at.position, text);
    const named = namesFor(at, action);
    if (!named) break;
    added.push(follow(at, action, named));
  }
  return added;
}
