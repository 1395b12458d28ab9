import { type Game, numberedGame } from '../../../game/tree';
import { writeLog } from '../../../formats/write';
import { rulesOf, type VariantId } from '../../../rules/variant';
import { engineWorkers } from '../../workers/engine-workers';

const SOLVER_SECONDS = 3;

/** At our table, one- and two-suit games are played with spades, and with spades and hearts. */
export function tableGame(variant: VariantId, number: string): Game {
  const rules = rulesOf(variant);
  return numberedGame(
    { ...rules, suits: rules.suits.length < 4 ? (['S', 'H'] as const).slice(0, rules.suits.length) : rules.suits },
    number,
  );
}

export const randomNumber = (): string => String(1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 999_999_999));

/** The local date as a number, such as 20260131, so that everyone has the same deal on the same day. */
export const numberOfDay = (day: Date): string =>
  String(day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate());

/** Draws deals until the solver wins one, for as long as it is `wanted`. */
export async function winnableNumber(variant: VariantId, wanted: () => boolean): Promise<string | undefined> {
  while (wanted()) {
    const number = randomNumber();
    const { result } = await engineWorkers.solver.ask((engine) =>
      engine.solve(writeLog(tableGame(variant, number)), SOLVER_SECONDS),
    );
    if (result === 'solved' && wanted()) return number;
  }
  return undefined;
}
