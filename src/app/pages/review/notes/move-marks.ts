// The one place that says what is marked, so that the move list, the graph, the report and practice agree.
import type { Analysis, JudgedMove, Verdict } from '../../../../analysis/types';

export interface MoveMark {
  readonly kind: Verdict | 'trap' | 'praise' | 'note';
  readonly sign: string;
  readonly name: string;
}

export const FAULTS = [
  { kind: 'inaccuracy', sign: '?!', name: 'Inaccuracy' },
  { kind: 'mistake', sign: '?', name: 'Mistake' },
  { kind: 'blunder', sign: '??', name: 'Blunder' },
] as const satisfies MoveMark[];

const TRAP: MoveMark = { kind: 'trap', sign: 'T', name: 'Mixed-run trap' };
const PRAISE: MoveMark = { kind: 'praise', sign: '!', name: 'Well found' };
const NOTE: MoveMark = { kind: 'note', sign: 'i', name: 'Note' };

/** A move's marks, the gravest first. */
export function marksOf(move: JudgedMove | undefined): MoveMark[] {
  if (!move) return [];
  const has = (kind: string): boolean => move.notes.some((note) => note.kind === kind);
  const marks: MoveMark[] = FAULTS.filter(({ kind }) => kind === move.verdict);
  if (has('mixed-run-trap')) marks.push(TRAP);
  if (has('good-find')) marks.push(PRAISE);
  if (marks.length === 0 && move.notes.length > 0) marks.push(NOTE);
  return marks;
}

const pliesWhere = (analysis: Analysis | undefined, test: (move: JudgedMove) => boolean): number[] =>
  (analysis?.moves ?? []).flatMap((move, index) => (test(move) ? [index + 1] : []));

export const faultPlies = (analysis: Analysis | undefined): number[] =>
  pliesWhere(analysis, ({ verdict }) => FAULTS.some(({ kind }) => kind === verdict));

/** Mistakes and blunders. */
export const mistakePlies = (analysis: Analysis | undefined): number[] =>
  pliesWhere(analysis, ({ verdict }) => verdict === 'mistake' || verdict === 'blunder');

export const trapPlies = (analysis: Analysis | undefined): number[] =>
  pliesWhere(analysis, (move) => marksOf(move).includes(TRAP));
