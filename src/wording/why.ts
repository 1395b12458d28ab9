// A reason as the protocol gives it: its text, its lines in steps, and its counts.
import type { FromMainLine } from '../analysis/facts';
import type { Difference } from '../analysis/reasons/compare';
import type { Evidence } from '../analysis/reasons/evidence';
import type { Reason, ShortLine } from '../analysis/reasons/reason';
import type { CountCompared, Lit, Why } from '../analysis/types';
import type { MovesFrom } from '../rules/line';
import { moveText } from '../rules/move';
import type { Step } from '../rules/steps/step';
import { COUNT_WORDS } from './count-words';
import { IDEA_WORDS, TECHNIQUE_WORDS } from './ideas';
import { leadOf, lineText, reasonText } from './reason-text';
import { writtenSteps } from './steps';

const written = ({ start, moves }: MovesFrom): Step[] => writtenSteps(start, moves);

function shortOf({ line, chance, gain }: ShortLine): Why['short'] {
  return {
    text: `This wins back only part of the loss, but it could be found at the table. Beside yours it has ${leadOf(gain)}.`,
    steps: written(line),
    winChance: chance,
  };
}

const compared = ({ name, played, better }: Difference): CountCompared => ({
  name,
  label: COUNT_WORDS[name].label,
  played,
  better,
});

function litOf(evidence: readonly Evidence[]): Lit {
  return {
    cards: [...new Set(evidence.flatMap(({ cards }) => cards.map(({ id }) => id)))],
    columns: [...new Set(evidence.flatMap(({ columns }) => columns))],
  };
}

export function whyOf({ from, facts: reason }: FromMainLine<Reason>): Why {
  const { played, better, best, short, advantages, against, idea, technique } = reason;
  const differences = [...advantages, ...against];
  const text = reasonText(reason);
  const ofTheLine = short ? lineText(reason) : text;
  return {
    text,
    from,
    played: played.moves.map(moveText),
    playedSteps: written(played),
    steps: written(better),
    winChance: reason.chance,
    counts: reason.count === 'differs' ? [] : advantages.map(compared),
    against: against.map(compared),
    lesson: IDEA_WORDS[idea].lesson,
    idea,
    title: IDEA_WORDS[idea].title,
    ...(best && { best: { steps: written(best), winChance: best.chance } }),
    long: reason.isLong,
    ...(short && { short: shortOf(short) }),
    ...(ofTheLine !== text && { lineText: ofTheLine }),
    ...(technique && { technique: TECHNIQUE_WORDS[technique] }),
    lit: {
      played: litOf(differences.map(({ only }) => only.played)),
      better: litOf(differences.map(({ only }) => only.better)),
    },
  };
}
