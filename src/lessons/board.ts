import { type Game, lineAfter } from '../game/tree';
import { readCard } from '../rules/spelling';
import { readAction, readLog } from '../formats/read';
import { tagValue } from '../game/tags';
import { placeFinder } from '../formats/text';
import { at, SpinneretError } from '../base/error';
import type { Shift } from '../rules/move';
import { isEmpty, type Position } from '../rules/position';
import { quoted } from '../base/english';
import { type Goal, readGoal } from './goal';

/** A `board` fence: a log, and what its extra tags ask for. */
export interface LessonBoard {
  readonly log: string;
  readonly game: Game;
  readonly title?: string;
  /** The name by which a move in the prose picks this board. */
  readonly id?: string;
  /** Drawn on the opening position. */
  readonly arrows: readonly Shift[];
  readonly lit: readonly number[];
  /** Offer a switch between the three lift rules. */
  readonly liftSwitch: boolean;
  readonly goal?: Goal;
  readonly mostMoves?: number;
  readonly hints: readonly string[];
}

const bad = (message: string): never => {
  throw new SpinneretError('bad-board', message);
};
const wordsOf = (value: string): string[] => value.split(/[\s,;]+/).filter(Boolean);

function arrowOf(start: Position, text: string): Shift {
  const move = readAction(start, text);
  const fits =
    move.kind === 'shift' && start.columns[move.to] && start.columns[move.from] && !isEmpty(start.columns[move.from]);
  return fits && move.count <= start.columns[move.from].up.length
    ? move
    : bad(`The arrow ${quoted(text)} does not fit this board`);
}

function litBy(start: Position, text: string): number[] {
  const card = readCard(text);
  const ids = start.columns.flatMap(({ up }) => up.filter((piece) => piece.card === card).map(({ id }) => id));
  return ids.length > 0 ? ids : bad(`${quoted(text)} is not a face-up card on this board`);
}

export function readBoard(log: string): LessonBoard {
  const game = readLog(log);
  const start = game.root.position;
  const tag = <T>(name: string, read: (value: string) => T): T | undefined => {
    const value = tagValue(game.tags, name);
    const place = placeFinder(log)(Math.max(0, log.search(new RegExp(`\\[\\s*${name}\\b`, 'i'))));
    return value === undefined ? undefined : at(place, () => read(value));
  };
  const goal = tag('Goal', (value) => {
    const read = readGoal(value, start);
    return lineAfter(game.root).length > 0 ? read : bad('An exercise needs its solution as the main line of moves');
  });
  return {
    log,
    game,
    title: tagValue(game.tags, 'Title'),
    id: tagValue(game.tags, 'Id'),
    arrows: tag('Arrows', (value) => wordsOf(value).map((text) => arrowOf(start, text))) ?? [],
    lit: tag('Light', (value) => wordsOf(value).flatMap((text) => litBy(start, text))) ?? [],
    liftSwitch:
      tag('Switch', (value) => value.toLowerCase() === 'lift' || bad('The only switch is [Switch "lift"]')) ?? false,
    goal,
    mostMoves: tag('Moves', (value) =>
      /^[1-9]\d*$/.test(value) ? Number(value) : bad('Moves is a number, such as "3"'),
    ),
    hints: game.tags.filter(({ name }) => /^hint\d*$/i.test(name)).map(({ value }) => value),
  };
}
