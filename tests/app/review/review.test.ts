import { describe, expect, it, vi } from 'vitest';
import { computed } from 'vue';
import { figuresCaption } from '../../../src/app/pages/review/notes/captions';
import { endTablesOf } from '../../../src/app/pages/review/lines/end-tables';
import { cellsFor, ticksFor } from '../../../src/app/pages/review/graph/graph';
import { betterMoveAt, stepsFor } from '../../../src/app/pages/review/lines/engine-lines';
import { faultPlies } from '../../../src/app/pages/review/notes/move-marks';
import { Review } from '../../../src/app/pages/review/review';
import { boardViewOf } from '../../../src/app/pages/review/board-view';
import { rowsOf, groupsOf } from '../../../src/app/pages/review/moves/move-list';
import { canBeVariation, removeVariation } from '../../../src/app/pages/review/lines/variations';
import { range } from '../../../src/base/numbers';
import { readLog } from '../../../src/formats/read';
import { writeLog } from '../../../src/formats/write';
import { lineAfter } from '../../../src/game/tree';
import { movesIn } from '../../../src/rules/play';
import { refusalOf } from '../../../src/rules/legal';
import { moveText, shift } from '../../../src/rules/move';
import { board, randomGame } from '../../support';
import { markedGame } from './marked-game';

const SMALL = ['2D | 8S', '9H', '9D', '3C | 7C', ''];
const reviewOf = (moves, changed?) => Review.of(readLog(board(SMALL, moves)), changed);
const movesOf = (review) => writeLog(review.cursor.game).split('\n\n').at(-1).trim();

describe('the game’s tree', () => {
  it('tells Vue and its keeper of each change, and a comment leaves the main line as it was', () => {
    const changed = vi.fn();
    const review = reviewOf('1-2', changed);
    const log = computed(() => movesOf(review));
    const { line } = review;
    expect(log.value).toBe('1-2/1');
    review.move(shift(0, 2, 1));
    review.cursor.comment('why not');
    expect([log.value, changed.mock.calls.length]).toEqual(['1-2/1 (1-3/1 {why not})', 2]);
    expect(review.line).toBe(line);
  });

  it('makes a variation the main line, deletes one, and brings it back', () => {
    const review = reviewOf('1-2 (1-3 4-3 (4-5)) 4-2');
    const [, variation] = review.cursor.game.root.children;
    review.cursor.goTo(variation.children[1]);
    const restore = removeVariation(review.cursor);
    expect([movesOf(review), review.cursor.node]).toEqual(['1-2/1 (1-3/1 4-3/1) 4-2/1', variation]);
    restore();
    review.cursor.goTo(variation.children[1]);
    review.cursor.owner.promote(review.cursor.node);
    expect(movesOf(review)).toBe('1-3/1 (1-2/1 4-2/1) 4-5/1 (4-3/1)');
    expect([review.departure, review.line.length]).toEqual([undefined, 3]);
  });

  it('never takes an engine’s line into the game, even at the last move', () => {
    const review = reviewOf('2-5');
    const from = review.line[1];
    review.cursor.goTo(from);
    review.walk({ title: 'A plan', from, steps: stepsFor(from.position, ['1-3']) });
    review.overlay.walk.forward();
    expect(boardViewOf(review).table.columns[2].up).toHaveLength(2);
    expect(movesOf(review)).toBe('2-5/1');
    expect(canBeVariation(review.line, from, [shift(0, 2, 1)])).toBe(false);
    expect(canBeVariation(review.line, review.line[0], [shift(1, 4, 1), shift(0, 2, 1)])).toBe(false);
    expect(canBeVariation(review.line, review.line[0], [shift(0, 2, 1)])).toBe(true);
  });
});

describe('a walk', () => {
  const steps = [[shift(1, 4, 1), shift(4, 1, 1)], [shift(0, 2, 1)]].map((moves) => ({ moves, text: '', cards: [] }));

  it('shows no unseen card', () => {
    const review = reviewOf('');
    review.walk({ title: '', from: review.line[0], steps });
    review.overlay.walk.goTo(2);
    expect(boardViewOf(review).table.columns.map(({ up }) => up.length)).toEqual([0, 1, 2, 1, 0]);
  });

  it('takes only its own next move from the board', () => {
    const review = reviewOf('');
    review.walk({ title: '', from: review.line[0], steps });
    expect([review.move(shift(0, 1, 1)), review.move(shift(1, 4, 1)), review.overlay.walk.place.made]).toEqual([
      false,
      true,
      1,
    ]);
    expect(review.line).toHaveLength(1);
  });
});

describe('a mark', () => {
  const { game, analysis } = markedGame();
  const review = Review.of(game);
  review.analysis = analysis;
  const plies = faultPlies(review.analysis);

  it('shows the table before it, with the move made and the first of the better line', () => {
    expect(plies.length).toBeGreaterThan(1);
    for (const ply of plies) {
      review.visit(review.line[0]);
      review.visit(review.line[ply]);
      const { why, move } = review.analysis.moves[ply - 1];
      const { table, marks } = boardViewOf(review);
      const drawn = (arrows, who) => (marks.deal === who ? 'deal' : arrows.map(moveText).join());
      expect(table).toBe(review.line[ply - 1].position);
      expect(drawn(marks.played, 'played')).toBe(move);
      if (why.from === ply - 1) expect(drawn(marks.arrows, 'better')).toBe(movesIn(why.steps)[0]);
      for (const arrow of marks.arrows) expect(refusalOf(table, arrow)).toBeUndefined();
    }
  });

  it('compares the ends of both lines, with the reason’s counts first and none twice', () => {
    for (const { why } of review.analysis.moves.filter((move) => move.why)) {
      const { counts, played, better } = endTablesOf(review.line[why.from].position, why);
      expect(counts.slice(0, why.counts.length)).toMatchObject(why.counts);
      expect(new Set(counts.map(({ name }) => name)).size).toBe(counts.length);
      expect(played.table).not.toEqual(better.table);
    }
  });

  it('draws a better line that starts earlier by its move of the same card', () => {
    const { root } = readLog(board(SMALL, '2-5'));
    const line = { start: root.position, moves: [shift(3, 4, 1), shift(0, 2, 1)] };
    expect(betterMoveAt(root.children[0].position, shift(0, 4, 1), line)).toEqual(shift(0, 2, 1));
  });

  it('is never headed "Best" above a rebuke, and its figure agrees with its verdict', () => {
    const move = { move: '1-2/1', verdict: 'best', loss: 0, luck: 0, notes: [] };
    expect(figuresCaption(move, 0.4)).toBe('Best · win chance 40%');
    expect(figuresCaption({ ...move, notes: [{ kind: 'mixed-run-trap', line: ['1-3/1'] }] })).not.toMatch(/best/i);
    expect(figuresCaption({ ...move, verdict: 'inaccuracy', loss: 0.048, luck: -0.01 })).toBe(
      'Inaccuracy: gives up 4 points · the card took 1 point',
    );
  });
});

describe('the move list', () => {
  it('tells every move once and in order, in cards, whatever was undone', () => {
    for (const seed of range(1, 4)) {
      const { root } = randomGame('spider-2', seed, 150, true);
      const rows = groupsOf(root).flatMap(rowsOf);
      expect(rows.flatMap(({ nodes }) => nodes.map(({ ply }) => ply))).toEqual(lineAfter(root).map(({ ply }) => ply));
      expect(rows.filter(({ text }) => /\d-\d/.test(text))).toEqual([]);
    }
  });

  it('shows what was taken back as a try, and heads only the deals that stand', () => {
    const { root } = readLog('[Variant "spider"][Deal "7005"] deal undo 10-6 (deal) deal deal');
    expect(groupsOf(root).map(({ kind, heading, depth }) => [kind, heading, depth])).toEqual([
      ['try', 'The opening', 0],
      ['undo', undefined, 0],
      ['play', undefined, 0],
      ['play', 'Instead of move 3', 1],
      ['play', undefined, 0],
      ['play', 'After deal 1', 0],
    ]);
  });
});

describe('the graph', () => {
  it('numbers its axis roundly', () => {
    expect([ticksFor(141, 5), ticksFor(3, 5)]).toEqual([
      [0, 50, 100],
      [0, 1, 2, 3],
    ]);
  });

  it('gives each mark a place near its move, and counts those that it has no room for', () => {
    const few = cellsFor([0.5, 0.5, 0.5, 0.51, 1], 20, (share) => share);
    expect(few.map(({ column, row }) => `${column},${row}`)).toEqual(['10,0', '10,1', '11,0', '11,1', '19,0']);
    const crowd = cellsFor(range(0, 100), 10, (mark) => mark / 100);
    expect(new Set(crowd.map(({ column, row }) => `${column},${row}`)).size).toBe(crowd.length);
    expect(crowd.flatMap(({ marks }) => marks).sort((a, b) => a - b)).toEqual(range(0, 100));
  });
});
