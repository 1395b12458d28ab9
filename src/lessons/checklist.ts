// The whole method for one game, in words. It is read from the program that plays the method, so the two cannot drift.
import { type Method, type RuleId, RULES } from '../method/method';
import { type TermId, TERMS } from '../method/terms';

export interface Checklist {
  readonly rules: readonly { id: RuleId; name: string; sentence: string }[];
  /** Every term of either count, with its points in each. */
  readonly terms: readonly { id: TermId; name: string; sentence: string; count?: number; dealCount?: number }[];
}

/** The words that the rules and terms use, for a reader who has only this page. */
export const CHECKLIST_WORDS = [
  ['run', 'is cards that go down by one.'],
  ['run move', 'carries a whole run, or swaps the ends of two runs.'],
  ['step', 'is up to three run moves, or more if you can see them.'],
  ['home', 'is a last card that a run can go on.'],
  ['gap', 'is an empty column.'],
  ['block', 'is cards that lift together.'],
  ['turn', 'shows a face-down card. Count before it shows.'],
] as const;

export function checklistOf({ rules, count, dealCount }: Method): Checklist {
  const weightiestFirst = (weights: Method['count']): TermId[] =>
    (Object.keys(weights) as TermId[]).sort((a, b) => Math.abs(weights[b] ?? 0) - Math.abs(weights[a] ?? 0));
  const terms = new Set([count, dealCount].flatMap(weightiestFirst));
  return {
    rules: rules.map((id) => ({ id, ...RULES[id] })),
    terms: [...terms].map((id) => {
      const { name, sentence } = TERMS[id];
      return { id, name, sentence, count: count[id], dealCount: dealCount[id] };
    }),
  };
}
