import { attempt, SpinneretError } from '../../base/error';
import type { Game } from '../../game/tree';
import { POSITION_ADVICE } from '../sample-position';
import type { LineFinder } from '../line-finder';
import { Places } from '../places';
import { readStart } from '../read-start';
import { type Reading, refusal } from '../reading';
import { tagOf } from '../sections';
import { withDoubts } from '../warnings';
import { type Parts, partsOf } from './parts';
import { playMoves } from './play-moves';
import { dealtStart, type Start } from './start';
import { STOCK_ROW } from './stated-facts';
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
  // The warning about missing cards names the game, and must not be lost among others.
  const guess = reading.sketch ? [] : start.guess;
  return { ...reading, warnings: [...guess, ...start.warnings, ...parts.warnings, ...reading.warnings] };
}

function readParts(parts: Parts, places: Places, finder: LineFinder): Reading | undefined {
  const named = parts.moves.flatMap((item) => (item.kind === 'card' ? item.card : []));
  if (parts.table.length > 0) {
    const { game, start } = readTable(parts, named, places);
    if (!(game instanceof SpinneretError)) return start && played(game, start, parts, places, finder);
    // One stray line with a number in it is no position.
    if (parts.table.length === 1 && !start?.sketch.columns[1].up && !tagOf(parts, 'Variant')) return undefined;
    const isOfTags = game.code === 'unknown-variant' || game.code === 'bad-tag' || game.code === 'two-starts';
    return { error: isOfTags ? game : unreadablePosition(game), warnings: parts.warnings, sketch: start?.sketch };
  }
  if (tagOf(parts, 'Deal') || parts.facts.dealNumber) {
    const start = dealtStart(parts, places);
    return played(readStart(start.section, named, places), start, parts, places, finder);
  }
  if (parts.cardsInProse < CARDS_OF_A_POSITION) return undefined;
  const cause = places.error(0, 'bad-layout', 'Its columns cannot be told apart');
  return refusal(unreadablePosition(cause));
}

/** One game in a form of its writer's own. Undefined if the text holds nothing like a game. */
export function readTyped(text: string, firstLine: number, finder: LineFinder): Reading | undefined {
  const places = new Places(text, firstLine);
  const read = (dealsAreStock: boolean): Reading | undefined => {
    const reading = attempt(() => {
      const parts = partsOf(text, places, dealsAreStock);
      return parts && readParts(parts, places, finder);
    });
    return reading instanceof SpinneretError ? refusal(reading) : reading;
  };
  // Several lines such as "Deal 1: 6D 3C" are more likely the stock, and one a move. What accounts for every card wins.
  const rows = text.split('\n').filter((line) => STOCK_ROW.test(line.replace(/^\W+|\*/g, ''))).length;
  const isWhole = (reading?: Reading): boolean => reading !== undefined && !reading.error && !reading.sketch;
  const likelier = read(rows > 1);
  if (rows === 0 || isWhole(likelier)) return likelier;
  const other = read(rows === 1);
  return isWhole(other) ? other : likelier;
}
