import { describe, expect, it } from 'vitest';
import { judgeAnswer } from '../../src/api/answer';
import { graft, readLog } from '../../src/formats/read';
import { append, lineAfter } from '../../src/game/tree';
import { readExercise } from '../../src/lessons/exercise';
import { exerciseFault } from '../../src/lessons/exercise-faults';
import { unsoundSolutions } from '../../src/lessons/content-faults';
import { readLesson } from '../../src/lessons/lesson';
import { questionOf } from '../../src/lessons/exercise-question';
import { taskOf } from '../../src/practice/goal';
import { hintsAt } from '../../src/practice/help';
import { legalShifts } from '../../src/rules/legal';
import { preview } from '../../src/rules/play';
import { board } from '../support';
import { outcomeOf } from './outcome';

const engine = judgeAnswer;
const after = (exercise, line) => graft(questionOf(exercise).from, line.split(' ')).at(-1);
const outcome = (exercise, line) => outcomeOf(exercise, after(exercise, line), engine);
const hints = (exercise, line) => hintsAt(questionOf(exercise), after(exercise, line)).map(({ text }) => text);

const fullTable = (goal, moves, tags = '') =>
  readExercise(`[Variant "spider"]\n[Goal "${goal}"]\n${tags}
1: 4 | 8S 7H 6C 5D\n2:\n3: 3 | 9D\n4: 4 | 7D\n5: 2 | KS QS\n6: 4 | 6S\n7: 5 | 3H 2D\n8: 4 | JC\n9: 4 | 4C\n10: 10 | AC
stock: 50\n${moves}`);
const CARRY = '1-6 1-4 1-2 1-3=KD';

describe('an exercise', () => {
  const exercise = readExercise(
    board(
      ['KH | 7C', 'KD | 8H', 'AD | 9S', '2C | 9D'],
      '[Goal "turns 2"]',
      '[Hint "High first."]',
      '2-3 (1-2 {Pinned.}) 1-3',
    ),
  );

  it('passes any line that reaches the goal', async () => {
    expect((await outcome(exercise, '2-4 1-4')).state).toBe('solved');
  });

  it('answers a wrong move in the author’s words', async () => {
    expect(await outcome(exercise, '1-2')).toEqual({ state: 'failed', message: 'Pinned.' });
  });

  it('hints in steps, from wherever the reader is', () => {
    expect(hintsAt(questionOf(exercise), exercise.game.root)[0].text).toBe('High first.');
    expect(hints(exercise, '2-4')).toEqual(['Look at column 1.', 'Find a place for 7♣ in column 1.', '7♣ onto 8♥.']);
  });

  it('lets the engine judge a "best" goal', async () => {
    const best = readExercise(board(['3D KS | 7H', '2C AD | 7C', 'QH | 8H'], '[Goal "best"]', '1-3'));
    expect(await outcome(best, '2-3')).toMatchObject({ state: 'failed', message: expect.stringContaining('7♥') });
  });

  it('is no longer solved once the goal is undone', async () => {
    const join = readExercise(board(['9D 8S', '9S'], '[Goal "join 8S 9S"]', '1-2'));
    expect(await outcome(join, '1-2 2-1')).toEqual({
      state: 'open',
      message: 'You had it, but now 8♠ is not on 9♠.',
    });
  });

  it('ends a try as soon as the moves left are too few', async () => {
    const limited = readExercise(
      board(['KD | 7S 6C', '8D', '9C 7H', '8C'], '[Goal "turn 1"]', '[Moves "2"]', '1-3 1-2'),
    );
    expect(await outcome(limited, '3-2')).toEqual({ state: 'failed', message: expect.stringContaining('1 move left') });
  });

  it('does not hint at a way that is longer than the limit', async () => {
    const columns = ['KD | 7S 6C 5H', '8D', '2C | 6D', 'AH | 7H'];
    const tags = ['[Variant "tarantula"]', '[Goal "turn 1, join 7S 8D"]'];
    const [free, limited] = [tags, [...tags, '[Moves "2"]']].map((all) =>
      readExercise(board(columns, ...all, '1-3 1-2')),
    );
    expect((await outcome(limited, '4-2')).state).toBe('failed');
    expect(hints(limited, '4-2')).toEqual(['Start again from the opening position.']);
    expect(hints(free, '1-3').at(-1)).toBe('7♠ 6♣ onto 8♦.');
  });

  it.each([undefined, 4, 5, 6])('never gives a hint that leads to failure, with a limit of %s', async (limit) => {
    const carry = fullTable('turn 1, sure', CARRY, limit ? `[Moves "${limit}"]` : '');
    const { position } = carry.game.root;
    for (const first of legalShifts(position).filter((move) => !preview(position, move).fresh)) {
      let node = append(readLog(carry.log).root, first);
      let { state } = await outcomeOf(carry, node, engine);
      while (state === 'open' && node.ply < 12) {
        const { restOfStep: [arrow] = [], text } = hintsAt(questionOf(carry), node).at(-1);
        if (!arrow) {
          expect(text).toBe('Start again from the opening position.');
          break;
        }
        node = append(node, arrow, preview(node.position, arrow).fresh ? ['KD'] : []);
        ({ state } = await outcomeOf(carry, node, engine));
        expect(state).not.toBe('failed');
      }
      expect(node.ply).toBeLessThan(12);
    }
  });

  it('hints with the author’s steps, until their first move is made, and never with the praise', () => {
    const carry = fullTable('turn 1', '1-6 1-4 {Park two cards.} 1-2 1-3=KD {Well done.}');
    const aims = [carry.game.root, ...lineAfter(carry.game.root)]
      .slice(0, 3)
      .map((node) => hintsAt(questionOf(carry), node).find(({ about }) => about === 'step' || about === 'move'));
    expect(aims.map(({ text }) => text)).toEqual([
      'Park two cards.',
      expect.not.stringContaining('Park'),
      expect.stringContaining('8♠'),
    ]);
  });
});

describe('a goal', () => {
  it.each(['joins 1, deal', 'joins 1, deal, sure', 'count, deal'])(
    '"%s" may end with the deal itself',
    async (goal) => {
      const tidy = readExercise(board(['KC | TD 9S', '3H | TS'], `[Goal "${goal}"]`, 'stock: 2S JC', '1-2 {Tidy.}'));
      expect(await outcome(tidy, '1-2 deal')).toEqual({ state: 'solved', message: 'Tidy.' });
      expect(await outcome(tidy, 'deal')).toMatchObject({ state: 'failed' });
    },
  );

  it('of "count" asks for as much as the solution gains, with no new card unless the solution shows one', async () => {
    const columns = ['5D', 'KC | 6S', '2H | 9S 8H', '4C | 9H', '3C | 8S'];
    const safe = readExercise(board(columns, '[Goal "count"]', '1-2'));
    expect(await outcome(safe, '1-2')).toMatchObject({ state: 'solved' });
    expect((await outcome(safe, '3-4')).message).toMatch(/the count is (up|down) \d+, and the goal is up \d+/);
    expect(await outcome(safe, '5-4')).toMatchObject({ state: 'failed', message: expect.stringContaining('no card') });
    const turn = readExercise(board(['KC | 8S', '2H | 9S', '4C | 9H'], '[Goal "turn, count"]', '1-2'));
    expect([(await outcome(turn, '1-2')).state, (await outcome(turn, '1-3')).state]).toEqual(['solved', 'failed']);
  });

  it('must not be met by a try that is listed as wrong', async () => {
    const columns = ['KC | 8S', '2H | 9S', '4C | 9H', '3D | 9S'];
    const withWrong = (goal, wrong) => board(columns, `[Goal "${goal}"]`, `1-2 (${wrong} {No.})`);
    expect(exerciseFault(readExercise(withWrong('turn', '1-3')))).toContain('The wrong try "No." meets the goal');
    expect(exerciseFault(readExercise(withWrong('turn, clean', '1-3')))).toBeUndefined();
    const lesson = readLesson('a.md', `\`\`\`board\n${withWrong('best', '1-4')}\n\`\`\``);
    expect(await unsoundSolutions(lesson, engine)).toMatchObject([
      { message: expect.stringContaining('meets the goal') },
    ]);
  });

  it('that is "sure" ends at the first new card, and does not count that card', async () => {
    const ranks = fullTable('ranks 9, sure', '1-2');
    const lucky = append(readLog(ranks.log).root, { kind: 'shift', from: 5, to: 1, count: 1 }, ['TH']);
    expect(await outcomeOf(fullTable('ranks 9', '1-2'), lucky, engine)).toMatchObject({ state: 'solved' });
    expect(await outcomeOf(ranks, lucky, engine)).toMatchObject({ state: 'failed' });
  });

  const SET = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
  it.each([
    ['turn, keep', ['2D | 8S', '9H', ''], '1-2', '1-3', 'turn a card and keep the gap'],
    ['turn, gaps 1', ['2D | 8S', '9H', ''], '1-2', '1-3', 'turn a card and keep the gap'],
    ['empty, sure', ['8S', '9H', '2D | 8C'], '1-2', '3-2', 'empty a column, before any new card shows'],
    ['joins 1', ['9D 8S', '9S', '9H'], '1-2', '1-3', 'gain 1 suit join'],
    ['sort 9S 7S', ['9S 8S', '7S', '8H'], '2-1', '2-3', 'sort 9♠ to 7♠ into one run'],
    ['set S', [SET, 'AS', 'AH'], '2-1', '3-1', 'collect the spades'],
    ['sets 1', [SET, 'AS', 'AH'], '2-1', '3-1', 'collect 1 set'],
    ['win', [SET, 'AS', ''], '2-1', '2-3', 'clear the table'],
    ['expose 2D', ['2D 8S', '9H', '8C'], '1-2', '3-2', 'uncover 2♦'],
    ['fill KS', ['2D KS', '', '8C'], '1-2', '3-2', 'get K♠ into an empty column'],
    ['ranks 3', ['2D 8S', '9H', 'AD 8C', 'KD 9C'], '1-2', '3-2', 'show 3 different ranks other than Aces'],
  ])('"%s" tells a right line from a wrong one', (goal, columns, right, wrong, task) => {
    const [good, bad] = [right, wrong].map((line) => readExercise(board(columns, `[Goal "${goal}"]`, line)));
    expect(taskOf(good.goal)).toBe(task);
    expect(exerciseFault(good)).toBeUndefined();
    expect(exerciseFault(bad)).toBeDefined();
  });
});
