// To add a kind of note, write its file and list it here. The compiler then asks for its words in `wording/notes.ts`.
import { isDecided } from '../verdict';
import { earlyDeal } from './early-deal';
import { goodFind } from './good-find';
import { longMixedRun } from './long-mixed-run';
import { missedSet } from './missed-set';
import { missedSuitJoin } from './missed-suit-join';
import { missedTurn } from './missed-turn';
import { mixedRunTrap } from './mixed-run-trap';
import type { NotedStretch, NoteFinding, NoteRule } from './rule';
import { tooFewCards } from './too-few-cards';
import { wastedEmptyColumn } from './wasted-empty-column';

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
};

export type NoteKind = keyof typeof RULES;
export type DetailOf<Kind extends NoteKind> = (typeof RULES)[Kind] extends NoteRule<infer Detail> ? Detail : never;

export type NoteFacts<Kind extends NoteKind = NoteKind> = {
  [Each in Kind]: NoteFinding<DetailOf<Each>> & {
    readonly kind: Each;
    readonly lesson: string;
    readonly blames: boolean;
    /** Its move's reason says the same. */
    readonly isInReason: boolean;
  };
}[Kind];

function notesOfKind(kind: NoteKind, stretch: NotedStretch): NoteFacts[] {
  const { lesson, blames, saidBy, find } = RULES[kind];
  const reasons = [...stretch.reasons.values()];
  return find(stretch).flatMap((finding) => {
    const reason = reasons.find(({ on }) => on === finding.on);
    // In a game that is won or dead, only a move that is marked gets a word.
    if (!reason && isDecided(stretch.chances[finding.on])) return [];
    const isInReason = reason !== undefined && saidBy.includes(reason.idea);
    return [{ ...finding, kind, lesson, blames, isInReason } as NoteFacts];
  });
}

export const notesOn = (stretch: NotedStretch): NoteFacts[] =>
  (Object.keys(RULES) as NoteKind[]).flatMap((kind) => notesOfKind(kind, stretch));
