// How much of the full stake a search has earned, by what a longer one could still win.
import { Setting } from './cards';
import { Best } from './explore';
import { nodeAt, Tree } from './node';
import { offerAt, Offers } from './offers';

/** Each row still to come makes a long line matter less: there will be other chances to do its work. */
const SHARE_PER_ROW: f32 = 0.6;
/** With no row left, even a search that found its best plan at once is often beaten by a longer one. */
const ODDS_AFTER_EARLY_BEST: f32 = 0.35;

/** It is 1 in an even game, and falls towards 0 as the game is decided. */
function closeness(logOdds: f32): f32 {
  const odds = Mathf.exp(-abs(logOdds));
  return (4 * odds) / ((1 + odds) * (1 + odds));
}

/** From 0 to 1. */
export function stakeShare(): f32 {
  const hasOffer = Offers.count > 0;
  const best = hasOffer ? offerAt(Offers.best).node : Best.table;
  const value = hasOffer ? offerAt(Offers.best).value : nodeAt(best).value;
  let rowShare: f32 = 1;
  for (let row = 0; row < Setting.rows; row++) rowShare *= SHARE_PER_ROW;
  // Nodes are numbered as they are made, so a node's number says when it was found.
  const lateness = <f32>best / <f32>Tree.size;
  return closeness(value) * rowShare * min<f32>(1, lateness + ODDS_AFTER_EARLY_BEST * rowShare);
}
