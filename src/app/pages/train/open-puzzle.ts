// From a puzzle's id to the puzzle, with the engine's workers behind its judge.
import { useLibrary } from '../../storage/games/library';
import { engineWorkers } from '../../workers/engine-workers';
import { askEngine } from '../learn/ask-engine';
import type { Mistake } from '../progress/digest';
import { fetchPuzzle } from './catalogue';
import { minedPuzzle } from './mined-puzzle';
import { type AskRetry, ownPuzzle } from './own-puzzle';
import type { Puzzle } from './puzzle';

const askRetry: AskRetry = (...request) => engineWorkers.hint.ask((engine) => engine.retry(...request));

/** Undefined if it is neither a mined puzzle nor one of these mistakes. */
export async function openPuzzle(id: string, mistakes: readonly Mistake[]): Promise<Puzzle | undefined> {
  const mistake = mistakes.find((each) => each.id === id);
  if (mistake) {
    const held = await useLibrary().open(mistake.game.id);
    return held && ownPuzzle(mistake, held.game, askRetry);
  }
  const mined = await fetchPuzzle(id);
  return mined && minedPuzzle(mined.entry, mined.log, askEngine);
}
