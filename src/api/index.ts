// The library. Whatever is exported here is promised to keep working, so it is little: logs go in, plain data comes out.
import type { Analysis } from '../analysis/types';
import { endOf } from '../game/tree';
import { readAnything } from '../formats/import';
import { wholeGame } from '../formats/reading';
import { writeLog } from '../formats/write';
import { readVariant } from '../rules/spelling';
import { type Lift, rulesOf, VARIANT_IDS, type VariantId } from '../rules/variant';
import * as vision from '../vision';
import * as recording from '../vision/recording';
import type { Sight } from '../method/method';
import type { PlayLevel } from './play-out';
import { levelOf, playLevelOf, replyTo, secondsOf, sightOf } from './protocol';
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

export type { Analysis, JudgedMove, Note, Report, Step, Verdict, Why } from '../analysis/types';
export type { Sight };
export { SpinneretError } from '../base/error';
export type { Hint, Level, PlanReply as Plan, Shown, Solved } from './replies';

export type { Box, Pixels, SeenCard } from '../vision';
export type PictureReading = Pick<vision.PictureReading, 'log' | 'unsure' | 'columns'>;

export type Frame = recording.Frame;

export interface RecordingReading {
  log: string;
  /** The entries of its `Unsure` tag. */
  unsure: readonly string[];
  /** For each move, when the table came to rest after it. */
  seconds: number[];
  /** Where the game was lost from sight, and why. */
  warning?: string;
}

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

/** A reply, with any sentences about a log that was read but is probably not what its writer meant. */
export type Warned<Reply> = Reply & { warnings?: string[] };

/** The position at the end of a log, with its legal moves. */
export const show = (log: string): Warned<Shown> => replyTo(log, showGame);

/** Every game of a log, a PySolFC or KPat save or a Solvitaire deal, each as a clean log. */
export const convert = (source: string | Uint8Array): string[] =>
  [...readAnything(source)].map((reading) => writeLog(wholeGame(reading)));

const variantIn = (options?: { variant?: string }): VariantId | undefined =>
  options?.variant === undefined ? undefined : readVariant(options.variant);

/** The table in a screenshot, as a log, with its doubts and the place of each card. */
export function readPicture(
  pixels: vision.Pixels,
  options?: { variant?: string; onProgress?: (share: number) => void },
): PictureReading {
  const { log, unsure, columns } = vision.readPicture(pixels, { ...options, variant: variantIn(options) });
  return { log, unsure, columns };
}

/** The games in the frames of a screen recording. Frames come in order, about ten a second, and none is kept. */
export async function readRecording(
  frames: Iterable<Frame> | AsyncIterable<Frame>,
  options?: { variant?: string },
): Promise<RecordingReading[]> {
  const games = await recording.readRecording(frames, variantIn(options));
  return games.map(({ log, unsure, moves, warning }) => ({
    log,
    unsure,
    seconds: moves.map(({ time }) => time),
    warning,
  }));
}

/** The fair engine's plan at the end of a log, or at the level `method` the method's, at a sight. */
export const hint = (log: string, options?: { level?: PlayLevel; sight?: Sight }): Warned<Hint> =>
  replyTo(log, ({ root }) => hintAt(endOf(root), playLevelOf(options?.level), sightOf(options?.sight)));

/** A win from the end of a log, with every card known. */
export const solve = (log: string, options?: { seconds?: number }): Warned<Solved> =>
  replyTo(log, ({ root }) => solvePosition(endOf(root).position, secondsOf(options?.seconds)));

/** Judges each move of a log's main line on what the player had seen, and blames only what was within sight. */
export const analyse = (log: string, options?: { level?: Level; sight?: Sight }): Warned<Analysis> =>
  replyTo(log, (game) => analyseGame(game, levelOf(options?.level), sightOf(options?.sight)));
