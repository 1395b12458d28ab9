import { describe, expect, it } from 'vitest';
import * as library from '../../src/api';
import { readLog } from '../../src/formats/read';
import { appendAll, endOf, gameFrom, lineAfter } from '../../src/game/tree';
import { loadArtwork } from '../../src/research/vision/artwork';
import { UNDO } from '../../src/rules/move';
import { isWon } from '../../src/rules/position';
import { readRecording } from '../../src/vision/recording';
import { Film, nodeOf, PLAIN } from './film';
import { scoreRecording } from './score-recording';

const art = await loadArtwork();
const exactly = (line) => ({ right: line.length, hidden: 0, ends: 1 });

function* joined(...scenes) {
  for (const scene of scenes) yield* scene;
}

describe('a filmed game', () => {
  it('is read through drags, hurried moves and distractions, from before its table shows', async () => {
    const [film, root] = [new Film(art, PLAIN), nodeOf('spider', 0)];
    const frames = joined(film.hold(1, []), film.play(root, { moves: 10, hurry: 0.3, mischief: 0.5 }));
    const games = await library.readRecording(frames);
    const line = lineAfter(root).slice(0, 10);
    expect(scoreRecording(line, games)).toMatchObject({ ...exactly(line), games: 1 });
    expect(games[0].seconds).toEqual(games[0].seconds.toSorted((a, b) => a - b));
    expect(games[0].seconds).toHaveLength(10);
  });

  it('may begin in mid-game, and undo a deal and a move at once', async () => {
    const deal = lineAfter(nodeOf('two-suits', 0)).find(({ action }) => action.kind === 'deal');
    const { root } = gameFrom(deal.parent.parent.position);
    const dealt = appendAll(root, [deal.parent.action, deal.action]);
    const undone = appendAll(dealt, [UNDO, UNDO]);
    appendAll(undone, [deal.parent.action, deal.action]);
    const film = new Film(art, PLAIN);
    const games = await readRecording(joined(film.play(root, { moves: 2 }), film.play(undone)));
    expect(scoreRecording(lineAfter(root), games)).toMatchObject(exactly(lineAfter(root)));
    expect(games[0].log).toMatch(/spider-2[^]*deal=\S+\s+undo\s+undo/);
  });

  it('is won, though its last set flies off into an animation', async () => {
    const from = nodeOf('spiderette', -5);
    const [game, ...others] = await readRecording(new Film(art, PLAIN, 7).play(from));
    expect([isWon(endOf(readLog(game.log).root).position), game.warning, others]).toEqual([true, undefined, []]);
  });

  it('goes on when the phone is turned round', async () => {
    const [film, root] = [new Film(art, PLAIN), nodeOf('spider', 0)];
    function* frames() {
      yield* film.play(root, { moves: 1 });
      film.turns = 1;
      yield* film.rest(root.children[0].position, 1);
      yield* film.play(root.children[0], { moves: 2 });
    }
    const line = lineAfter(root).slice(0, 3);
    expect(scoreRecording(line, await readRecording(frames()))).toMatchObject({ ...exactly(line), games: 1 });
  });

  it('shows its lift rule by what is lifted', async () => {
    const isMixed = ({ action, parent }) =>
      action.kind === 'shift' &&
      new Set(parent.position.columns[action.from].up.slice(-action.count).map(({ card }) => 'DH'.includes(card[1])))
        .size > 1;
    const { parent } = lineAfter(nodeOf('black-widow', 0)).find((node) => isMixed(node) && isMixed(node.children[0]));
    const [{ log }] = await readRecording(new Film(art, PLAIN).play(parent, { moves: 3 }));
    expect(readLog(log).root.position.rules.variant).toBe('black-widow');
  });

  it('ends where it is lost, with the time and the cause, and another game begins', async () => {
    const [film, first, second] = [new Film(art, PLAIN), nodeOf('spider', 0), nodeOf('two-suits', 20)];
    const games = await readRecording(joined(film.play(first, { moves: 3 }), film.play(second, { moves: 4 })));
    expect(games.map(({ moves }) => moves.length)).toEqual([3, 4]);
    expect(games[0].warning).toMatch(/lost from sight at 0:0\d: no legal moves/);
    expect(scoreRecording(lineAfter(second).slice(0, 4), games.slice(1))).toMatchObject({ right: 4, ends: 1 });
  });
});

describe('frames that are no game', () => {
  const blank = (seconds) => ({ data: new Uint8Array(4 * 64 * 48), width: 64, height: 48, seconds });

  it('are given up after two minutes', async () => {
    let seconds = 0;
    function* endless() {
      for (;;) yield blank(seconds++);
    }
    await expect(library.readRecording(endless())).rejects.toThrow(/No Spider table was found in the first 2 minutes/);
    expect(seconds).toBeLessThan(125);
  });

  it.each([
    [[], /No Spider table/],
    [[null], /four bytes for each pixel/],
    [[blank(2), blank(1)], /in order/],
    [[blank(undefined)], /time in seconds/],
    [[blank(4 * 3600)], /limit of 3 hours/],
  ])('are refused with the cause', (frames, cause) => expect(library.readRecording(frames)).rejects.toThrow(cause));
});
