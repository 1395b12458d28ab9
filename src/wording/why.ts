// A reason as the protocol gives it: its text, its lines in steps, and its counts.
import type { FromMainLine } from '../analysis/facts';
import type { Evidence } from '../analysis/reasons/evidence';
import type { Difference, Reason, ShortLine } from '../analysis/reasons/reason';
import type { CountCompared, Lit, Why } from '../analysis/types';
import { moveText } from '../rules/move';
import type { Position } from '../rules/position';
import { COUNT_WORDS } from './count-words';
import { IDEA_WORDS, TECHNIQUE_WORDS } from './ideas';
import { leadOf, lineText, reasonText } from './reason-text';
import { writtenSteps } from './steps';

function shortOf(start: Position, { line, chance, gain }: ShortLine): Why['short'] {
  return {
    text: `This wins back only part of the loss, but it could be found at the table. Beside yours it has ${leadOf(gain)}.`,
    steps: writtenSteps(start, line.moves),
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
  const { start, played, better, best, short, grounds, against, idea, technique } = reason;
  const differences = [...grounds, ...against];
  const text = reasonText(reason);
  const ofTheLine = short ? lineText(reason) : text;
  return {
    text,
    from,
    played: played.moves.map(moveText),
    playedSteps: writtenSteps(start, played.moves),
    steps: writtenSteps(start, better.moves),
    winChance: reason.chance,
    counts: reason.count === 'differs' ? [] : grounds.map(compared),
    against: against.map(compared),
    lesson: IDEA_WORDS[idea].lesson,
    idea,
    title: IDEA_WORDS[idea].title,
    ...(best && { best: { steps: writtenSteps(start, best.moves), winChance: best.chance } }),
    long: reason.isLong,
    ...(short && { short: shortOf(start, short) }),
    ...(ofTheLine !== text && { lineText: ofTheLine }),
    ...(technique && { technique: TECHNIQUE_WORDS[technique] }),
    lit: {
      played: litOf(differences.map(({ only }) => only.played)),
      better: litOf(differences.map(({ only }) => only.better)),
    },
  };
}
