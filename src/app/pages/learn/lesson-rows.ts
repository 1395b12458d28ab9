import type { CourseEntry } from '../../../lessons/compile';
import { partsOf } from '../../../lessons/course-parts';

/** A lesson in the list, with how far the reader has got. */
export interface LessonRow extends CourseEntry {
  readonly route: string;
  readonly solved: number;
  readonly faults: number;
  /** Its place in the whole list, from 1. */
  readonly number: number;
}

export interface Part {
  readonly name?: string;
  readonly about?: string;
  readonly rows: readonly LessonRow[];
}

export const isDone = ({ solved, exercises }: LessonRow): boolean => solved > 0 && solved === exercises.length;

/** Groups lessons into their parts, and numbers them in that order. */
export function inParts(lessons: readonly Omit<LessonRow, 'number'>[]): Part[] {
  const parts = partsOf(lessons);
  const listed = parts.flatMap((part) => part.lessons);
  return parts.map((part) => ({
    name: part.name,
    about: part.lessons.find(({ about }) => about)?.about,
    rows: part.lessons.map((lesson) => ({ ...lesson, number: listed.indexOf(lesson) + 1 })),
  }));
}

/** Where to go on: the first lesson with work left, from the furthest that the reader has touched. */
export function lessonToResume(rows: readonly LessonRow[]): LessonRow | undefined {
  const furthest = rows.findLastIndex(({ solved }) => solved > 0);
  if (furthest < 0) return undefined;
  return [...rows.slice(furthest), ...rows].find((row) => row.exercises.length > 0 && !isDone(row));
}
