// The words for each count on which two lines can end differently.
import type { CountName } from '../../rules/counts';
import type { GroundWords } from './ground-words';
import { breaks, ranksShowing } from './cover-grounds';
import { clearColumns, gaps, readyColumns } from './gap-grounds';
import { longestSuit, offSuitJoins, sets, suitJoins } from './suit-grounds';
import { cardsUnder, lastHidden, sureTurns, turns } from './turn-grounds';

export const GROUND_WORDS: Record<CountName, GroundWords> = {
  turns,
  'hidden-cards': turns,
  gaps,
  sets,
  'suit-joins': suitJoins,
  'off-suit-joins': offSuitJoins,
  'ranks-showing': ranksShowing,
  'next-card': ranksShowing,
  'sure-turns': sureTurns,
  'clear-columns': clearColumns,
  'ready-columns': readyColumns,
  'last-hidden': lastHidden,
  'cards-under': cardsUnder,
  breaks,
  'longest-suit': longestSuit,
};
