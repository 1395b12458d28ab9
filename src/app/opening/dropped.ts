import type { Router } from 'vue-router';
import { useCourse } from '../content/readers-lessons';
import { useOpener } from './opener';
import { opensAsScreen } from './screen-files';
import { bytesOf } from '../ui/files';
import { isLesson } from '../../lessons/content-names';
import { destinationOf } from '../ui/destination';
import { faultText, useNotices } from '../ui/notices';

/** Opens dropped, pasted or chosen files: a picture or a recording by its reader, Markdown as a lesson, anything else as games. */
export async function openFiles(files: readonly File[], router: Router): Promise<void> {
  if (await opensAsScreen(files)) return;
  const games = files.filter(({ name }) => !isLesson(name));
  for (const file of files.filter(({ name }) => isLesson(name))) {
    try {
      const from = destinationOf(router);
      const { decode } = await import('../../formats/decode');
      const slug = useCourse().add({ path: file.name, text: decode(await bytesOf(file)) });
      if (games.length === 0 && destinationOf(router) === from) await router.push(`/learn/${encodeURIComponent(slug)}`);
    } catch (error) {
      useNotices().say({ text: faultText(file.name, error) });
    }
  }
  if (games.length > 0) await useOpener().openFiles(games);
}
