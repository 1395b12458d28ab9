// The strict reader: a log as the format defines it. `import/` reads everything else, and comes here for logs.
import { quoted } from '../base/english';
import { attempt, SpinneretError } from '../base/error';
import { follow, type Game, type GameNode, namesFor } from '../game/tree';
import type { Action } from '../rules/move';
import type { Position } from '../rules/position';
import { unfenced } from './fence';
import { checkSize, LIMITS } from './limits';
import { Places } from './places';
import { actionOf, MoveReader } from './read-moves';
import { readStart } from './read-start';
import { type GameOrFault, type Reading, wholeGame } from './reading';
import { Scanner } from './scanner';
import { type Section, sectionsOf } from './sections';
import { plainNewlines } from './text';
import { isMoveToken } from './tokens';

export { type Reading, wholeGame };

/** A comment that lacks its `}` swallows moves up to the next one, and the fault shows only later. */
function withBraceHint(error: SpinneretError, { body }: Section, places: Places): SpinneretError {
  const suspect = body.find((token) => token.kind === 'comment' && token.text.includes('{'));
  const { line = 1, column = 1 } = error;
  const suspectLine = suspect ? places.of(suspect.at).line : Infinity;
  if (suspectLine > line) return error;
  const message = `${error.message}. Does the comment on line ${suspectLine} lack its "}"?`;
  return new SpinneretError(error.code, message, { line, column });
}

export function outcomeOf(section: Section, places: Places): GameOrFault {
  const { fatal } = section;
  const fatalError = fatal && places.error(fatal.at, fatal.code, fatal.message);
  const named = section.body.filter(isMoveToken).flatMap((move) => move.named);
  const game = attempt(() => readStart(section, named, places));
  // Any other fault of the start may be a mere result of the text that could not be read.
  if (game instanceof SpinneretError) return { error: game.code === 'unknown-variant' ? game : (fatalError ?? game) };
  if (fatalError) return { game, error: fatalError };
  const error = attempt(() => {
    const reader = new MoveReader(game.root, places);
    for (const token of section.body) reader.read(token);
    reader.finish();
  });
  return error ? { game, error: withBraceHint(error, section, places) } : { game };
}

/** The part of a text that holds logs, with plain newlines. */
export function logTextOf(source: string): { text: string; places: Places; warnings: readonly string[] } {
  checkSize(source.length, LIMITS.fileBytes, 'The log');
  const whole = plainNewlines(source);
  const fenced = unfenced(whole);
  // A log is complete in itself. Round a table with no tags, the rest of the post may give its stock or its order.
  const { text, warnings } = /\[\s*variant\b|\[\w+ +["“]/i.test(fenced.text) ? fenced : { text: whole, warnings: [] };
  return { text, places: new Places(text), warnings };
}

export const emptyFault = (places: Places): SpinneretError =>
  places.error(0, 'empty', 'There is no game here: the text is empty');

/** The first game of a log. */
export function readLog(source: string): Game {
  const { text, places } = logTextOf(source);
  const [section] = sectionsOf(text);
  if (!section) throw emptyFault(places);
  return wholeGame(outcomeOf(section, places));
}

/** One written move, as it applies to a position. */
export function readAction(position: Position, text: string): Action {
  const scanner = new Scanner(text);
  const token = scanner.next();
  if (token?.kind === 'error') throw new SpinneretError(token.code, token.message);
  if (token && isMoveToken(token) && !scanner.next()) return actionOf(token, position);
  throw new SpinneretError('bad-token', `${quoted(text)} is not one move`);
}

/** Adds a written line to the tree and returns its nodes. It stops before a card that the log names nowhere. */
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
