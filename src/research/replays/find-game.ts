// Finds a game worth commenting on: the first deal that a player wins, or loses in an instructive way.
import { isMarked } from '../../analysis/verdict';
import { playOut } from '../../api/play-out';
import { analyseGame } from '../../api/replies';
import { adviserFor } from '../../engine/adviser';
import { stretchesOf } from '../../game/stretch';
import { appendAll, endOf, type Game, lineAfter, numberedGame } from '../../game/tree';
import { isWon } from '../../rules/position';
import { rulesOf, type VariantId } from '../../rules/variant';
import { weakGame, type WeakPlayer } from '../weak-players';

export interface Wanted {
  readonly variant: VariantId;
  readonly player: WeakPlayer | 'engine';
  readonly result: 'won' | 'lost';
  readonly from: number;
  /** A reader tires of a game with more moves than this. */
  readonly moves: number;
  /** A loss must have at least this many marks. */
  readonly marks: number;
  /** And at least this many mixed-run traps, of the player's own making. */
  readonly traps: number;
}

/** A shorter game leaves too little to comment on. */
const LEAST_STRETCHES = 30;
const DEALS_TRIED = 500;

function engineGameOf(variant: VariantId, deal: number): Game {
  const game = numberedGame(rulesOf(variant), String(deal));
  appendAll(game.root, playOut(adviserFor('quick'), game.root.position).moves);
  return game;
}

function suits(game: Game, wanted: Wanted): boolean {
  const line = lineAfter(game.root);
  const result = isWon(endOf(game.root).position) ? 'won' : 'lost';
  if (result !== wanted.result || line.length > wanted.moves) return false;
  if (stretchesOf(game.root, line).length < LEAST_STRETCHES) return false;
  if (wanted.marks + wanted.traps === 0) return true;
  const { moves } = analyseGame(game, 'quick');
  const marks = moves.filter(({ loss }) => isMarked(loss));
  const traps = moves.filter(({ notes }) => notes.some(({ kind }) => kind === 'mixed-run-trap'));
  return marks.length >= wanted.marks && traps.length >= wanted.traps;
}

export function findGame(wanted: Wanted): Game | undefined {
  const { variant, player, from } = wanted;
  for (let deal = from; deal < from + DEALS_TRIED; deal++) {
    const game = player === 'engine' ? engineGameOf(variant, deal) : weakGame(player, variant, deal);
    if (suits(game, wanted)) return game;
  }
  return undefined;
}
