// The path through the course: the rules for a beginner, then the method, then what changes in the player's own game.
import { methodFor } from '../method/method';
import { rulesOf, type VariantId } from '../rules/variant';
import type { CourseEntry } from './compile';

export interface Learner {
  readonly variant: VariantId;
  /** Undefined until they have said. */
  readonly knowsRules?: boolean;
}

type Listed = Pick<CourseEntry, 'exercises' | 'players' | 'start'>;

/** One suit needs no method of its own, so it leads on to two. */
export const pathGameOf = (variant: VariantId): VariantId =>
  rulesOf(variant).suits.length === 1 ? 'spider-2' : methodFor(rulesOf(variant)).variant;

export const pathFor = <T extends Listed>(course: readonly T[], { variant, knowsRules }: Learner): T[] =>
  course.filter(({ players, start }) =>
    start === 'beginner' ? knowsRules === false : players === 'all' || players === pathGameOf(variant),
  );

/**
 * The first unfinished lesson on the path from the furthest that the player has begun, so that one who skipped a lesson
 * is not sent back to it until the rest is done. Undefined when the path is done.
 */
export function nextLesson<T extends Listed>(
  course: readonly T[],
  learner: Learner,
  isSolved: (key: string) => boolean,
): T | undefined {
  const path = pathFor(course, learner);
  const isUnfinished = ({ exercises }: T): boolean => !exercises.every(isSolved);
  const furthest = path.findLastIndex(({ exercises }) => exercises.some(isSolved));
  return path.slice(Math.max(0, furthest)).find(isUnfinished) ?? path.find(isUnfinished);
}
