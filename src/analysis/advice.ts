import { type GameNode, lastStanding } from '../game/tree';
import { effectOf } from '../rules/effect';
import { legalShifts } from '../rules/legal';
import { emptyColumns, topOf } from '../rules/position';
import { blind } from '../rules/view';
import type { Choice } from './judge';
import { makerOf } from './traps';
import { ADVICE_POINTS, type AdvicePoint, type AdviceScore, type NoteKind } from './types';

const POINTS: Record<AdvicePoint, [advice: string, lesson: string]> = {
  B1: ['Make a mixed run only for a gain', 'mixed-run-trap'],
  B2: ['Sort suits when you can', 'sort-suits'],
  B3: ['Turn hidden cards when you can', 'expose-hidden-cards'],
  B4: ['Have an empty column before each deal', 'keep-a-column-empty'],
  B5: ['Finish a suit before a row covers it', 'count-the-rows'],
  S1: ['Turn in the column that hides most', 'expose-hidden-cards'],
  S2: ['Join the same suit, given the choice', 'sort-suits'],
  S3: ['Tidy before every deal', 'tidy-before-the-deal'],
  S4: ['Keep an empty column for real work', 'empty-a-column'],
  S5: ['Use undo to take back a mistake', 'plan-with-undo'],
};

/** For each point that came up in a stretch, whether the player kept to it. */
export type Conduct = Partial<Record<AdvicePoint, boolean>>;

function turnedLongest({ before, move }: Choice): boolean | undefined {
  const turning = legalShifts(before).filter(
    ({ from, count }) => before.columns[from].up.length === count && before.columns[from].down.length > 0,
  );
  const depths = turning.map(({ from }) => before.columns[from].down.length);
  if (move.kind !== 'shift' || new Set(depths).size < 2) return undefined;
  return before.columns[move.from].down.length === Math.max(...depths);
}

function hadSuitChoice({ before, move }: Choice): boolean {
  if (move.kind !== 'shift') return false;
  const suit = before.columns[move.from].up.at(-move.count)?.card[1];
  const homes = legalShifts(before).filter(({ from, count }) => from === move.from && count === move.count);
  return (
    new Set(homes.flatMap(({ to }) => topOf(before.columns[to]) ?? []).map(({ card }) => card[1] === suit)).size === 2
  );
}

/** Was a column empty at some time since the deal before? */
function hadGap(from: GameNode | undefined): boolean {
  for (let node = from; node; node = lastStanding(node)?.parent) {
    if (emptyColumns(node.position).length > 0) return true;
    if (lastStanding(node)?.action?.kind === 'deal') break;
  }
  return false;
}

export function conductIn(standing: readonly Choice[], kinds: ReadonlySet<NoteKind>): Conduct {
  if (standing.length === 0) return {};
  const start = blind(standing[0].before);
  const [played, best] = [
    effectOf(
      start,
      standing.map(({ move }) => move),
    ),
    effectOf(start, standing[0].plan.moves),
  ];
  const unless = (came: boolean, lapse: NoteKind): boolean | undefined =>
    came || kinds.has(lapse) ? !kinds.has(lapse) : undefined;
  const chosen = played.made.filter((join) => {
    const maker = makerOf(standing, join);
    return maker && hadSuitChoice(maker);
  });
  const last = standing[standing.length - 1];
  return {
    B1: unless(
      played.made.some((join) => !join.suited),
      'mixed-run-trap',
    ),
    B2: unless(best.suitJoins > 0, 'missed-suit-join'),
    B3: unless(best.turns.length > 0, 'missed-turn'),
    B4: played.deals > 0 ? hadGap(last.node.parent) : undefined,
    B5: unless(best.sets.length > 0, 'missed-set'),
    S1: last.node.fresh ? turnedLongest(last) : undefined,
    S2: chosen.length > 0 ? chosen.every((join) => join.suited) : undefined,
    S3: unless(played.deals > 0, 'early-deal'),
    S4: unless(played.gapsBefore.length > 0 && played.deals === 0, 'wasted-empty-column'),
  };
}

export const adviceScores = (conducts: readonly Conduct[]): AdviceScore[] =>
  ADVICE_POINTS.map((point) => ({
    point,
    advice: POINTS[point][0],
    lesson: POINTS[point][1],
    chances: conducts.filter((conduct) => conduct[point] !== undefined).length,
    kept: conducts.filter((conduct) => conduct[point]).length,
  }));
