import type { SpinneretError } from '../base/error';
import type { LessonBoard } from './board';

/** A move or a line written in the prose. It is played from its board's opening position. */
export interface ProseLine {
  readonly board: number;
  readonly moves: readonly string[];
  readonly lit: readonly number[];
}

export interface LessonLink {
  readonly kind: 'lesson' | 'replay' | 'page';
  readonly name: string;
  readonly heading?: string;
  readonly line: number;
  /** As the author wrote it. */
  readonly href: string;
}

/** What the plugins gather while one lesson is read. */
export interface Gathered {
  readonly slug: string;
  readonly boards: { board: LessonBoard; line: number }[];
  readonly lines: ProseLine[];
  readonly links: LessonLink[];
  readonly headings: string[];
  readonly problems: SpinneretError[];
  title?: string;
}

export interface Lesson extends Gathered {
  readonly title: string;
  readonly summary: string;
  /** Safe to insert: the author's own HTML is escaped. Each board is an empty element with `data-board`. */
  readonly html: string;
}
