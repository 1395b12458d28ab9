import { describe, expect, it } from 'vitest';
import { habitsOf } from '../../src/wording/habits';
import { analyse } from '../../src/api';
import { analyseGame, hintAt } from '../../src/api/replies';
import { playOut } from '../../src/api/play-out';
import { adviserFor } from '../../src/engine/adviser';
import { append, lineAfter, numberedGame } from '../../src/game/tree';
import { graft, readLog } from '../../src/formats/read';
import { writeLog, writeLogTo } from '../../src/formats/write';
import { effectOf } from '../../src/rules/effect';
import { legalShifts, refusalOf } from '../../src/rules/legal';
import { moveText, shift } from '../../src/rules/move';
import { preview } from '../../src/rules/play';
import { rulesOf } from '../../src/rules/variant';
import { blind } from '../../src/rules/view';
import { board, faultOf, randomGame, replayText, suit, withUnseenShuffled } from '../support';

const kindsOf = (log) => analyse(log).moves.map(({ notes }) => notes.map(({ kind }) => kind));
const trapsOf = (log) => kindsOf(log).flatMap((kinds, at) => (kinds.includes('mixed-run-trap') ? [at + 1] : []));
const games = [
  randomGame('spider', 11, 70, true),
  randomGame('black-widow', 12, 70),
  randomGame('spider-2', 13, 70),
  randomGame('spiderette', 14, 60, true),
];
const analysed = games.map((game) => [game, analyseGame(game, 'quick')]);

describe('a mixed-run trap', () => {
  const columns = ['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H'];

  it('is a long off-suit join that bought nothing, and comes with the better line', () => {
    const [{ notes }] = analyse(board(columns, '2-1')).moves;
    expect(notes[0]).toMatchObject({
      kind: 'mixed-run-trap',
      line: ['2-3/1'],
      lesson: 'sort-suits',
      trap: { toSort: 1, undoneAt: null },
    });
    expect(notes[0].text).toContain('7♥ on 8♠ leaves a mixed run of 5 cards');
  });

  it('is followed to the move that undid it', () => {
    expect(analyse(board(columns, '2-1 1-3')).moves[0].notes[0].trap.undoneAt).toBe(2);
  });

  it.each([
    ['the only way to turn a card', board(columns.slice(0, 2), '2-1'), []],
    ['parking', board(['3D | JS TS 9S 8S', 'KC | 2C 7H', 'AH | 8H', '3C'], '2-1 1-3 2-4'), []],
    ['a short run', board(['3D | 8S', 'KC | 7H', 'AH | 8H'], '2-1'), []],
    ['breaking a suit join', board(['3D | 8S', 'KC | 8H 7H', 'AH | 4D', '5D'], '2-1/1 3-4'), [1]],
    ['a mixed King-to-Ace', board([suit('S', 'K', '2'), 'KC | AH', '9D | 2H'], '2-1'), [1]],
  ])('%s', (_, log, traps) => expect(trapsOf(log)).toEqual(traps));

  it('decides the shipped game that was lost to one', () => {
    const { moves, report } = analyse(replayText('lost-to-a-trap'));
    const worst = moves.reduce((a, b) => (b.loss > a.loss ? b : a));
    expect(worst.notes.map(({ kind }) => kind)).toContain('mixed-run-trap');
    expect(worst.why.idea).toBe('mixed-run-trap');
    expect(report.story).toContain('Lost by play');
    expect(worst).toBe(moves.at(-1));
    expect(worst.loss).toBeGreaterThan(0.9);
    expect(moves.at(-1).winChance).toBe(0);
  });
});

describe('notes', () => {
  it.each([
    ['long-mixed-run', board([`2D | ${suit('S', 'K', '7')}`, 'KC | 6H'], '2-1')],
    ['missed-suit-join', board(['KD | 8D', '4C | 9D', 'AH | 8S'], '3-2')],
    ['missed-turn', board(['2D | 8S', '9S'], 'stock: KD KC', 'deal')],
    ['early-deal', board(['2D | 8S', '9S'], 'stock: KD KC', 'deal')],
    ['missed-set', board([`2D | ${suit('S', 'K', '2')}`, '9H AS', 'JC | 4H', '5C'], '3-4')],
    ['wasted-empty-column', board(['', 'KD | QC', 'AD | 8S', '9S'], '2-1')],
    ['too-few-cards', board([suit('S', 'K', '2'), 'AS', '4H'], 'stock: 3', '2-1')],
  ])('%s', (kind, log) => expect(kindsOf(log).flat()).toContain(kind));

  it('count twins as the same card', () => {
    const log = board(['2D | 5H', '3D | 5H', 'KC | 4H', 'AC 6S'], '3-2');
    expect(kindsOf(log).flat()).not.toContain('missed-suit-join');
  });

  it('name a long mixed run on the move after which it stands', () => {
    const log = board([`2D | ${suit('S', 'K', '9')}`, 'KD 8H', 'KH 7D', 'KC | 6C'], '2-1 3-1 4-1');
    expect(kindsOf(log).map((kinds) => kinds.includes('long-mixed-run'))).toEqual([false, false, true]);
  });

  it('name only the part of a trap’s run that lasts to the end of its stretch', () => {
    const log = board(['3D | JS TS 9S 8S', 'KC 7H 6H', 'AH | 8H', 'KD 7D', '2C | 3C', 'KS 4C'], '2-1/2 1-4/1 5-6');
    const [{ text, cards }] = analyse(log).moves[0].notes;
    expect(text).toContain('Sorting J♠ to 7♥');
    expect(cards).toHaveLength(5);
  });

  it('call a run King-to-Ace only if it is, where ranks wrap', () => {
    const columns = [`${suit('S', '5', 'A')} ${suit('S', 'K', '7')}`, 'KC | 6H', '9D | 7H'];
    const [{ text }] = analyse(board(columns, '[Variant "grounds-for-a-divorce"]', '2-1')).moves[0].notes;
    expect(text).toContain('leaves a mixed run of 13 cards');
  });

  it('make claims that their lines bear out', () => {
    const checked = new Set();
    for (const [game, { moves }] of analysed) {
      const nodes = [readLog(writeLog(game)).root].flatMap((root) => [root, ...lineAfter(root)]);
      for (const { kind, from, line, text } of moves.flatMap(({ notes }) => notes)) {
        const better = graft(nodes[from], line);
        const effect = effectOf(
          blind(nodes[from].position),
          better.map(({ action }) => action),
        );
        expect(better).toHaveLength(line.length);
        if (kind === 'missed-turn')
          expect(effect.turns).toContain(Number(/turns a card in columns? (\d+)/.exec(text)[1]) - 1);
        if (kind === 'missed-set') expect(effect.sets).not.toEqual([]);
        if (kind === 'missed-suit-join') expect(effect.made.some(({ suited }) => suited)).toBe(true);
        if (kind === 'wasted-empty-column') expect(effect.gapsAfter).not.toEqual([]);
        if (kind === 'early-deal') expect(line[0]).not.toBe('deal');
        checked.add(kind);
      }
    }
    expect(checked.size).toBeGreaterThanOrEqual(3);
  });
});

describe('judging', () => {
  it('keeps its accounts: each win chance is the one before, less loss, plus luck', () => {
    for (const [game, { summary, moves, report }] of analysed) {
      lineAfter(game.root).forEach(({ fresh }, at) => {
        const { move, loss, luck, winChance } = moves[at];
        expect(loss).toBeGreaterThanOrEqual(0);
        if (!fresh) expect(luck).toBe(0);
        if (move === 'undo') expect(loss).toBe(0);
        else expect(winChance).toBeCloseTo((moves[at - 1] ?? summary).winChance - loss + luck, 9);
      });
      expect(report.counts.mistake).toBe(moves.filter(({ verdict }) => verdict === 'mistake').length);
    }
  });

  it('changes no mark when the cards that were never seen are shuffled', () => {
    for (const [game, analysis] of analysed)
      expect(analyseGame(withUnseenShuffled(game, 5), 'quick')).toEqual(analysis);
  });

  it('gives as the best line what a hint would have given, however long the stretch', () => {
    const [game, { moves }] = analysed[1];
    const nodes = [game.root, ...lineAfter(game.root)].slice(0, 40);
    expect(moves.slice(0, 40).map(({ best }) => best)).toEqual(nodes.map((node) => hintAt(node, 'quick').plan));
  });

  it('finds no fault in the engine’s own game', () => {
    // Played afresh, since a stored game was chosen by the networks of its day.
    const game = numberedGame(rulesOf('spider-2'), '1');
    playOut(adviserFor('quick'), game.root.position).moves.reduce((node, move) => append(node, move), game.root);
    const { moves, report } = analyseGame(game, 'quick');
    expect(moves.length).toBeGreaterThan(20);
    expect([report.losses, report.accuracy]).toEqual([0, 100]);
  });

  it('does not blame a move that is shuffled straight back', () => {
    const game = readLog(replayText('spider'));
    const back = ({ from, to, count }) => shift(to, from, count);
    const idle = ({ position }) =>
      legalShifts(position).find(
        (move) => !preview(position, move).fresh && !refusalOf(preview(position, move).position, back(move)),
      );
    const node = lineAfter(game.root).find((at) => at.fresh && idle(at));
    const { moves } = analyse(`${writeLogTo(game, node)} ${moveText(idle(node))} ${moveText(back(idle(node)))}`);
    expect(moves.slice(-2).map(({ loss }) => loss)).toEqual([0, 0]);
  });

  it('counts a gap at any time before a deal as keeping to that advice', () => {
    const score = (moves) => analyse(board(['4D', 'KC | 9S', 'JD | 5C'], 'stock: 2H QD 6S', moves)).report.advice[3];
    expect(['deal', '1-3 2-1 deal'].map(score)).toMatchObject([
      { point: 'B4', kept: 0, chances: 1 },
      { kept: 1, chances: 1 },
    ]);
  });

  it('refuses a library call that is given no text', () => {
    for (const log of [undefined, null, 5, {}]) expect(faultOf(() => analyse(log, null)).code).toBe('not-text');
  });

  it('sums up habits across games', () => {
    const { games: count, habits, ideas, trend } = habitsOf(analysed.map(([, analysis]) => analysis));
    expect(count).toBe(4);
    expect(habits.map(({ cost }) => cost)).toEqual(habits.map(({ cost }) => cost).sort((a, b) => b - a));
    expect(habits[0].count).toBeGreaterThan(0);
    expect(ideas[0].cost).toBeGreaterThanOrEqual(ideas.at(-1).cost);
    expect(trend).not.toBeNull();
  });
});
