import { ADVICE_POINTS, type AdvicePoint } from '../../analysis/types';
import { worldOf } from '../../engine/search/world';
import { dealOf } from '../../rules/deal';
import { rulesOf, type VariantId } from '../../rules/variant';
import { bestStretch, winsFrom } from '../rollouts';
import { clubWins } from './club';
import { FORCED } from './forced';
import { range } from '../../base/numbers';

export interface Style {
  readonly player: 'club' | 'engine';
  /** The one point on which it differs from the player's usual self, who keeps to all but undo. */
  readonly change?: { point: AdvicePoint; keeps: boolean };
}

/** The usual self is one style, however it is reached, so that its games are played only once. */
export function styleOf(player: Style['player'], point: AdvicePoint, keeps: boolean): Style {
  const usual = player === 'club' ? keeps === (point !== 'S5') : FORCED[point][keeps ? 0 : 1] === bestStretch;
  return usual ? { player } : { player, change: { point, keeps } };
}

/** Plays some numbered deals in one style: `1` for each win, and `0` for each loss. */
export function adviceGames({
  player,
  change,
  variant,
  from,
  games,
}: Style & { variant: VariantId; from: number; games: number }): string {
  const habits = new Set(ADVICE_POINTS.filter((point) => (point === change?.point ? change.keeps : point !== 'S5')));
  const stretch = change && FORCED[change.point][change.keeps ? 0 : 1];
  const worlds = range(from, games).map((deal) => worldOf(dealOf(rulesOf(variant), String(deal))));
  return worlds.map((world) => Number(player === 'club' ? clubWins(world, habits) : winsFrom(world, stretch))).join('');
}
