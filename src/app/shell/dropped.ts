import type { Router } from 'vue-router';
import { decode } from '../../log/text';
import { useCourse } from '../lesson/course';
import { useInbox } from '../replay/inbox';
import { bytesOf } from './files';
import { isLesson } from './folder';
import { headingOf } from './heading';
import { faultText, useNotices } from './notices';

/** Opens dropped or chosen files: Markdown as a lesson, anything else as games. */
export async function openFiles(files: readonly File[], router: Router): Promise<void> {
  const games = files.filter(({ name }) => !isLesson(name));
  for (const file of files.filter(({ name }) => isLesson(name))) {
    try {
      const from = headingOf(router);
      const slug = useCourse().add({ path: file.name, text: decode(await bytesOf(file)) });
      if (games.length === 0 && headingOf(router) === from) await router.push(`/learn/${encodeURIComponent(slug)}`);
    } catch (error) {
      useNotices().say({ text: faultText(file.name, error) });
    }
  }
  if (games.length > 0) await useInbox().openFiles(games, router);
}
