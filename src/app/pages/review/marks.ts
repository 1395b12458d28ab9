import type { Analysis, JudgedMove, Verdict } from '../../../analysis/types';

/** The one place that says what is marked, so that the list, the graph, the report and practice agree. */
export interface Mark {
  readonly kind: Verdict | 'trap' | 'praise' | 'note';
  readonly sign: string;
  readonly name: string;
}

export const FAULTS = [
  { kind: 'inaccuracy', sign: '?!', name: 'Inaccuracy' },
  { kind: 'mistake', sign: '?', name: 'Mistake' },
  { kind: 'blunder', sign: '??', name: 'Blunder' },
] as const satisfies Mark[];

const TRAP: Mark = { kind: 'trap', sign: 'T', name: 'Mixed-run trap' };
const PRAISE: Mark = { kind: 'praise', sign: '!', name: 'Well found' };
const NOTE: Mark = { kind: 'note', sign: 'i', name: 'Note' };

export function marksOf(move: JudgedMove | undefined): Mark[] {
  if (!move) return [];
  const has = (kind: string): boolean => move.notes.some((note) => note.kind === kind);
  const marks = [
    ...FAULTS.filter(({ kind }) => kind === move.verdict),
    ...(has('mixed-run-trap') ? [TRAP] : []),
    ...(has('good-find') ? [PRAISE] : []),
  ];
  return marks.length === 0 && move.notes.length > 0 ? [NOTE] : marks;
}

const pliesWhere = (analysis: Analysis | undefined, test: (move: JudgedMove) => boolean): number[] =>
  (analysis?.moves ?? []).flatMap((move, index) => (test(move) ? [index + 1] : []));

export const markedPlies = (analysis: Analysis | undefined): number[] =>
  pliesWhere(analysis, (move) => marksOf(move).length > 0);
export const mistakePlies = (analysis: Analysis | undefined): number[] =>
  pliesWhere(analysis, ({ verdict }) => verdict === 'mistake' || verdict === 'blunder');
export const trapPlies = (analysis: Analysis | undefined): number[] =>
  pliesWhere(analysis, (move) => marksOf(move).includes(TRAP));

/** Win chance as points, with its sign. */
export const points = (chance: number): string =>
  `${Math.round(chance * 100) < 0 ? '−' : '+'}${Math.abs(Math.round(chance * 100))}`;
