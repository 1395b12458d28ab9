import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { judgeAnswer } from '../api/answer';
import { readBoard } from '../lessons/board';
import { type Catalogue, exerciseFault, problemsOf } from '../lessons/check';
import { readLesson } from '../lessons/lesson';
import { slugOf } from '../lessons/plugins/links';
import type { Lesson } from '../lessons/types';
import { endOf } from '../game/tree';
import { tagValue } from '../game/tags';
import { decode } from '../formats/text';
import { titleOf } from '../game/title';
import { writeLog } from '../formats/write';
import { attempt, SpinneretError } from '../base/error';
import { counted } from '../base/english';
import { expand, filesIn, GAME_FILE, gamesIn, isFolder, LESSON_FILE, readBytes } from './input';
import { complain, print } from './output';
import { inPackage } from './package';

const CONTENT = new RegExp(`${LESSON_FILE.source}|\\.spider$`, 'i');

/** What a lesson's links may lead to: our own lessons and replays, the folders checked, and files by their path. */
function catalogueFor(file: string, lesson: Lesson, paths: readonly string[]): Catalogue {
  const { links } = lesson;
  const folders = [inPackage('lessons'), inPackage('replays'), ...paths.filter(isFolder)];
  const linked = links
    .map(({ href }) => join(dirname(file), href.split('#')[0]))
    .filter((path) => CONTENT.test(path) && existsSync(path));
  const files = [...folders.flatMap((folder) => filesIn(folder, CONTENT)), ...linked];
  const wanted = files.filter(
    (path) => LESSON_FILE.test(path) && links.some(({ name }) => name.includes(slugOf(path))),
  );
  const lessons = wanted.map((path) => attempt(() => readLesson(path, decode(readFileSync(path)))));
  return {
    lessons: new Map(
      [...lessons, lesson].flatMap((found) => (found instanceof SpinneretError ? [] : [[found.slug, found.headings]])),
    ),
    replays: new Set(files.filter((path) => GAME_FILE.test(path)).map(slugOf)),
  };
}

function unsoundSolutions({ boards }: Lesson): SpinneretError[] {
  return boards.flatMap(({ board, line }) => {
    const answer = board.goal?.best && !exerciseFault(board) ? judgeAnswer(endOf(board.game.root), 0) : undefined;
    return answer && !answer.sound
      ? [new SpinneretError('bad-lesson', `The solution is not the best plan. ${answer.why}`, { line, column: 1 })]
      : [];
  });
}

async function run(paths: string[]): Promise<void> {
  const total = { lessons: 0, boards: 0, games: 0 };
  for (const file of expand(paths, CONTENT)) {
    if (!LESSON_FILE.test(file)) {
      for await (const game of gamesIn(file)) {
        total.games++;
        const fault = tagValue(game.tags, 'Goal') && attempt(() => exerciseFault(readBoard(writeLog(game))));
        if (fault)
          complain(file, { message: `${titleOf(game)}: ${typeof fault === 'string' ? fault : fault.message}` });
      }
      continue;
    }
    const bytes = await readBytes(file);
    const lesson = bytes && attempt(() => readLesson(file, decode(bytes)));
    if (lesson instanceof SpinneretError) complain(file, lesson);
    else if (lesson) {
      total.lessons++;
      total.boards += lesson.boards.length;
      for (const problem of [...problemsOf(lesson, catalogueFor(file, lesson, paths)), ...unsoundSolutions(lesson)])
        complain(file, problem);
    }
  }
  if (!process.exitCode)
    print(
      `All is well: ${counted(total.lessons, 'lesson')} with ${counted(total.boards, 'board')}, and ${counted(total.games, 'game')}.`,
    );
}

export const check = new Command('check')
  .description('prove that boards parse, lines are legal, exercises can be solved and links resolve')
  .argument('<paths...>', 'lessons, logs or folders')
  .action(run);
