import type { Reason } from '../reasons/reason';
import { fromReasons, type NoteRule } from './rule';

/** A loss that no other note speaks of. It repeats the reason, for programs that read only the notes. */
export const betterPlan: NoteRule<Reason> = {
  lesson: 'the-point-count',
  blames: true,
  saidBy: [],
  find: fromReasons((reason) => ({ cards: reason.grounds.at(0)?.only.better.cards ?? [], detail: reason })),
};
