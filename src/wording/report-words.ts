// A game's report in words. What the player gave up and what the cards did are never in one clause.
import type { FocusFacts, MarkFacts, ReportFacts } from '../analysis/facts';
import type { AdvicePoint, Focus, Outcome, Report } from '../analysis/types';
import { capitalised, counted, percent } from '../base/english';
import { sum } from '../base/numbers';
import { tableKey } from '../rules/position';
import { IDEA_WORDS } from './ideas';
import { lossPoints, pointsText } from './loss-words';
import { howPhrase } from './steps';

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

const marksIn = ({ counts }: ReportFacts): number => counts.inaccuracy + counts.mistake + counts.blunder;

const STORIES: Record<Outcome, (marks: string | undefined, chance: string) => string> = {
  won: (marks) => (marks ? `Won, in spite of ${marks}.` : 'Won, with no mistake within sight.'),
  'left-winning': (_, chance) => `Given up while still winning: the win chance was ${chance} at the last move.`,
  'left-open': (_, chance) => `Given up before the end: the win chance was still ${chance}.`,
  'lost-by-play': (marks) => `Lost by play: ${marks} cost more than bad luck did.`,
  'lost-by-cards': (marks) =>
    `Lost by the cards${marks ? `: bad luck cost more than ${marks} did` : ', with no mistake within sight'}.`,
  'lost-beyond-sight': () => 'Lost in small things: no big mistake was within sight, and the cards were not to blame.',
};

function storyOf(facts: ReportFacts): string {
  const marks = marksIn(facts) > 0 ? counted(marksIn(facts), 'marked move') : undefined;
  return facts.ending ? STORIES[facts.ending.outcome](marks, percent(facts.ending.chance)) : '';
}

function blameOf(facts: ReportFacts): string {
  const most = pointsText(lossPoints(Math.max(...facts.moments.map(({ avoidable }) => avoidable))));
  const marks = marksIn(facts);
  if (marks === 0) return 'No move is marked.';
  return marks === 1
    ? `One move is marked, and it cost ${most}.`
    : `${marks} moves are marked, and the worst cost ${most}.`;
}

function fortuneOf({ luck }: ReportFacts): string {
  if (Math.abs(luck) < EVEN_LUCK) return 'The cards were neither kind nor unkind.';
  return `The cards were ${luck > 0 ? 'kind' : 'unkind'}.`;
}

function momentOf({ move, avoidable, reason: { marked, line } }: MarkFacts): Report['moments'][number] {
  const played = marked.moves[0].kind === 'deal' ? 'dealing here' : howPhrase([marked]);
  // A mark stands where the better step begins, and the player may have begun it too.
  const isRight = marked.transfers.length > 0 && tableKey(marked.after) === tableKey(line.steps[0].runMoves[0].after);
  return {
    move,
    cause: 'play',
    swing: -avoidable,
    text: `${capitalised(played)}${isRight ? ' was right, but what followed' : ''} gave up ${pointsText(lossPoints(avoidable))}.`,
  };
}

function focusOf({ idea, marks }: FocusFacts): Focus {
  const { title, habit } = IDEA_WORDS[idea];
  const times = ['once', 'twice'].at(marks.length - 1) ?? `${marks.length} times`;
  const costliest = marks.reduce((a, b) => (b.avoidable > a.avoidable ? b : a));
  return {
    idea,
    title,
    text: `${habit} This came up ${times}.`,
    lesson: 'checklist',
    rule: costliest.reason.rule,
    moves: marks.map(({ move }) => move),
    loss: sum(marks.map(({ avoidable }) => avoidable)),
  };
}

export function wordedReport(facts: ReportFacts): Report {
  const { accuracy, luck, losses, avoidable, counts, tries, moments, advice, focus, ending } = facts;
  return {
    outcome: ending?.outcome ?? null,
    story: storyOf(facts),
    moments: moments.map(momentOf),
    focus: focus ? focusOf(focus) : null,
    blame: ending ? blameOf(facts) : '',
    fortune: ending ? fortuneOf(facts) : '',
    tries,
    accuracy,
    luck,
    losses,
    avoidable,
    counts,
    advice: advice.map(({ point, chances, kept }) => ({ point, ...ADVICE[point], chances, kept })),
  };
}
