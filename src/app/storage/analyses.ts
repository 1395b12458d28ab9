// The analysis of a game's main line: from storage if this engine has made it before, and otherwise from the workers,
// who judge only the stretches that are not stored.
import { watch } from 'vue';
import type { JudgedStretch } from '../../analysis/judged-stretch';
import type { Analysis } from '../../analysis/types';
import type { Level } from '../../api/replies';
import type { AnalysisRequest, StretchRequest } from '../../api/stretches';
import { endsStretch } from '../../game/stretch';
import type { Game, GameNode } from '../../game/tree';
import { bareLog, bareMoves, bareStart, isWorthSharing } from '../../jobs/shared-analysis';
import { spread } from '../../jobs/spread';
import { isWon } from '../../rules/position';
import type { Cursor } from '../game/cursor';
import { ANALYSTS, poolOf, engineWorkers, QUIET_ANALYSTS } from '../workers/engine-workers';
import { type JudgedSoFar, recall, remember } from './analysis-cache';
import { useSettings } from './settings';

export interface AnalysisOptions {
  readonly level?: Level;
  /** Once it aborts, the promise rejects. What was judged by then is kept for the next call. */
  readonly signal?: AbortSignal;
  /** Nobody is waiting for it, so it keeps to one worker. */
  readonly inBackground?: boolean;
  /** Hears the analysis of the game's first moves, as it grows. */
  readonly onProgress?: (soFar: Analysis) => void;
}

/** One game at one level, and what is judged of it. */
interface Work extends JudgedSoFar {
  readonly request: AnalysisRequest;
  readonly engine: string;
  readonly startKey: string;
}

const PROGRESS_MS = 300;
const engineIds = new Map<string, string>();

async function engineIdFor({ root }: Game, level: Level): Promise<string> {
  const { variant } = root.position.rules;
  const key = `${variant} ${level}`;
  const id = engineIds.get(key) ?? (await engineWorkers.analysis.ask((engine) => engine.analystId(variant, level)));
  engineIds.set(key, id);
  return id;
}

/** A game is judged at the player's own sight. */
const requestFor = (game: Game, level: Level): AnalysisRequest => ({
  log: bareLog(game),
  level,
  sight: useSettings().settings.sight,
});

const analysisKey = ({ level, sight, log }: AnalysisRequest): string => `${level} ${sight}\n${log}`;

/** Takes over the stretches of an earlier game from the same start, as far as the two games are alike. */
async function workOn(game: Game, level: Level): Promise<Work> {
  // A game in progress may grow while this waits, so it is read first.
  const request = requestFor(game, level);
  const moves = bareMoves(game);
  const engine = await engineIdFor(game, level);
  const keys = await engineWorkers.analysis.ask((worker) => worker.stretchKeys(request));
  const startKey = analysisKey({ ...request, log: bareStart(game) });
  const earlier = await recall('stretches', startKey, engine);

  const firstChanged = moves.findIndex((move, index) => move !== earlier?.moves[index]);
  const alike = firstChanged < 0 ? moves.length : firstChanged;
  const judged = new Map(earlier?.keys.map((key, index) => [key, earlier.stretches[index]]));
  const stretches = keys.map(({ key, lastPly }) => (lastPly <= alike ? judged.get(key) : undefined));
  return { request, engine, startKey, moves, keys: keys.map(({ key }) => key), stretches };
}

async function judgeMissing(work: Work, options: AnalysisOptions, onJudged?: () => void): Promise<void> {
  const { request, moves, keys, stretches } = work;
  const isShared = !options.inBackground && isWorthSharing(request.log);
  // A deep analysis takes minutes, and the player goes on using the page meanwhile.
  const analysts = options.level === 'deep' ? QUIET_ANALYSTS : ANALYSTS;
  const pool = poolOf(isShared ? analysts : 1, (engine, input: StretchRequest) => engine.judgedStretch(input));
  const missing = stretches.flatMap((stretch, index) => (stretch ? [] : { ...request, index }));
  const onResult = (stretch: JudgedStretch, { index }: StretchRequest): void => {
    stretches[index] = stretch;
    onJudged?.();
  };
  try {
    await spread(pool, missing, { signal: options.signal, onResult });
  } finally {
    await remember('stretches', work.startKey, work.engine, { moves, keys, stretches });
  }
}

/** The analysis as far as the first stretch that is not judged yet. */
function assemble({ request, stretches }: Work): Promise<Analysis> {
  const firstMissing = stretches.indexOf(undefined);
  const leading = stretches.slice(0, firstMissing < 0 ? undefined : firstMissing) as JudgedStretch[];
  return engineWorkers.analysis.ask((engine) => engine.assembledAnalysis(request, leading));
}

/** A function that reports the analysis so far, unless it has only just done so. */
function reporter(work: Work, { onProgress, signal }: AnalysisOptions): () => void {
  let due = 0;
  const report = async (): Promise<void> => {
    due = Infinity;
    const soFar = await assemble(work);
    // A report copies every move so far, so a very long game reports less often.
    due = performance.now() + Math.max(PROGRESS_MS, soFar.moves.length / 5);
    if (!signal?.aborted) onProgress?.(soFar);
  };
  return () => {
    // If the worker fails here, it fails for the whole analysis too, whose caller hears of it.
    if (onProgress && work.stretches[0] && performance.now() >= due) report().catch(() => undefined);
  };
}

/** The game's analysis, if this engine has made it already. */
export async function storedAnalysis(game: Game, level: Level = 'quick'): Promise<Analysis | undefined> {
  const key = analysisKey(requestFor(game, level));
  return recall('analyses', key, await engineIdFor(game, level));
}

/** The game's analysis, which is made and stored if need be. */
export async function analysisOf(game: Game, options: AnalysisOptions = {}): Promise<Analysis> {
  const { level = 'quick' } = options;
  const stored = await storedAnalysis(game, level);
  options.signal?.throwIfAborted();
  if (stored) return stored;
  const work = await workOn(game, level);
  await judgeMissing(work, options, reporter(work, options));
  const analysis = await assemble(work);
  await remember('analyses', analysisKey(work.request), work.engine, analysis);
  options.signal?.throwIfAborted();
  return analysis;
}

/** Analyses the game under a cursor while it is played, so that its review opens complete. Call it in a component. */
export function analyseWhilePlaying(cursor: () => Cursor | undefined): void {
  let queue: Promise<unknown> = Promise.resolve();
  let latest: GameNode | undefined;
  watch(
    () => cursor()?.node,
    (node) => {
      const game = cursor()?.game;
      if (!game || !node?.parent) return;
      const isOver = isWon(node.position);
      if (!isOver && !endsStretch(node)) return;
      latest = node;
      // Until the game is over only its stretches are stored: a whole analysis would be out of date at the next move.
      const options = { inBackground: true };
      const catchUp = async (): Promise<unknown> =>
        isOver ? analysisOf(game, options) : judgeMissing(await workOn(game, 'quick'), options);
      // Work for a later card covers this one's. A failure is left for the review to report.
      queue = queue.then(() => latest === node && catchUp()).catch(() => undefined);
    },
    { immediate: true },
  );
}
