import type { CourseEntry } from '../../../lessons/compile';

type Listed = Pick<CourseEntry, 'exercises'>;

/**
 * The first unfinished lesson from the furthest that the player has begun, so that one who skipped the basics is not
 * sent back to them until the rest is done. Undefined when every exercise is solved.
 */
export function nextLesson<T extends Listed>(course: readonly T[], isSolved: (key: string) => boolean): T | undefined {
  const isUnfinished = ({ exercises }: T): boolean => !exercises.every(isSolved);
  const furthest = course.findLastIndex(({ exercises }) => exercises.some(isSolved));
  return course.slice(Math.max(0, furthest)).find(isUnfinished) ?? course.find(isUnfinished);
}
