// Cuts a mined file into its puzzles without replaying them, which is quick enough for every build to index them all.
import type { VariantId } from '../../rules/variant';
import { type ThemeId, themeNamed } from './themes.ts';

/** What is known of a puzzle before its file is loaded. */
export interface PuzzleEntry {
  readonly id: string;
  readonly theme: ThemeId;
  readonly variant: VariantId;
  readonly difficulty: number;
}

function entryOf(log: string): PuzzleEntry {
  const tag = (name: string): string | undefined => new RegExp(`^\\[${name} "(.*)"\\]`, 'm').exec(log)?.[1];
  const [id, theme, difficulty] = [tag('Id'), themeNamed(tag('Theme')), Number(tag('Difficulty'))];
  if (!id || !theme || !difficulty)
    throw new Error(`The puzzle ${id ?? 'with no Id'} needs an Id, a known Theme and a Difficulty`);
  return { id, theme, variant: tag('Variant') as VariantId, difficulty };
}

export function puzzlesIn(text: string): { entry: PuzzleEntry; log: string }[] {
  const logs = text.split(/^(?=\[Variant )/m).filter((part) => part.startsWith('[Variant '));
  return logs.map((log) => ({ entry: entryOf(log), log }));
}
