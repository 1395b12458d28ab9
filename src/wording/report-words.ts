// A game's report in words. What the player gave up and what the cards did are never in one clause.
import type { FocusFacts, Moment, ReportFacts } from '../analysis/facts';
import type { AdvicePoint, Focus, Report } from '../analysis/types';
import { capitalised, counted, listed } from '../base/english';
import { sum } from '../base/numbers';
import { cardLabel } from '../rules/card';
import { cardsOf } from '../rules/position';
import { IDEA_WORDS } from './ideas';
import { lossPoints, pointsText } from './loss-words';
import { moveLabel } from './speech';

const ADVICE: Record<AdvicePoint, { advice: string; lesson: string }> = {
  B1: { advice: 'Make a mixed run only for a gain', lesson: 'mixed-run-trap' },
  B2: { advice: 'Sort suits when you can', lesson: 'sort-suits' },
  B3: { advice: 'Turn hidden cards when you can', lesson: 'expose-hidden-cards' },
  B4: { advice: 'Have an empty column before each deal', lesson: 'keep-a-column-empty' },
  B5: { advice: 'Finish a suit before a row covers it', lesson: 'count-the-rows' },
  S2: { advice: 'Join the same suit, given the choice', lesson: 'sort-suits' },
  S3: { advice: 'Tidy before every deal', lesson: 'tidy-before-the-deal' },
  S4: { advice: 'Keep an empty column for real work', lesson: 'empty-a-column' },
};

/** Luck of less than this much win chance, in a whole game, is none to speak of. */
const EVEN_LUCK = 0.025;

const points = (chance: number): string => pointsText(Math.round(chance * 100));

function momentText(moment: Moment): string {
  if (moment.cause === 'play') {
    const played = moment.played.kind === 'deal' ? 'dealing here' : moveLabel(moment.before, moment.played);
    return `${capitalised(played)} gave up ${pointsText(lossPoints(-moment.swing))}.`;
  }
  const cards = moment.isDeal ? 'the dealt row' : `turning up ${listed(cardsOf(moment.shown).map(cardLabel))}`;
  if (moment.swing > 0) return `Good luck: ${cards} added ${points(moment.swing)}.`;
  return `Bad luck: ${cards} took away ${points(moment.swing)}.`;
}

function storyOf({ outcome, luck, losses }: ReportFacts): string {
  const figures = `the cards ${luck < 0 ? 'took' : 'gave'} ${points(luck)} of win chance, and the play gave up ${points(losses)}`;
  if (outcome === 'won') return `Won: ${figures}.`;
  if (outcome === 'open') return `So far, ${figures}.`;
  return `Lost mostly to ${losses > -luck ? 'the play' : 'the cards'}: ${figures}.`;
}

function blameOf({ losses, markedLosses, counts }: ReportFacts): string {
  const marks = counts.inaccuracy + counts.mistake + counts.blunder;
  if (Math.round(losses * 100) === 0) return 'Your choices gave up nothing.';
  const gaveUp = `Your choices gave up ${points(losses)} of win chance`;
  if (marks === 0) return `${gaveUp}, in slips too small to mark.`;
  const share = points(markedLosses) === points(losses) ? 'all' : `${Math.round(markedLosses * 100)} of them`;
  return `${gaveUp}, ${share} in ${counted(marks, 'marked move')}.`;
}

function fortuneOf({ luck }: ReportFacts): string {
  if (Math.abs(luck) < EVEN_LUCK) return 'The cards were neither kind nor unkind.';
  if (luck > 0) return `The cards were kind: luck added ${points(luck)}.`;
  return `The cards were unkind: luck took away ${points(luck)}, through no fault of yours.`;
}

function focusOf({ idea, marks }: FocusFacts): Focus {
  const { title, lesson, habit } = IDEA_WORDS[idea];
  const moves = marks.map(({ move }) => move);
  const cost = pointsText(sum(marks.map(({ loss }) => lossPoints(loss))));
  const times = ['once', 'twice'].at(moves.length - 1) ?? `${moves.length} times`;
  return {
    idea,
    title,
    text: `${habit} This came up ${times}, and cost ${cost}${moves.length > 1 ? ' in all' : ''}.`,
    lesson,
    moves,
    loss: sum(marks.map(({ loss }) => loss)),
  };
}

export function wordedReport(facts: ReportFacts): Report {
  const { accuracy, luck, losses, counts, tries, moments, advice, focus, outcome } = facts;
  return {
    focus: focus ? focusOf(focus) : null,
    blame: outcome ? blameOf(facts) : '',
    fortune: outcome ? fortuneOf(facts) : '',
    tries,
    accuracy,
    luck,
    losses,
    counts,
    moments: moments.map((moment) => ({
      move: moment.move,
      cause: moment.cause,
      swing: moment.swing,
      text: momentText(moment),
    })),
    advice: advice.map(({ point, chances, kept }) => ({ point, ...ADVICE[point], chances, kept })),
    story: outcome ? storyOf(facts) : '',
  };
}
