import type { Sight } from '../../method/method';
import { isMarked } from '../verdict';
import type { NoteRule } from './rule';

/** A loss that no line within sight wins back. Its line is the engine's last plan that would have avoided it. */
export const beyondSight: NoteRule<{ readonly sight: Sight; readonly loss: number }> = {
  lesson: 'chain-short-steps',
  blames: false,
  find({ decision, losses, mark, plans, tables, standard: { sight } }) {
    let chance = decision.opening.chance ?? 0;
    return losses.flatMap(({ loss: whole }, on) => {
      const loss = whole - (mark?.index === on ? mark.gain : 0);
      const wanted = chance - loss / 2;
      chance -= whole;
      if (!isMarked(loss)) return [];
      const avoidsIt = plans.slice(0, on + 1).map((plan) => (decision.rescaled(plan).chance ?? 0) > wanted);
      const from = Math.max(0, avoidsIt.lastIndexOf(true));
      return [
        { on, cards: [], line: { from, start: tables[from], moves: plans[from].moves }, detail: { sight, loss } },
      ];
    });
  },
};
