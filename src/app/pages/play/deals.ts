import type { Solved } from '../../../api/replies';
import { type Game, numberedGame } from '../../../game/tree';
import { tableRules } from '../../../formats/deal-link';
import { writeLog } from '../../../formats/write';
import type { VariantId } from '../../../rules/variant';
import { engineWorkers } from '../../workers/engine-workers';

const SOLVER_SECONDS = 3;

export const tableGame = (variant: VariantId, number: string): Game => numberedGame(tableRules(variant), number);

const randomNumber = (): string => String(1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 999_999_999));

/** What the solver, which sees every card, can say of a deal in a few seconds. */
export async function verdictOn(game: Game): Promise<Solved['result']> {
  const { result } = await engineWorkers.solver.ask((engine) => engine.solve(writeLog(game), SOLVER_SECONDS));
  return result;
}

/** A random deal. Undefined if the search for a winnable one was called off. */
export async function randomGame(
  variant: VariantId,
  winnableOnly: boolean,
  signal: AbortSignal,
): Promise<Game | undefined> {
  while (!signal.aborted) {
    const game = tableGame(variant, randomNumber());
    const willDo = !winnableOnly || (await verdictOn(game)) === 'solved';
    if (willDo && !signal.aborted) return game;
  }
  return undefined;
}
