import { endOf } from '../game/tree';
import { checkSize, LIMITS } from '../formats/limits';
import { nearest } from '../rules/spelling';
import { readLog } from '../formats/read';
import { SpinneretError } from '../base/error';
import { listed, quoted } from '../base/english';
import { analyseGame, hintAt, type Level, showGame, solvePosition, SOLVER_SECONDS } from './replies';
import { simulateHere } from './simulate';

const OPS = ['show', 'hint', 'analyse', 'solve', 'simulate'];
const MOST_SECONDS = 3600;

const bad = (message: string): never => {
  throw new SpinneretError('bad-request', message);
};

export function levelOf(value: unknown = 'quick'): Level {
  return value === 'quick' || value === 'deep' ? value : bad('"level" is "quick" or "deep"');
}

export function secondsOf(value: unknown = SOLVER_SECONDS): number {
  return typeof value === 'number' && value >= 0 && value <= MOST_SECONDS
    ? value
    : bad(`"seconds" is a number from 0 to ${MOST_SECONDS}`);
}

const textOf = (value: unknown, name: string): string =>
  typeof value === 'string' ? value : bad(`The request needs "${name}", as text`);

function countOf(value: unknown, name: string): number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value > 0
    ? value
    : bad(`"${name}" is a whole number, 1 or more`);
}

function answer(request: Record<string, unknown>): object {
  const op = request.op === 'analyze' ? 'analyse' : textOf(request.op, 'op');
  if (!OPS.includes(op)) {
    const guess = nearest(op, OPS);
    bad(`Unknown op ${quoted(op)}. ${guess ? `Did you mean "${guess}"?` : `The ops are ${listed(OPS)}`}`);
  }
  const level = levelOf(request.level ?? undefined);
  if (op === 'simulate') {
    return simulateHere(
      textOf(request.variant, 'variant'),
      countOf(request.from ?? 1, 'from'),
      countOf(request.games, 'games'),
      level,
    );
  }
  const game = readLog(textOf(request.log, 'log'));
  if (op === 'show') return showGame(game);
  if (op === 'analyse') return analyseGame(game, level);
  const end = endOf(game.root);
  return op === 'hint' ? hintAt(end, level) : solvePosition(end.position, secondsOf(request.seconds ?? undefined));
}

function parse(line: string): Record<string, unknown> {
  checkSize(line.length, LIMITS.fileBytes * 2, 'The request');
  let request: unknown;
  try {
    request = JSON.parse(line.replace(/^\uFEFF/, ''));
  } catch {
    bad('This line is not JSON: send one request, whole, on each line');
  }
  return typeof request === 'object' && request !== null && !Array.isArray(request)
    ? { ...request }
    : bad('A request is a JSON object');
}

export function failure(error: unknown): { error: { message: string; code: string; line?: number; column?: number } } {
  if (error instanceof SpinneretError)
    return { error: { message: error.message, code: error.code, line: error.line, column: error.column } };
  return {
    error: { message: `Internal error: ${error instanceof Error ? error.message : String(error)}`, code: 'internal' },
  };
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
