import { defineStore } from 'pinia';
import type { Sketch } from '../../formats/sketch';
import { stored } from '../storage/stored';
import { useNotices } from '../ui/notices';
import { DRAFT, openingDraft } from './draft';

/** The position in the editor, which outlasts a reload. */
export const useDraft = defineStore('draft', () => {
  const draft = stored<Sketch>('position', () => openingDraft('spider'), DRAFT);

  /** Puts another position in the editor. If that loses any cards, the player can have them back. */
  function replace(next: Sketch, text?: string): void {
    const before = draft.value;
    draft.value = next;
    if (text && before.columns.some(({ up }) => up.trim()))
      useNotices().say({ text, action: { label: 'Undo', run: () => replace(before) } });
  }

  return { draft, replace };
});
