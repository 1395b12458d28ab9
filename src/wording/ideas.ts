import type { Idea } from '../analysis/reason';

/** Each kind of mark: its name, and what to do at the table next time. */
export const IDEA_WORDS: Record<Idea, { readonly title: string; readonly habit: string }> = {
  'missed-step': {
    title: 'A missed step',
    habit: 'Before you turn a card, look once more for a safe step.',
  },
  'spoiled-step': {
    title: 'A spoiled step',
    habit: 'Before you cover a card or fill a gap, look for a step that needs it.',
  },
  'wrong-turn': {
    title: 'The wrong turn',
    habit: 'When you can turn more than one card, choose the turn that leaves the highest count.',
  },
  'poor-deal': {
    title: 'A poor deal',
    habit: 'Before each deal, look for one more turn, and then make every suit join that you can.',
  },
  'mixed-run-trap': {
    title: 'A mixed-run trap',
    habit: 'Before you put a card on another suit, say what it buys: a turn, a gap or a suit join.',
  },
};
