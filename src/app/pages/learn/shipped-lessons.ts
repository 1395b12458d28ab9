import { shallowReactive } from 'vue';
import type { CompiledLesson } from '../../../lessons/compile';

/** The lessons that have been asked for, as the build compiled them. Keeping them makes Back return at once. */
export const shippedLessons = shallowReactive(new Map<string, CompiledLesson | 'missing' | 'unreachable'>());

export async function fetchShipped(slug: string): Promise<void> {
  if (typeof shippedLessons.get(slug) === 'object') return;
  shippedLessons.delete(slug);
  try {
    const response = await fetch(`./lessons/${encodeURIComponent(slug)}.json`);
    // Some hosts answer for any missing file with the site's own page.
    const isThere = response.ok && response.headers.get('content-type')?.includes('html') !== true;
    shippedLessons.set(slug, isThere ? ((await response.json()) as CompiledLesson) : 'missing');
  } catch {
    shippedLessons.set(slug, 'unreachable');
  }
}
