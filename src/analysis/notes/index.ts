// To add a kind of note, write its file and list it here. The compiler then asks for its words in `wording/notes.ts`.
import { beyondSight } from './beyond-sight';
import { goodFind } from './good-find';
import { longMixedRun } from './long-mixed-run';
import { earlyDeal, missedSet, missedSuitJoin, missedTurn, wastedEmptyColumn } from './missed';
import { mixedRunTrap } from './mixed-run-trap';
import type { NotedDecision, NoteFinding, NoteRule } from './rule';
import { tooFewCards } from './too-few-cards';

/** In the order in which a move's notes are shown. */
const RULES = {
  'mixed-run-trap': mixedRunTrap,
  'too-few-cards': tooFewCards,
  'early-deal': earlyDeal,
  'missed-set': missedSet,
  'missed-turn': missedTurn,
  'wasted-empty-column': wastedEmptyColumn,
  'missed-suit-join': missedSuitJoin,
  'long-mixed-run': longMixedRun,
  'good-find': goodFind,
  'beyond-sight': beyondSight,
};

export type NoteKind = keyof typeof RULES;
export type DetailOf<Kind extends NoteKind> = (typeof RULES)[Kind] extends NoteRule<infer Detail> ? Detail : never;

export type NoteFacts<Kind extends NoteKind = NoteKind> = {
  [Each in Kind]: NoteFinding<DetailOf<Each>> & {
    readonly kind: Each;
    readonly lesson: string;
    readonly blames: boolean;
  };
}[Kind];

export const notesOn = (decision: NotedDecision): NoteFacts[] =>
  Object.entries(RULES).flatMap(([kind, { lesson, blames, find }]) =>
    find(decision).map((finding) => ({ lesson, ...finding, kind, blames }) as NoteFacts),
  );
