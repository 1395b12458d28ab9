// The one place that says what is marked, so that the move list, the graph, the summary and practice agree.
import type { JudgedMove, Note, Verdict } from '../../../../analysis/types';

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

/** A trap that costs less than a point of win chance is only drawn. */
const LEAST_TRAP_COST = 0.01;

const TRAP: MoveMark = { kind: 'trap', sign: 'T', name: 'Mixed-run trap' };
const CHEAP_TRAP: MoveMark = { kind: 'note', sign: 'T', name: 'Mixed-run trap that costs little' };
const PRAISE: MoveMark = { kind: 'praise', sign: '!', name: 'Well found' };
const NOTE: MoveMark = { kind: 'note', sign: 'i', name: 'Note' };

export const isCostlyTrap = ({ trap }: Note): boolean => trap !== undefined && trap.cost >= LEAST_TRAP_COST;
export const costlyTrapOf = (move: JudgedMove | undefined): Note | undefined => move?.notes.find(isCostlyTrap);

/** The notes to print. A mark is one sentence, so beside it only a costly trap of its own is told. */
export const notesShownOn = (move: JudgedMove | undefined): Note[] =>
  move?.notes.filter((note) => (move.why ? !note.inWhy && isCostlyTrap(note) : !note.inWhy || note.trap)) ?? [];

/** Whether Next mark stops here. It stops once for one fault, and never for what was beyond sight. */
export const isStop = (move: JudgedMove | undefined): boolean =>
  move?.why !== undefined || (move?.notes ?? []).some((note) => isCostlyTrap(note) && !note.inWhy);

/** A move's signs, the gravest first. */
export function marksOf(move: JudgedMove | undefined): MoveMark[] {
  if (!move) return [];
  const notes = notesShownOn(move);
  const marks: MoveMark[] = FAULTS.filter(({ kind }) => kind === move.verdict);
  if (costlyTrapOf(move)) marks.push(TRAP);
  if (marks.length > 0 || notes.length === 0) return marks;
  if (notes.some(({ trap }) => trap)) return [CHEAP_TRAP];
  return [notes.some(({ kind }) => kind === 'good-find') ? PRAISE : NOTE];
}
