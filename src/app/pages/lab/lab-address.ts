// The lab in its address. `position` names a chosen position, or `g` holds a packed log, as in a review's link.
// `moves` holds what has been played on each of the three boards since that start, and `tried` the move that each has not made.
import * as v from 'valibot';
import { SpinneretError } from '../../../base/error';
import { graft, readAction, readLog } from '../../../formats/read';
import { packLog, unpackLog } from '../../../formats/share';
import { writeLog } from '../../../formats/write';
import { type Game, type GameNode, lineTo } from '../../../game/tree';
import { moveText } from '../../../rules/move';
import type { Asked } from './mirror';
import { Lab } from './three-boards';
import { type ChosenPosition, POSITIONS } from './positions';

const FIELD = v.fallback(v.optional(v.string()), undefined);
const QUERY = v.object({ position: FIELD, g: FIELD, moves: FIELD, tried: FIELD });
export type LabQuery = v.InferOutput<typeof QUERY>;

export const chosenIn = (lab: Lab): ChosenPosition | undefined => POSITIONS.find(({ game }) => game === lab.game);

export const queryForGame = (game: Game): LabQuery => ({ g: packLog(writeLog(game)) });

const askedText = (asked: Asked | undefined): string => (typeof asked === 'object' ? moveText(asked) : (asked ?? ''));

function readAsked(text: string | undefined, { position }: GameNode): Asked | undefined {
  if (!text) return undefined;
  if (text === 'hidden' || text === 'stopped') return text;
  const action = readAction(position, text);
  return action.kind === 'undo' ? undefined : action;
}

export function queryFor(lab: Lab): LabQuery {
  const chosen = chosenIn(lab);
  const start = chosen ? { position: chosen.id } : queryForGame(lab.game);
  const isUntouched = lab.nodes.every(({ ply }) => ply === 0) && lab.game.root.children.length === 0;
  const lines = lab.nodes.map((node) => lineTo(node).flatMap(({ action }) => (action ? moveText(action) : [])));
  const asked = lab.asked.value;
  return {
    ...start,
    ...(!isUntouched && { moves: packLog(lines.map((line) => line.join()).join('\n')) }),
    ...(asked.some(Boolean) && { tried: asked.map(askedText).join() }),
  };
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
  const tried = fields.tried?.split(',');
  if (tried) lab.asked.value = lab.nodes.map((node, at) => readAsked(tried[at], node));
  return lab;
}
