import { describe, expect, it } from 'vitest';
import { hintAt } from '../../src/api/replies';
import { labTasks } from '../../src/api/tasks/lab-tasks';
import { labAt, queryFor, queryForGame } from '../../src/app/pages/lab/lab-address';
import { conclusionOf, shufflesConclusion } from '../../src/app/pages/lab/conclusions';
import { Lab } from '../../src/app/pages/lab/three-boards';
import { POSITIONS } from '../../src/app/pages/lab/positions';
import { graft, readLog } from '../../src/formats/read';
import { tagValue } from '../../src/game/tags';
import { readGoal } from '../../src/practice/goal';
import { lackOf } from '../../src/practice/lack';
import { moveText, shift } from '../../src/rules/move';
import { isSmall, tableKey } from '../../src/rules/position';
import { board, replayText } from '../support';

const tablesOf = (lab) => lab.nodes.map(({ position }) => tableKey(position));

describe('the chosen positions', () => {
  it('are eight or more full tables', () => {
    expect(POSITIONS.length).toBeGreaterThanOrEqual(8);
    expect(POSITIONS.filter(({ game }) => isSmall(game.root.position)).map(({ id }) => id)).toEqual([]);
  });

  // Each difference is one of what the rules allow, and worth several points, so any sound network finds it.
  it.each(POSITIONS)('$id: the engine’s plans bear out its point', ({ game }) => {
    const goals = tagValue(game.tags, 'Plans').split(';');
    const roots = new Lab(game).nodes;
    const hints = roots.map((root) => hintAt(root, 'quick'));
    const lacks = roots.map((root, at) => {
      const { plan, reason } = hints[at];
      if (goals[at].trim() === 'deal') return plan.at(-1) === 'deal' ? undefined : reason;
      return lackOf(readGoal(goals[at], root.position), graft(root, plan).at(-1).position) && reason;
    });
    expect(new Set(hints.map(({ plan }) => plan.join())).size).toBeGreaterThan(1);
    expect(lacks).toEqual([undefined, undefined, undefined]);
  });

  it('open on a job that costs each looser rule one move less', () => {
    const roots = new Lab(POSITIONS[0].game).nodes;
    expect(roots.map((root) => hintAt(root, 'quick').plan.length)).toEqual([3, 2, 1]);
  });
});

describe('the three boards', () => {
  const log = board(['2D | 8S 7H 6D', '9H', '', '7C'], '[Lift "any"]');

  it('make a move where the rule allows it, and elsewhere say how many moves it takes', () => {
    const lab = new Lab(readLog(log));
    lab.move(lab.cursors[2], shift(0, 1, 3));
    expect(lab.nodes.map(({ ply }) => ply)).toEqual([0, 0, 1]);
    expect(lab.notes.value.map(({ why }) => why)).toEqual([
      '8♠ 7♥ 6♦ is three suits: Spider lifts only one. Here it takes 5 moves.',
      '8♠ 7♥ 6♦ is two colours: Tarantula lifts only one. Here it takes 3 moves.',
      undefined,
    ]);
    lab.undo();
    expect(lab.isLevel.value).toBe(true);
  });

  it('do the same job in steps, or prove that they cannot', () => {
    const written = (ways) => ways.map((way) => (typeof way === 'string' ? way : way.map(moveText).join(' ')));
    const waysOn = (columns) => written(labTasks.sameJob(board(columns, '[Lift "any"]'), [shift(0, 1, 3)]));
    expect(waysOn(['2D | 8S 7H 6D', '9H', 'KC 8C'])).toEqual(['none', '1-3/2 1-2/1 3-2/2', '1-2/3']);
  });

  it('come back from their address as they were, even when they have parted', () => {
    for (const lab of [labAt({ position: 'one-colour' }), labAt(queryForGame(readLog(log)))]) {
      const [move] = graft(lab.nodes[2], hintAt(lab.nodes[2], 'quick').plan);
      lab.move(lab.cursors[2], move.action);
      expect(tablesOf(labAt(queryFor(lab)))).toEqual(tablesOf(lab));
      expect(labAt(queryFor(lab)).notes.value).toEqual(lab.notes.value);
      expect(lab.nodes[2].ply).toBe(1);
    }
  });

  it('open a recorded game at the first move that Spider forbids', () => {
    const lab = labAt(queryForGame(readLog(replayText('black-widow'))));
    expect([lab.forbidden, lab.nodes[0].ply]).toEqual([[3, 3, undefined], 2]);
    lab.reset();
    expect(labAt(queryFor(lab)).nodes[0].ply).toBe(0);
  });

  it.each([{ position: 'nowhere' }, { g: '1.broken' }, { moves: 'x' }, { tried: 'x' }])(
    'refuse the address %o',
    (query) => {
      expect(() => labAt(query)).toThrow(/no position|damaged|not a move/);
    },
  );
});

describe('the lab’s conclusions', () => {
  const hint = (reason, length = 1) => ({ reason, plan: new Array(length).fill('1-2/1') });

  it('say what the rule changes', () => {
    expect(conclusionOf([hint('deals a row'), hint('turns a card'), hint('turns a card')])).toBe(
      'Under Spider the best plan deals a row; under Tarantula and Black Widow it turns a card.',
    );
    expect(conclusionOf([5, 3, 1].map((length) => hint('turns a card', length)))).toContain('5, 3 and 1 moves');
    expect(conclusionOf([1, 1, 1].map(() => hint('turns a card')))).toContain('does not change the plan');
  });

  it('call a lead clear only when luck is unlikely to explain it', () => {
    const wins = (...counts) => counts.map((count) => Array.from({ length: 100 }, (_, at) => at < count));
    expect(shufflesConclusion(wins(40, 41, 43))).toBe('The differences are small enough to be luck.');
    expect(shufflesConclusion(wins(40, 42, 70))).toBe(
      'Black Widow clearly wins more often than Spider and Tarantula. The rest could be luck.',
    );
  });

  it('rest on shuffles of just the cards that are unseen, whether or not the log names them', () => {
    // This is won just when the Two lies above the Ace.
    const logWith = (hidden) =>
      board(['KS QS JS TS 9S 8S 7S 6S 5S 4S', `${hidden} | 3S`], '[Variant "spiderette"]', 'collected: C D H');
    const [one, other, unnamed] = ['2S AS', 'AS 2S', '2'].map((hidden) =>
      [1, 2, 3, 4, 5, 6].map((seed) => labTasks.winsShuffle(logWith(hidden), 'suit', seed)),
    );
    expect([one, other, new Set(unnamed).size]).toEqual([unnamed, unnamed, 2]);
  });
});
