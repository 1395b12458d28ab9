// The line protocol: one JSON request in, one JSON reply out.
import * as v from 'valibot';
import { listed, quoted } from '../base/english';
import { SpinneretError } from '../base/error';
import { readFirstGame } from '../formats/import';
import { checkSize, LIMITS } from '../formats/limits';
import { withWarnings } from '../formats/reading';
import { endOf, type Game } from '../game/tree';
import { DEFAULT_SIGHT, type Sight, SIGHTS } from '../method/method';
import { nearest } from '../rules/spelling';
import { analyseGame, hintAt, type Level, showGame, solvePosition, SOLVER_SECONDS } from './replies';
import { PLAY_LEVELS, type PlayLevel, simulateHere } from './play-out';

/** A log of the largest size, with room for the escapes that JSON adds. */
export const LONGEST_REQUEST = LIMITS.fileBytes * 2;
const MOST_SECONDS = 3600;
const OPS = ['show', 'hint', 'analyse', 'solve', 'simulate'] as const;

const badRequest = (message: string): SpinneretError => new SpinneretError('bad-request', message);

/** Checks one field. Whichever part of its schema fails, the same sentence says what is wanted. */
function field<Output>(schema: v.GenericSchema<unknown, Output>, wanted: string): (value: unknown) => Output {
  return (value) => {
    const result = v.safeParse(schema, value);
    if (!result.success) throw badRequest(wanted);
    return result.output;
  };
}

const text = (name: string) => field(v.string(), `The request needs "${name}", as text`);
const count = (name: string) =>
  field(v.pipe(v.number(), v.safeInteger(), v.minValue(1)), `"${name}" is a whole number, 1 or more`);

export const levelOf: (value: unknown) => Level = field(
  v.nullish(v.picklist(['quick', 'deep']), 'quick'),
  '"level" is "quick" or "deep"',
);

export const playLevelOf: (value: unknown) => PlayLevel = field(
  v.nullish(v.picklist(PLAY_LEVELS), 'quick'),
  '"level" is "quick", "deep" or "method"',
);

export const sightOf: (value: unknown) => Sight = field(
  v.nullish(v.picklist(SIGHTS), DEFAULT_SIGHT),
  `"sight" is a whole number from 1 to ${SIGHTS.length}`,
);

export const secondsOf: (value: unknown) => number = field(
  v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_SECONDS)), SOLVER_SECONDS),
  `"seconds" is a number from 0 to ${MOST_SECONDS}`,
);

const requestOf = field(
  v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value)),
    v.record(v.string(), v.unknown()),
  ),
  'A request is a JSON object',
);
type Request = ReturnType<typeof requestOf>;

function opOf(request: Request): (typeof OPS)[number] {
  const op = request.op === 'analyze' ? 'analyse' : text('op')(request.op);
  if (v.is(v.picklist(OPS), op)) return op;
  const guess = nearest(op, OPS);
  throw badRequest(`Unknown op ${quoted(op)}. ${guess ? `Did you mean "${guess}"?` : `The ops are ${listed(OPS)}`}`);
}

/** The answer about a log's first game, with that game's warnings. */
export function replyTo<Reply extends object>(
  log: string,
  work: (game: Game) => Reply,
): Reply & { warnings?: string[] } {
  const { game, warnings } = readFirstGame(log);
  return withWarnings(work(game), warnings);
}

function answer(request: Request): object {
  const op = opOf(request);
  const level = op === 'analyse' ? levelOf(request.level) : playLevelOf(request.level);
  const sight = sightOf(request.sight);
  const onLog = (work: (game: Game) => object): object => replyTo(text('log')(request.log), work);
  switch (op) {
    case 'show':
      return onLog(showGame);
    case 'hint':
      return onLog((game) => hintAt(endOf(game.root), level, sight));
    case 'analyse':
      return onLog((game) => analyseGame(game, levelOf(level), sight));
    case 'solve':
      return onLog((game) => solvePosition(endOf(game.root).position, secondsOf(request.seconds)));
    case 'simulate': {
      const variant = text('variant')(request.variant);
      return simulateHere(variant, count('from')(request.from ?? 1), count('games')(request.games), level, sight);
    }
  }
}

const jsonOf = field(v.pipe(v.string(), v.parseJson()), 'This line is not JSON: send one request, whole, on each line');

function parse(line: string): Request {
  checkSize(line.length, LONGEST_REQUEST, 'The request');
  return requestOf(jsonOf(line.replace(/^\uFEFF/, '')));
}

export function failure(error: unknown): { error: { message: string; code: string; line?: number; column?: number } } {
  if (error instanceof SpinneretError)
    return { error: { message: error.message, code: error.code, line: error.line, column: error.column } };
  const cause = error instanceof Error ? error.message : String(error);
  return { error: { message: `Internal error: ${cause}`, code: 'internal' } };
}

/** One line of the protocol in, one line out. It never throws. */
export function reply(line: string): string {
  let id: unknown;
  try {
    const request = parse(line);
    // An id nested too deeply to write back fails here, and is left out of the reply.
    JSON.stringify(request.id);
    id = request.id;
    return JSON.stringify({ id, ...answer(request) });
  } catch (error) {
    return JSON.stringify({ id, ...failure(error) });
  }
}
