// Accuracy is the mean score of a game's decisions. Each new card calls for one, so a stretch is one decision.
import { mean, sum } from '../base/numbers';
import { stepsIn } from '../rules/line';
import type { Position } from '../rules/position';
import { movesIn } from '../rules/play';
import { chancesAlong, type Choice, type JudgedChoices } from './judge';
import { lineOfChoices } from './played-stretch';
import { ALL_BUT_WON } from './verdict';

/** A decision that falls this far short of the plan, in the network's log-odds, scores 1/e of full marks. */
const ACCURACY_SCALE = 0.25;
/** In an even game, log-odds move this many times as fast as the win chance. */
const EVEN_GAME_SLOPE = 4;

const isFaceUp = ({ columns }: Position): boolean => columns.every(({ down }) => down.every(({ seen }) => seen));

/** With no card left to turn, a stretch can be most of a game. There each step is a decision of its own. */
function decisionsIn(choices: readonly Choice[]): (readonly Choice[])[] {
  if (!isFaceUp(choices[0].before)) return [choices];
  const rest = [...choices];
  return stepsIn(lineOfChoices(choices)).map(({ runMoves }) => rest.splice(0, movesIn(runMoves).length));
}

/** How far each decision of a stretch fell short, in log-odds. None where there was no plan to fall short of. */
export function shortfallsIn(judged: JudgedChoices): number[] {
  if (!judged.choices[0]?.plan.moves.length) return [];
  const chances = chancesAlong(judged);
  // Near a certain win the log-odds swing widely over nothing, so only the win chance that was given up counts.
  const shortfallOf = ({ index, shortfall, loss }: Choice): number =>
    (chances[index + 1] ?? 0) >= ALL_BUT_WON ? Math.min(shortfall, EVEN_GAME_SLOPE * loss) : shortfall;
  return decisionsIn(judged.choices).map((decision) => sum(decision.map(shortfallOf)));
}

/** From 0 to 100, or null with nothing to judge. */
export function accuracyOf(shortfalls: readonly number[]): number | null {
  if (shortfalls.length === 0) return null;
  return Math.round(1000 * mean(shortfalls.map((shortfall) => Math.exp(-shortfall / ACCURACY_SCALE)))) / 10;
}
