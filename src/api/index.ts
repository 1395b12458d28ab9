// The library. Whatever is exported here is promised to keep working, so it is little: logs go in, plain data comes out.
import type { Analysis } from '../analysis/types';
import { endOf } from '../game/tree';
import { readAnything } from '../formats/import';
import { readLog, wholeGame } from '../formats/read';
import { writeLog } from '../formats/write';
import { type Lift, rulesOf, VARIANT_IDS } from '../rules/variant';
import { levelOf, secondsOf } from './protocol';
import {
  analyseGame,
  type Hint,
  hintAt,
  type Level,
  showGame,
  type Shown,
  type Solved,
  solvePosition,
} from './replies';

export type { Analysis, JudgedMove, Note, Report, Verdict } from '../analysis/types';
export { SpinneretError } from '../base/error';
export type { Hint, Level, PlanReply as Plan, Shown, Solved } from './replies';

export interface Variant {
  id: string;
  name: string;
  packs: number;
  suits: number;
  columns: number;
  lift: Lift;
}

export const variants: readonly Variant[] = VARIANT_IDS.map(rulesOf).map(
  ({ variant, name, packs, suits, columns, lift }) => ({
    id: variant,
    name,
    packs,
    suits: suits.length,
    columns,
    lift,
  }),
);

/** The position at the end of a log, with its legal moves. */
export const show = (log: string): Shown => showGame(readLog(log));

/** Every game of a log, a PySolFC or KPat save or a Solvitaire deal, each as a clean log. */
export const convert = (source: string | Uint8Array): string[] =>
  [...readAnything(source)].map((reading) => writeLog(wholeGame(reading)));

/** The fair engine's plan at the end of a log. */
export const hint = (log: string, options: { level?: Level } = {}): Hint =>
  hintAt(endOf(readLog(log).root), levelOf(options.level));

/** A win from the end of a log, with every card known. */
export const solve = (log: string, options: { seconds?: number } = {}): Solved =>
  solvePosition(endOf(readLog(log).root).position, secondsOf(options.seconds));

/** Judges each move of a log's main line on what the player had seen. */
export const analyse = (log: string, options: { level?: Level } = {}): Analysis =>
  analyseGame(readLog(log), levelOf(options.level));
