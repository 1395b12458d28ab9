import type { SpinneretError } from '../base/error';
import type { Move } from '../rules/move';
import type { VariantId } from '../rules/variant';
import type { Addresses } from './content-names';
import type { LessonBoard } from './board';

/** A move or a line written in the prose. It is played from its board's opening position. */
export interface ProseLine {
  readonly board: number;
  readonly moves: readonly Move[];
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

/** A fence that is shown as code. */
export interface Listing {
  readonly language: string;
  readonly code: string;
}

/** What the plugins are told, and what they gather, while one lesson is read. */
export interface Gathered {
  readonly path: string;
  readonly slug: string;
  /** Of the lessons and replays around it. */
  readonly addresses: Addresses;
  /** The glossary's headings, to which first uses are linked. Only our own lessons have them. */
  readonly glossary: readonly string[];
  readonly boards: { board: LessonBoard; line: number }[];
  /** Fences that were meant as boards, and could not be read. */
  readonly broken: { id?: string; line: number }[];
  readonly lines: ProseLine[];
  readonly links: LessonLink[];
  readonly headings: string[];
  readonly listings: Listing[];
  readonly problems: SpinneretError[];
  title?: string;
}

export const READERS = ['beginner', 'player'] as const;

/** What a lesson says of itself for the list of lessons. */
export interface FrontMatter {
  readonly title?: string;
  readonly summary?: string;
  /** The part of the course that it belongs to. */
  readonly part?: string;
  /** A sentence on that part. */
  readonly about?: string;
  /** Who should begin the course here. */
  readonly start?: (typeof READERS)[number];
  /** Whose path through our course it is on: that of `all` players, or of one variant's. */
  readonly players?: 'all' | VariantId;
}

export interface Lesson extends Gathered, FrontMatter {
  readonly title: string;
  readonly summary: string;
  /** Safe to insert: the author's own HTML is escaped. Each board is an empty element with `data-board`. */
  readonly html: string;
}
