// The words for each count on which two lines can end differently.
import type { CountName } from '../../rules/counts';
import type { AdvantageWords } from './advantage-words';
import { breaks, ranksShowing } from './cover';
import { clearColumns, gaps, readyColumns } from './gaps';
import { longestSuit, offSuitJoins, sets, suitJoins } from './suits';
import { cardsUnder, lastHidden, sureTurns, turns } from './turns';

export const ADVANTAGE_WORDS: Record<CountName, AdvantageWords> = {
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
