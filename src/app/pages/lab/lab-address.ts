// The lab in its address. `position` names a chosen position, or `g` holds a packed log, as in a review's link.
// `moves` holds what has been played on each of the three boards since that start.
import * as v from 'valibot';
import { SpinneretError } from '../../../base/error';
import { graft, readLog } from '../../../formats/read';
import { packLog, unpackLog } from '../../../formats/share';
import { writeLog } from '../../../formats/write';
import { type Game, lineTo } from '../../../game/tree';
import { moveText } from '../../../rules/move';
import { Lab } from './three-boards';
import { type ChosenPosition, POSITIONS } from './positions';

const FIELD = v.fallback(v.optional(v.string()), undefined);
const QUERY = v.object({ position: FIELD, g: FIELD, moves: FIELD });
export type LabQuery = v.InferOutput<typeof QUERY>;

export const chosenIn = (lab: Lab): ChosenPosition | undefined => POSITIONS.find(({ game }) => game === lab.game);

export const queryForGame = (game: Game): LabQuery => ({ g: packLog(writeLog(game)) });

export function queryFor(lab: Lab): LabQuery {
  const chosen = chosenIn(lab);
  const start = chosen ? { position: chosen.id } : queryForGame(lab.game);
  const isUntouched = lab.nodes.every(({ ply }) => ply === 0) && lab.game.root.children.length === 0;
  const lines = lab.nodes.map((node) => lineTo(node).flatMap(({ action }) => (action ? moveText(action) : [])));
  return isUntouched ? start : { ...start, moves: packLog(lines.map((line) => line.join()).join('\n')) };
}

function startOf({ position = POSITIONS[0].id, g }: LabQuery): Game {
  if (g) return readLog(unpackLog(g));
  const chosen = POSITIONS.find(({ id }) => id === position);
  if (chosen) return chosen.game;
  throw new SpinneretError('bad-link', 'The lab has no position of that name');
}

/** Opens an address. With no moves in it, a recorded game opens at the first move that Spider forbids. */
export function labAt(query: unknown): Lab {
  const fields = v.parse(QUERY, query);
  const lab = new Lab(startOf(fields));
  const [firstForbidden] = lab.forbidden;
  if (fields.moves) {
    const lines = unpackLog(fields.moves).split('\n');
    const movesOn = (at: number): string[] => (lines[at] ? lines[at].split(',') : []);
    lab.goTo(lab.cursors.map(({ game }, at) => graft(game.root, movesOn(at)).at(-1) ?? game.root));
  } else if (firstForbidden) lab.showMove(firstForbidden);
  return lab;
}
