// Games as people type and paste them. The strict reader goes first, and what it refuses for its form is read here:
//
//   parts.ts sorts the lines; rows.ts and grid.ts cut the table into columns; table-readings.ts picks the reading that
//   fits; start.ts turns it into the tokens of a log's start, which the strict reader checks; move-words.ts,
//   carries.ts and play-moves.ts hand it the moves, one by one.
import { attempt, SpinneretError } from '../../base/error';
import { checkSize, LIMITS } from '../limits';
import { LineFinder } from '../line-finder';
import type { Places } from '../places';
import { readGames, readSection } from '../read-games';
import { type Reading, refusal } from '../reading';
import { type Section, sectionsOf, tagOf } from '../sections';
import { orderStatedIn } from './column-order';
import { unwrapped } from './lines';
import { logOfLink } from './link';
import { readTyped } from './typed-game';

/** The faults that another way of writing may cause. An illegal move is not among them. */
const FAULTS_OF_FORM = [
  'bad-token',
  'bad-tag',
  'bad-layout',
  'bad-variation',
  'missing-tag',
  'late-layout',
  'two-starts',
  'reveal-missing',
  'too-many-copies',
];

/** The sections from one Variant tag to the next. A typed game may hold brackets that the strict reader cuts at. */
function* groupsOf(text: string): Generator<{ sections: Section[]; start: number; end: number }> {
  let sections: Section[] = [];
  let start = 0;
  for (const section of sectionsOf(text)) {
    if (sections.length > 0 && tagOf(section, 'Variant')) {
      yield { sections, start, end: section.at };
      sections = [];
      start = section.at;
    }
    sections.push(section);
  }
  if (sections.length > 0) yield { sections, start, end: text.length };
}

const isLater = (a: SpinneretError, b: SpinneretError): boolean =>
  ((a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)) > 0;

/** Of two failures, the reader that got further is the one that understood the form. */
function likelier(strict: Reading & { error: SpinneretError }, typed: Reading, hasVariant: boolean): Reading {
  if (!typed.error || !hasVariant || isLater(typed.error, strict.error)) return typed;
  const knewTheMove = strict.error.code === 'bad-token' && typed.game && typed.error.code !== 'bad-token';
  if (knewTheMove) return typed;
  return { ...strict, sketch: strict.sketch ?? typed.sketch };
}

function readLink(text: string): Reading[] | undefined {
  const log = attempt(() => logOfLink(text));
  if (log instanceof SpinneretError) return [refusal(log)];
  return log === undefined ? undefined : [...readGames(log)];
}

export function* readLogsOrTyped(text: string, places: Places): Generator<Reading> {
  const finder = new LineFinder();

  /** Undefined where the strict reading stands. */
  function readLoosely(strict: Reading, first: Section, start: number, end: number): Reading[] | undefined {
    const { error } = strict;
    // A misspelt Variant tag has a better message of its own than any guess at the game.
    const isMisspelt = error?.code === 'missing-tag' && error.message.includes('Did you mean');
    const isTurnedRound = (): boolean =>
      first.piles.length > 0 && orderStatedIn(text.slice(start, Math.min(first.at, start + 1000))) === 'exposed';
    if (error ? isMisspelt || !FAULTS_OF_FORM.includes(error.code) : !isTurnedRound()) return undefined;

    // Of a text past the limit, enough is read to tell a typed game from a log with a fault.
    const tooLarge = attempt(() =>
      checkSize(end - start, LIMITS.typedBytes, 'This is not a log, and as a typed game it'),
    );
    const source = unwrapped(text.slice(start, Math.min(end, start + LIMITS.typedBytes)));
    const hasVariant = tagOf(first, 'Variant') !== undefined;
    if (!hasVariant && tooLarge) return [refusal(tooLarge)];
    const linked = hasVariant ? undefined : readLink(source);
    if (linked) return linked;
    const typed = readTyped(source, places.of(start).line, finder);
    const reading = typed && error ? likelier({ ...strict, error }, typed, hasVariant) : typed;
    return reading && [tooLarge && reading === typed ? refusal(tooLarge) : reading];
  }

  for (const { sections, start, end } of groupsOf(text)) {
    const [first, ...others] = sections;
    const strict = readSection(first, places);
    const loose = readLoosely(strict, first, start, end);
    yield* loose ?? [strict];
    if (!loose) for (const section of others) yield readSection(section, places);
  }
}
