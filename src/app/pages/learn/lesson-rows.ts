import type { CourseEntry } from '../../../lessons/compile';
import { partsOf } from '../../../lessons/course-parts';

/** A lesson in the list, with how far the reader has got. */
export interface LessonRow extends CourseEntry {
  readonly route: string;
  readonly solved: number;
  readonly faults: number;
}

export interface Part {
  readonly name?: string;
  readonly about?: string;
  readonly rows: readonly LessonRow[];
}

export const inParts = (rows: readonly LessonRow[]): Part[] =>
  partsOf(rows).map(({ name, lessons }) => ({ name, about: lessons.find(({ about }) => about)?.about, rows: lessons }));
