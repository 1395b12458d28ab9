// What a player does again and again, summed up from the analyses of their games.
import type { Analysis, JudgedMove, NoteKind } from '../analysis/types';
import { mean, sum } from '../base/numbers';
import { NOTE_WORDS } from './notes';

interface Recurring {
  lesson: string;
  count: number;
  /** Win chance lost to it in an average game. */
  cost: number;
}

/** A kind of note, or `better-plan` for a mark that has none. A move with several notes shares its loss among them. */
export interface BadHabit extends Recurring {
  kind: NoteKind | 'better-plan';
  name: string;
}

/** The idea behind some marks. */
export interface MissedIdea extends Recurring {
  idea: string;
  title: string;
}

export interface Habits {
  games: number;
  /** Both lists have the costliest first. */
  habits: BadHabit[];
  ideas: MissedIdea[];
  /** Each game's accuracy, in the order given. */
  accuracies: number[];
  /** Mean accuracy in the earlier and the later half; null with fewer than four games. */
  trend: { earlier: number; later: number } | null;
}

/** Adds up the occurrences that have the same key, costliest first. */
function totals<T extends Recurring>(occurrences: readonly T[], keyOf: (occurrence: T) => string): T[] {
  return [...new Set(occurrences.map(keyOf))]
    .map((key) => occurrences.filter((occurrence) => keyOf(occurrence) === key))
    .map((group) => ({ ...group[0], count: group.length, cost: sum(group.map(({ cost }) => cost)) }))
    .sort((a, b) => b.cost - a.cost || b.count - a.count);
}

const WEAKER_PLAN = { kind: 'better-plan', name: 'Choosing a weaker plan', lesson: 'checklist' } as const;

function habitsIn({ notes, avoidable: loss, why }: JudgedMove, games: number): BadHabit[] {
  const faults = notes.flatMap(({ kind, lesson }) => {
    const name = NOTE_WORDS[kind].habit;
    return name ? [{ kind, name, lesson }] : [];
  });
  if (why && faults.length === 0) return [{ ...WEAKER_PLAN, count: 1, cost: loss / games }];
  return faults.map((fault) => ({ ...fault, count: 1, cost: loss / faults.length / games }));
}

const ideasIn = ({ why, avoidable: loss }: JudgedMove, games: number): MissedIdea[] =>
  why ? [{ idea: why.idea, title: why.title, lesson: why.lesson, count: 1, cost: loss / games }] : [];

/** The games go oldest first. */
export function habitsOf(analyses: readonly Analysis[]): Habits {
  const games = analyses.length;
  const moves = analyses.flatMap((analysis) => analysis.moves);
  const habits = moves.flatMap((move) => habitsIn(move, games));
  const ideas = moves.flatMap((move) => ideasIn(move, games));
  const accuracies = analyses.flatMap(({ report }) => report.accuracy ?? []);
  const half = Math.floor(accuracies.length / 2);
  return {
    games,
    habits: totals(habits, ({ kind }) => kind),
    ideas: totals(ideas, ({ idea }) => idea),
    accuracies,
    trend: half < 2 ? null : { earlier: mean(accuracies.slice(0, half)), later: mean(accuracies.slice(-half)) },
  };
}
