import { mean } from '../base/numbers';
import type { Analysis, NoteKind } from './types';

export interface Habit {
  kind: NoteKind;
  name: string;
  lesson: string;
  count: number;
  /** Win chance lost to it in an average game. A move with several notes shares its loss among them. */
  cost: number;
}

export interface Habits {
  games: number;
  /** Costliest first. */
  habits: Habit[];
  /** Each game's accuracy, in the order given. */
  accuracies: number[];
  /** Mean accuracy in the earlier and the later half; null with fewer than four games. */
  trend: { earlier: number; later: number } | null;
}

const NAMES: Partial<Record<NoteKind, string>> = {
  'mixed-run-trap': 'Building mixed runs for nothing',
  'missed-suit-join': 'Missing suit joins',
  'missed-turn': 'Leaving cards unturned',
  'missed-set': 'Missing sets',
  'early-deal': 'Dealing too soon',
  'wasted-empty-column': 'Wasting empty columns',
  'too-few-cards': 'Taking a set that blocks the deal',
  'better-plan': 'Choosing a weaker plan',
};

/** What a player does again and again, from their games, oldest first. */
export function habitsOf(analyses: readonly Analysis[]): Habits {
  const habits = new Map<NoteKind, Habit>();
  for (const { notes, loss } of analyses.flatMap(({ moves }) => moves)) {
    const faults = notes.filter(({ kind }) => NAMES[kind]);
    for (const { kind, lesson } of faults) {
      const habit = habits.get(kind) ?? { kind, name: NAMES[kind] ?? kind, lesson, count: 0, cost: 0 };
      habits.set(kind, { ...habit, count: habit.count + 1, cost: habit.cost + loss / faults.length / analyses.length });
    }
  }
  const accuracies = analyses.flatMap(({ report }) => report.accuracy ?? []);
  const half = accuracies.length >> 1;
  return {
    games: analyses.length,
    habits: [...habits.values()].sort((a, b) => b.cost - a.cost || b.count - a.count),
    accuracies,
    trend: half < 2 ? null : { earlier: mean(accuracies.slice(0, half)), later: mean(accuracies.slice(-half)) },
  };
}
