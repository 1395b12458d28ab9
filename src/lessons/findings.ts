// The study's findings in plain words. A sentence claims a gain or a loss only where the interval excludes zero.
import { capitalised } from '../base/english';
import { rulesOf } from '../rules/variant';
import { type PairedRates, type AdviceFinding, measurements, type TestedPoint } from './measurements';

export const testedPoint = (name: string): TestedPoint | undefined =>
  measurements.advice.points.find(({ point }) => point === name);

/** With no variant, the finding in the game that the advice is about. */
export const findingOf = ({ findings }: TestedPoint, variant?: string): AdviceFinding | undefined =>
  findings.find((finding) => variant === undefined || finding.variant === variant);

/** Whole numbers, unless rounding would misstate a small difference by half of itself or more. */
function winsInHundred({ against, keeping }: PairedRates): [against: string, keeping: string] {
  const [without, withIt] = [100 * against, 100 * keeping];
  const difference = withIt - without;
  const roundingError = Math.round(withIt) - Math.round(without) - difference;
  const places = Math.abs(roundingError) < Math.abs(difference) / 2 ? 0 : 1;
  return [without.toFixed(places), withIt.toFixed(places)];
}

export function findingSentence(subject: string, { variant, together }: AdviceFinding): string {
  const [against, keeping] = winsInHundred(together);
  const game = rulesOf(variant).name;
  if (together.gain.low > 0) return `In ${game}, ${subject} takes wins from ${against} in 100 to ${keeping} in 100.`;
  if (together.gain.high < 0)
    return `In ${game}, ${subject} brings wins down from ${against} in 100 to ${keeping} in 100.`;
  return `${capitalised(subject)} made too little difference to measure in ${game}: ${keeping} wins in 100 with it, and ${against} without.`;
}

/** Who played the test, how strong they are, and how to read its chart. */
export function playersNote({ variant, together }: AdviceFinding): string {
  const players = measurements.advice.players.map(
    ({ name, wins }) => `the ${name} wins ${Math.round(100 * (wins[variant]?.value ?? 0))} games in 100`,
  );
  return [
    `The players are our engine with little time to think: left to itself at ${rulesOf(variant).name}, ${players.join(', and ')}.`,
    `Each played the same ${together.gain.games.toLocaleString('en')} deals both ways, and the sentence above gives their average.`,
    'Where an interval crosses zero, the test could not tell the two ways apart. No person was measured.',
  ].join(' ');
}
