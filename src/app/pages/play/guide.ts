// A line in steps, shown beside the table. The player may follow it by hand, or have a step played.
import { readAction } from '../../../formats/read';
import { type Move, sameMove } from '../../../rules/move';
import { preview } from '../../../rules/play';
import { type Position, tableKey } from '../../../rules/position';
import type { Step } from '../../../rules/steps/step';
import { arrowsFor, type Marks } from '../../board/marks';

/** A move of the line, with the table that it is made on. */
interface Waypoint {
  readonly table: string;
  readonly move: Move;
  readonly text: string;
  readonly step: number;
}

export interface Guide {
  readonly steps: readonly Step[];
  readonly waypoints: readonly Waypoint[];
}

/** How far along a guide the table is. */
export interface Progress {
  readonly step: number;
  readonly next: Move;
  readonly restOfStep: readonly string[];
  readonly rest: readonly string[];
  readonly marks: Marks;
}

export function guideOf(start: Position, steps: readonly Step[]): Guide {
  const waypoints: Waypoint[] = [];
  let position = start;
  for (const [step, { moves }] of steps.entries()) {
    for (const text of moves) {
      const move = readAction(position, text) as Move;
      waypoints.push({ table: tableKey(position), move, text, step });
      position = preview(position, move).position;
    }
  }
  return { steps, waypoints };
}

/** Undefined once the player has finished the line, or left it. An undo goes back along it. */
export function progressOn({ steps, waypoints }: Guide, position: Position): Progress | undefined {
  const table = tableKey(position);
  const at = waypoints.findLastIndex((waypoint) => waypoint.table === table);
  if (at < 0) return undefined;
  const ahead = waypoints.slice(at);
  const { step, move } = waypoints[at];
  return {
    step,
    next: move,
    restOfStep: ahead.filter((waypoint) => waypoint.step === step).map(({ text }) => text),
    rest: ahead.map(({ text }) => text),
    marks: { lit: steps[step].cards, arrows: arrowsFor(move), deal: move.kind === 'deal' ? 'better' : undefined },
  };
}

export const isNextMove = (progress: Progress | undefined, move: Move): boolean =>
  progress !== undefined && sameMove(progress.next, move);
