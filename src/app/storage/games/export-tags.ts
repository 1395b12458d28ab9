import type { Tag } from '../../../game/tags';

/** The tags by which an exported file carries what the library knows beside the games. They are never stored. */
export const EXPORT_TAGS = {
  kind: 'Library',
  id: 'LibraryId',
  created: 'LibraryAdded',
  updated: 'LibraryChanged',
  progress: 'LibraryProgress',
} as const;

const NAMES = new Set(Object.values(EXPORT_TAGS).map((name) => name.toLowerCase()));

export const withoutExportTags = (tags: readonly Tag[]): Tag[] =>
  tags.filter(({ name }) => !NAMES.has(name.toLowerCase()));
