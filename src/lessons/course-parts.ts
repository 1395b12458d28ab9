import type { FrontMatter } from './lesson-types';

/** The lessons part by part. Parts come in the order of their first lessons. */
export function partsOf<T extends FrontMatter>(lessons: readonly T[]): { name?: string; lessons: T[] }[] {
  const names = [...new Set(lessons.map(({ part }) => part))];
  return names.map((name) => ({ name, lessons: lessons.filter(({ part }) => part === name) }));
}
