// Turns lessons that have been read into plain data, so that a page can show them with no Markdown reader.
// The build does this for our own course, and the app for a teacher's files.
import { onceEach } from '../base/once-each';
import { lineAfter } from '../game/tree';
import { type Setup, toSetup } from '../rules/setup';
import type { Rules } from '../rules/variant';
import { isExercise } from './exercise';
import { exerciseKey } from './exercise-key';
import { partsOf } from './course-parts';
import { listingHtml } from './plugins/listings';
import type { FrontMatter, Lesson, ProseLine } from './lesson-types';

/** A lesson as the list of lessons shows it. */
export interface CourseEntry extends FrontMatter {
  readonly slug: string;
  readonly title: string;
  readonly summary: string;
  /** The key under which progress keeps each exercise. */
  readonly exercises: readonly string[];
}

export type Neighbour = Pick<CourseEntry, 'slug' | 'title' | 'part'>;

/** All that a lesson's page needs. */
export interface CompiledLesson extends Neighbour {
  readonly html: string;
  /** The log of each board. */
  readonly boards: readonly string[];
  /** What the first board opens on, so that it can be drawn before any log is read. */
  readonly firstTable?: Setup & { readonly rules: Rules };
  readonly lines: readonly ProseLine[];
  readonly previous?: Neighbour;
  readonly next?: Neighbour;
}

export function entryOf({ slug, title, summary, part, about, start, players, boards }: Lesson): CourseEntry {
  const exercises = boards.map(({ board }) => board).filter(isExercise);
  return { slug, title, summary, part, about, start, players, exercises: exercises.map(exerciseKey) };
}

const highlightedHtml = onceEach(async ({ html, listings }: Lesson): Promise<string> => {
  let result = html;
  for (const listing of listings.filter(({ language }) => language !== '')) {
    const { highlighted } = await import('./highlight');
    const markup = await highlighted(listing.code, listing.language);
    if (markup) result = result.replace(listingHtml(listing), () => listingHtml(listing, markup));
  }
  return result;
});

const firstTableOf = onceEach(({ boards }: Lesson): CompiledLesson['firstTable'] => {
  if (boards.length === 0) return undefined;
  const { game, opensAt } = boards[0].board;
  const { position } = [game.root, ...lineAfter(game.root)][opensAt];
  return { ...toSetup(position), rules: position.rules };
});

const neighbourOf = ({ slug, title, part }: Lesson): Neighbour => ({ slug, title, part });

/** Compiles a series of lessons, each linked to those before and after it in the list. */
export function compileLessons(lessons: readonly Lesson[]): Promise<CompiledLesson[]> {
  const listed = partsOf(lessons).flatMap((part) => part.lessons);
  // What comes before and after a part of the path depends on the player's game.
  const neighbourAt = ({ players, part }: Lesson, at: number): Neighbour | undefined =>
    listed[at] && (!players || listed[at].part === part) ? neighbourOf(listed[at]) : undefined;
  return Promise.all(
    listed.map(async (lesson, at) => ({
      ...neighbourOf(lesson),
      html: await highlightedHtml(lesson),
      boards: lesson.boards.map(({ board }) => board.log),
      firstTable: firstTableOf(lesson),
      lines: lesson.lines,
      previous: neighbourAt(lesson, at - 1),
      next: neighbourAt(lesson, at + 1),
    })),
  );
}
