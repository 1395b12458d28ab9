// Every game of a text, each with its fault and its warnings. A page that only shows a sound log needs none of this.
import { attempt, SpinneretError } from '../base/error';
import type { Places } from './places';
import { emptyFault, logTextOf, outcomeOf } from './read';
import { type Reading, refusal } from './reading';
import { type Section, sectionsOf } from './sections';
import { withDoubts } from './warnings';

export const readSection = (section: Section, places: Places): Reading =>
  withDoubts(outcomeOf(section, places), section, places);

/** Reads the sections of a text that has plain newlines and no fence. */
function* readStrictly(text: string, places: Places): Generator<Reading> {
  for (const section of sectionsOf(text)) yield readSection(section, places);
}

/** Reads each game of a file in turn, at least one. A bad game does not stop the rest. */
export function* readGames(source: string, readSections = readStrictly): Generator<Reading> {
  const log = attempt(() => logTextOf(source));
  if (log instanceof SpinneretError) return yield refusal(log);
  const { text, places, warnings } = log;
  let count = 0;
  for (const reading of readSections(text, places)) {
    count++;
    yield count === 1 ? { ...reading, warnings: [...warnings, ...reading.warnings] } : reading;
  }
  if (count === 0) yield { error: emptyFault(places), warnings };
}
