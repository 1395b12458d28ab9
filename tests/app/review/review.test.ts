import { describe, expect, it, vi } from 'vitest';
import { computed } from 'vue';
import { figuresCaption } from '../../../src/app/pages/review/notes/captions';
import { cellsFor, ticksFor } from '../../../src/app/pages/review/graph/graph';
import { stepsFor } from '../../../src/app/pages/review/lines/engine-lines';
import { marksOf, notesShownOn } from '../../../src/app/pages/review/notes/move-marks';
import { Review } from '../../../src/app/pages/review/review';
import { boardViewOf, playedMarks } from '../../../src/app/pages/review/board-view';
import { rowsOf, groupsOf } from '../../../src/app/pages/review/moves/move-list';
import { canBeVariation, removeVariation } from '../../../src/app/pages/review/lines/variations';
import { range } from '../../../src/base/numbers';
import { readLog } from '../../../src/formats/read';
import { writeLog } from '../../../src/formats/write';
import { lineAfter } from '../../../src/game/tree';
import { cardLabel } from '../../../src/rules/card';
import { shift } from '../../../src/rules/move';
import { cardsLifted } from '../../../src/rules/position';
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
    review.walked.walk.forward();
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
    review.walked.walk.goTo(2);
    expect(boardViewOf(review).table.columns.map(({ up }) => up.length)).toEqual([0, 1, 2, 1, 0]);
  });

  it('takes only its own next move from the board', () => {
    const review = reviewOf('');
    review.walk({ title: '', from: review.line[0], steps });
    expect([review.move(shift(0, 1, 1)), review.move(shift(1, 4, 1)), review.walked.walk.place.made]).toEqual([
      false,
      true,
      1,
    ]);
    expect(review.line).toHaveLength(1);
  });
});

describe('a game with marks', () => {
  const { game, analysis } = markedGame();
  const judgedReview = () => Object.assign(Review.of(game), { analysis });
  const plies = analysis.moves.flatMap(({ why }, index) => (why ? index + 1 : []));

  it('opens on its summary, and any step leads to the board', () => {
    const review = judgedReview();
    expect(review.showsSummary).toBe(true);
    review.cursor.steps.ArrowRight();
    expect(review.tab).toBe('note');
    expect(reviewOf('1-2').showsSummary).toBe(false);
  });

  it('shows the table before each mark, with arrows for cards that its words name', () => {
    const review = judgedReview();
    expect(plies.length).toBeGreaterThan(1);
    for (const ply of plies) {
      review.visit(review.line[0]);
      review.visit(review.line[ply]);
      const { why } = analysis.moves[ply - 1];
      const { table, marks } = boardViewOf(review);
      expect([table, review.betterLine.from]).toEqual([review.line[ply - 1].position, review.line[ply - 1]]);
      expect(marks.deal === 'played' || marks.played.length > 0).toBe(true);
      expect(marks.deal === 'better' || marks.arrows.length > 0).toBe(true);
      for (const arrow of marks.arrows) {
        const [head] = cardsLifted(table, arrow);
        expect(why.steps[0].text).toContain(cardLabel(head.card));
        expect(marks.lit).toContain(head.id);
      }
    }
  });

  it('draws a carried run as one arrow, to where it ends', () => {
    const { position } = readLog(board(['KD 8S 7H', '9S', ''])).root;
    expect(playedMarks(position, ['1-3/1', '1-2/1', '3-2/1'])).toEqual({ played: [shift(0, 1, 2)] });
  });
});

describe('notes', () => {
  const note = (kind, more) => ({ kind, text: kind, cards: [], line: [], steps: [], from: 0, ...more });
  const trap = (cost, more) => note('mixed-run-trap', { cards: [1], trap: { cost, hurtsAt: 6 }, ...more });
  const move = (notes, more) => ({ move: '1-2/1', verdict: 'good', loss: 0.2, luck: 0, notes, ...more });
  const why = { from: 3, steps: [] };
  const moves = [
    move([note('beyond-sight')]),
    move([trap(0.009)]),
    move([trap(0.02)]),
    move([note('missed-turn'), note('beyond-sight')], { verdict: 'mistake', why }),
    move([note('good-find')]),
    move([]),
  ];
  const review = Object.assign(reviewOf('2-5 5-2 2-5 5-2 2-5 5-2'), { analysis: { moves } });

  it('stop Next mark only for a mark, or a trap that costs something', () => {
    const stops = [];
    for (review.visit(review.line[0]); review.nextMark; stops.push(review.cursor.node.ply))
      review.visit(review.nextMark);
    expect(stops).toEqual([3, 4]);
    expect(moves.map((each) => marksOf(each).at(0)?.kind)).toEqual([
      'note',
      'note',
      'trap',
      'mistake',
      'praise',
      undefined,
    ]);
  });

  it('add no sentence to a mark, and no blame to a loss beyond sight', () => {
    expect(notesShownOn(moves[3])).toEqual([]);
    expect(figuresCaption({ ...moves[0], luck: -0.01 }, 0.4)).toBe('Win chance 40% · the card took 1 point');
  });

  it('draw any trap, and follow a costly one to the table where it hurts', () => {
    review.visit(review.line[2]);
    expect([boardViewOf(review).marks.lit, review.trapHurting]).toEqual([[1], undefined]);
    review.visit(review.line[5]);
    expect([boardViewOf(review).marks.lit, review.trapHurting.ply]).toEqual([[1], 3]);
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
