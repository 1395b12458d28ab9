import { attempt, SpinneretError } from '../../base/error';
import type { Game } from '../../game/tree';
import { POSITION_ADVICE } from '../sample-position';
import type { LineFinder } from '../line-finder';
import { Places } from '../places';
import { readStart } from '../read-start';
import type { Reading } from '../reading';
import { withDoubts } from '../warnings';
import { unquoted } from './lines';
import { type Parts, partsOf } from './parts';
import { playMoves } from './play-moves';
import { dealtStart, type Start, tagIn } from './start';
import { readTable } from './table-readings';

/** Fewer cards than this in a text's prose may be a title's or a question's. */
const CARDS_OF_A_POSITION = 5;

function unreadablePosition({ message, line = 1, column = 1 }: SpinneretError): SpinneretError {
  const whole = `This looks like a position, but it cannot be read. ${message}. ${POSITION_ADVICE}`;
  return new SpinneretError('unreadable-position', whole, { line, column });
}

function played(game: Game, start: Omit<Start, 'sketch'>, parts: Parts, places: Places, finder: LineFinder): Reading {
  game.root.comments.push(...parts.comments);
  const error = attempt(() => playMoves(game, parts.moves, places, finder));
  const reading = withDoubts(error ? { game, error } : { game }, start.section, places);
  return { ...reading, warnings: [...start.warnings, ...parts.warnings, ...reading.warnings] };
}

function readParts(parts: Parts, places: Places, finder: LineFinder): Reading | undefined {
  const named = parts.moves.flatMap((item) => (item.kind === 'card' ? item.card : []));
  if (parts.table.length > 0) {
    const { game, start } = readTable(parts, named, places);
    if (!(game instanceof SpinneretError)) return start && played(game, start, parts, places, finder);
    // One stray line with a number in it is no position.
    if (parts.table.length === 1 && !start?.sketch.columns[1].up && !tagIn(parts, 'Variant')) return undefined;
    const isOfTags = game.code === 'unknown-variant' || game.code === 'bad-tag' || game.code === 'two-starts';
    return { error: isOfTags ? game : unreadablePosition(game), warnings: parts.warnings, sketch: start?.sketch };
  }
  if (tagIn(parts, 'Deal') || parts.facts.dealNumber) {
    const start = dealtStart(parts);
    return played(readStart(start.section, named, places), start, parts, places, finder);
  }
  if (parts.cardsInProse < CARDS_OF_A_POSITION) return undefined;
  const cause = places.error(0, 'bad-layout', 'Its columns cannot be told apart');
  return { error: unreadablePosition(cause), warnings: [] };
}

/** One game in a form of its writer's own. Undefined if the text holds nothing like a game. */
export function readTyped(source: string, firstLine: number, finder: LineFinder): Reading | undefined {
  const text = unquoted(source);
  const places = new Places(text, firstLine);
  const reading = attempt(() => {
    const parts = partsOf(text, places);
    return parts && readParts(parts, places, finder);
  });
  return reading instanceof SpinneretError ? { error: reading, warnings: [] } : reading;
}
