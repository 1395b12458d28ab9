import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { analyse } from '../../src/api';
import { readLog } from '../../src/formats/read';
import { writeLogTo } from '../../src/formats/write';
import { append, lineAfter } from '../../src/game/tree';
import { legalMoves } from '../../src/rules/legal';
import { serve } from '../command';
import { randomGame, replayText } from '../support';
import { facesAfter, facesOf, reviewPath } from './hands';
import { OTHER_BROWSERS } from './other-browsers';

// These three run in the page, on its first board.
function facesShown() {
  const surface = document.querySelector('.surface');
  const columns = [...(surface?.querySelectorAll('.column') ?? [])].map(() => []);
  for (const { dataset } of surface?.querySelectorAll('[data-count]') ?? [])
    columns[dataset.column][dataset.count - 1] = dataset.card;
  return columns.map((cards) => cards.reverse().join(' '));
}

function isAtRest() {
  const surface = document.querySelector('.surface');
  surface.scrollIntoView({ block: 'center', behavior: 'instant' });
  // A page's first board is a still picture until its code arrives.
  if (surface.closest('[inert]')) return false;
  return surface.getAnimations({ subtree: true }).every(({ playState }) => playState !== 'running');
}

function pointsFor({ from, to, count }) {
  const surface = document.querySelector('.surface');
  const source = surface.querySelector(`[data-column="${from}"][data-count="${count}"]`).getBoundingClientRect();
  const target = surface.querySelectorAll('.column')[to].getBoundingClientRect();
  return [
    { x: source.x + source.width / 2, y: source.y + 5 },
    { x: target.x + target.width / 2, y: target.y + 30 },
  ];
}

const firstShift = ({ position }) => legalMoves(position).find(({ kind }) => kind === 'shift');

for (const { name, launch, isPresent, packages } of OTHER_BROWSERS) {
  if (!isPresent) process.stderr.write(`Skipping ${name}, which is not installed (on Debian: ${packages}).\n`);

  describe.skipIf(!isPresent)(name, () => {
    let browser;
    let server;
    beforeAll(async () => {
      server = await serve();
      browser = await launch();
    });
    afterAll(() => Promise.all([browser?.stop(), server?.stop()]));

    async function open(path) {
      await browser.visit('about:blank');
      await browser.visit(`${server.url}#${path}`);
    }
    const shows = (faces) => expect.poll(() => browser.run(facesShown)).toEqual(faces);
    const pageText = () => browser.run(() => document.querySelector('main').textContent);

    /** Drags some legal move, and gives the node that it leads to. */
    async function dragFrom(node) {
      await shows(facesOf(node.position));
      await expect.poll(() => browser.run(isAtRest)).toBe(true);
      const next = append(node, firstShift(node));
      await browser.drag(...(await browser.run(pointsFor, next.action)));
      await shows(facesOf(next.position));
      return next;
    }

    it('drags a card in a lesson', async () => {
      const file = readdirSync('lessons').find((lesson) => lesson.endsWith('the-rules.md'));
      const [, log] = /```board\n([^]*?)```/.exec(readFileSync(`lessons/${file}`, 'utf8'));
      await open('/learn/the-rules');
      await dragFrom(readLog(log).root);
    });

    it('keeps a game across a reload', async () => {
      await open('/play?variant=spider&deal=11');
      const node = await dragFrom(readLog('[Variant "spider"][Deal "11"]').root);
      await expect.poll(() => browser.run(() => location.hash)).toContain('id=');
      await browser.reload();
      await dragFrom(node);
    });

    it('reviews a game, and gives the reason that Node gives', async () => {
      const game = randomGame('spider-2', 3, 12);
      const log = writeLogTo(game, lineAfter(game.root).at(-1));
      const { moves } = analyse(log);
      const marked = moves.findIndex(({ why }) => why);
      await open(reviewPath(log, marked + 1));
      await expect.poll(pageText, { timeout: 90_000 }).toContain(moves[marked].why.text);
    });

    it('opens a share link of the first release, and a recorded game', async () => {
      const { link, log } = JSON.parse(readFileSync('tests/samples/1.json', 'utf8'));
      await open(link);
      await shows(facesAfter(log));
      await open('/review/spiderette?m=0');
      await shows(facesOf(readLog(replayText('spiderette')).root.position));
    });
  });
}
