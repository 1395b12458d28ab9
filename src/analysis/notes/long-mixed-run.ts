import { type FaceUp, idsOf, type Position } from '../../rules/position';
import { isMixed, runHolding, runsOf } from '../../rules/run';
import { isDecided } from '../verdict';
import type { NoteRule } from './rule';

const LONG_MIXED_RUN = 8;

const isLongAndMixed = (run: readonly FaceUp[]): boolean => run.length >= LONG_MIXED_RUN && isMixed(run);

const longRunsOf = ({ rules, columns }: Position): FaceUp[][] =>
  columns.flatMap(({ up }) => runsOf(rules, up)).filter(isLongAndMixed);

/** A mixed run has reached eight cards. The note is on the move that gave the run the form in which it stays. */
export const longMixedRun: NoteRule<{ readonly run: readonly FaceUp[] }> = {
  lesson: 'swap-tails',
  blames: false,
  find({ played: { start, end }, tables, traps, end: { chance } }) {
    if (isDecided(chance)) return [];
    const spokenOf = [...longRunsOf(start), ...traps.map(({ run }) => run).filter(isLongAndMixed)];
    const known = new Set(idsOf(spokenOf.flat()));
    const isNew = (run: readonly FaceUp[]): boolean => run.filter(({ id }) => known.has(id)).length * 2 <= run.length;
    return longRunsOf(end)
      .filter(isNew)
      .flatMap((run) => {
        const on = tables.findLastIndex((table) => idsOf(runHolding(table, run[0])).join() !== idsOf(run).join());
        return on >= 0 ? [{ on, cards: run, detail: { run } }] : [];
      });
  },
};
