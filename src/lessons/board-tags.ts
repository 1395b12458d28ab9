// A board's tags, all but its goal. A page shows an example from these alone, and loads the goals only for an exercise.
import { quoted } from '../base/english';
import { at, type Place, refuse } from '../base/error';
import { Places } from '../formats/places';
import { readAction, readLog } from '../formats/read';
import { tagValue } from '../game/tags';
import { type Game, type GameNode, lineAfter } from '../game/tree';
import { type Sight, SIGHTS } from '../method/sight';
import type { LineStep } from '../practice/steps';
import type { Action, Shift } from '../rules/move';
import type { Position } from '../rules/position';
import { readLit, wordsOf, writtenStepsOf } from './written-steps';

/** A `board` fence: a log, and what its extra tags ask for. */
export interface TaggedBoard {
  readonly log: string;
  readonly game: Game;
  /** About a log that was read, but is probably not what its writer meant. */
  readonly title?: string;
  /** Where the table came from. */
  readonly source?: string;
  /** The name by which a move in the prose picks this board. */
  readonly id?: string;
  /** Drawn on the opening position. */
  readonly arrows: readonly Shift[];
  readonly lit: readonly number[];
  /** Offer a switch between the three lift rules. */
  readonly liftSwitch: boolean;
  /** How many moves of the main line an example has made when it first shows. */
  readonly opensAt: number;
  readonly showsLog: boolean;
  /** The main line as its comments cut it. */
  readonly steps: readonly LineStep<Action>[];
  /** The reader goes through it a step at a time. */
  readonly isWalk: boolean;
  readonly hasGoal: boolean;
  /** The author's words for the goal, where the usual ones would give the answer away. */
  readonly task?: string;
  readonly mostMoves?: number;
  /** The sight at which a `best` goal is judged. */
  readonly sight?: Sight;
  readonly hints: readonly string[];
}

const bad = (message: string): never => refuse('bad-board', message);

const placeOfMatch = (log: string, pattern: RegExp): Place => new Places(log).of(Math.max(0, log.search(pattern)));

export const placeOfTag = (log: string, name: string): Place => placeOfMatch(log, new RegExp(`\\[\\s*${name}\\b`, 'i'));

function readArrow(start: Position, text: string): Shift {
  const move = readAction(start, text);
  const fits = move.kind === 'shift' && start.columns[move.to] && start.columns[move.from]?.up.length >= move.count;
  return fits ? move : bad(`The arrow ${quoted(text)} does not fit this board`);
}

function readOpensAt(root: GameNode, value: string): number {
  const moves = lineAfter(root).length;
  if (value.toLowerCase() === 'end') return moves;
  return /^\d+$/.test(value) && Number(value) <= moves
    ? Number(value)
    : bad(`At is "end", or a number of moves from 0 to ${moves}`);
}

const readMostMoves = (value: string): number =>
  /^[1-9]\d*$/.test(value) ? Number(value) : bad('Moves is a number, such as "3"');

const readSight = (value: string): Sight =>
  SIGHTS.find((sight) => String(sight) === value) ?? bad('Sight is a number from 1 to 5');

export function readTag<T>(
  { log, game }: Pick<TaggedBoard, 'log' | 'game'>,
  name: string,
  read: (value: string) => T,
): T | undefined {
  const value = tagValue(game.tags, name);
  return value === undefined ? undefined : at(placeOfTag(log, name), () => read(value.trim()));
}

export function readTaggedBoard(log: string): TaggedBoard {
  const game = readLog(log);
  const { root, tags } = game;
  const start = root.position;

  const tag = <T>(name: string, read: (value: string) => T): T | undefined => readTag({ log, game }, name, read);
  /** A tag that takes only one value, and is either there or not. */
  const flag = (name: string, word: string): boolean =>
    tag(name, (value) => value.toLowerCase() === word || bad(`${name} takes one value: [${name} "${word}"]`)) ?? false;

  return {
    log,
    game,
    title: tagValue(tags, 'Title'),
    source: tagValue(tags, 'Source'),
    id: tagValue(tags, 'Id'),
    arrows: tag('Arrows', (value) => wordsOf(value).map((text) => readArrow(start, text))) ?? [],
    lit: tag('Light', (value) => readLit(value, [start])) ?? [],
    liftSwitch: flag('Switch', 'lift'),
    opensAt: tag('At', (value) => readOpensAt(root, value)) ?? 0,
    showsLog: flag('Log', 'open'),
    steps: at(placeOfMatch(log, /\[%light/i), () => writtenStepsOf(root)),
    isWalk: flag('Walk', 'steps'),
    hasGoal: tagValue(tags, 'Goal') !== undefined,
    task: tagValue(tags, 'Task'),
    mostMoves: tag('Moves', readMostMoves),
    sight: tag('Sight', readSight),
    hints: tags.filter(({ name }) => /^hint\d*$/i.test(name)).map(({ value }) => value),
  };
}
