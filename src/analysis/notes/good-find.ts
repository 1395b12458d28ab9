import type { Worth } from '../../engine/chance';
import { type Line, lineOf, movesToNewCard } from '../../rules/line';
import { cardsLifted } from '../../rules/position';
import { knownTableOf } from '../../rules/view';
import { worthOfLine } from '../traps';
import { isDecided, THRESHOLDS } from '../verdict';
import type { NotedStretch, NoteRule } from './rule';

const SEVERAL_MOVES = 4;
/** The least lead in win chance that earns praise. */
const WELL_FOUND = 0.05;
/** A quick look undervalues the easy ways, but by less than this. */
const BEYOND_DOUBT = 0.12;

/** The played line clearly beats every one-move way to a new card. */
function beatsEasyWays({ adviser, start, moves }: NotedStretch): boolean {
  const easy = movesToNewCard(start);
  if (easy.length === 0) return false;
  const found = { ...worthOfLine(adviser, start, moves), moves };
  const leadOver = ({ chance }: Worth): number => (found.chance ?? 0) - (chance ?? 0);
  let nearest = { move: easy[0], lead: Infinity };
  for (const move of easy) {
    const lead = leadOver(adviser.after(knownTableOf(start), move));
    if (lead < WELL_FOUND) return false;
    if (lead < nearest.lead) nearest = { move, lead };
  }
  return (
    nearest.lead >= BEYOND_DOUBT || leadOver(adviser.against(knownTableOf(start), nearest.move, found)) >= WELL_FOUND
  );
}

/** Praise for a stretch of several moves that loses nothing, where every one-move way to a new card loses a lot. */
export const goodFind: NoteRule<Line> = {
  lesson: 'chain-short-steps',
  blames: false,
  saidBy: [],
  find(stretch) {
    const { choices, traps, chances, start, moves } = stretch;
    const [{ index, before, move }] = choices;
    const isFlawless = traps.length === 0 && choices.every(({ loss }) => loss < THRESHOLDS.good);
    const isWhole = choices.length >= SEVERAL_MOVES && choices[choices.length - 1].node.fresh;
    if (!isFlawless || !isWhole || isDecided(chances[index]) || !beatsEasyWays(stretch)) return [];
    return [{ on: index, cards: cardsLifted(before, move), detail: lineOf(start, moves) }];
  },
};
