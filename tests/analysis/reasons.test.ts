import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { analyse, convert, hint } from '../../src/api';
import { analyseGame } from '../../src/api/replies';
import { adviceTasks } from '../../src/api/tasks/hint-tasks';
import { reviewTasks } from '../../src/api/tasks/review-tasks';
import { sum } from '../../src/base/numbers';
import { readLog } from '../../src/formats/read';
import { readLine } from '../../src/formats/read-line';
import { writeLog, writeLogTo } from '../../src/formats/write';
import { lineAfter } from '../../src/game/tree';
import { RULES } from '../../src/method/method';
import { stepsWithinSight } from '../../src/method/steps';
import { weakGame } from '../../src/research/weak-players';
import { moveText } from '../../src/rules/move';
import { blind } from '../../src/rules/view';
import { board, replayText, shared, suit } from '../support';
import { falseClaims, replayed } from './claims';
import { disagreements } from './second-go';

const isMark = ({ verdict }) => verdict !== 'best' && verdict !== 'good';
const movesIn = (steps) => steps.flatMap(({ moves }) => moves);
const NO_BLAME = ['long-mixed-run', 'good-find', 'beyond-sight'];

const analysed = ['spider', 'tarantula', 'black-widow', 'spiderette'].map((variant, at) => {
  const game = weakGame('beginner', variant, 21 + at);
  return { game, nodes: [game.root, ...lineAfter(game.root)], analysis: analyseGame(game, 'quick') };
});
const marks = analysed.flatMap(({ game, nodes, analysis }) =>
  analysis.moves.flatMap((move, at) => (move.why ? [{ ...move, at, game, nodes }] : [])),
);

describe('in weak players’ games', () => {
  it('every mark has a reason, and no other move has', () => {
    expect(marks.length).toBeGreaterThan(5);
    for (const move of analysed.flatMap(({ analysis }) => analysis.moves)) expect('why' in move).toBe(isMark(move));
  });

  it('every count and sentence is borne out by replaying it', () => {
    expect(analysed.flatMap(({ game, analysis }) => falseClaims(game, analysis))).toEqual([]);
  });

  it('both lines start on the table before the marked move, and the player’s is the game’s own', () => {
    for (const { why, nodes, at } of marks) {
      const own = nodes.slice(at + 1, at + 1 + why.played.length);
      expect(why.from).toBe(at);
      expect(replayed(nodes[at].position, why.played).map(({ move }) => move)).toEqual(own.map(({ action }) => action));
      expect(own.at(-1).fresh || own.at(-1).sets.length > 0 || own.at(-1) === nodes.at(-1)).toBe(true);
    }
  });

  it('the line to learn is within sight', () => {
    for (const { why, nodes } of marks) {
      const start = blind(nodes[why.from].position);
      expect(stepsWithinSight({ start, moves: readLine(start, movesIn(why.steps)) }, 3)).toBeDefined();
    }
  });

  it('playing that line earns no mark and no trap, passes Retry, and ends on the win chance that was promised', () => {
    expect(marks.flatMap(({ game, why }) => disagreements(game, why))).toEqual([]);
  });

  it('only a mark has an avoidable loss, which is part of its loss, and marks cover over a third of all', () => {
    const moves = analysed.flatMap(({ analysis }) => analysis.moves);
    for (const { why, avoidable, loss } of moves) {
      expect(avoidable >= 0.025).toBe(why !== undefined);
      expect(avoidable).toBeLessThanOrEqual(why ? loss : 0);
    }
    expect(sum(moves.map(({ avoidable }) => avoidable))).toBeGreaterThan(0.35 * sum(moves.map(({ loss }) => loss)));
  });

  it('a loss beyond sight is noted, called good and never best', () => {
    const beyond = analysed.flatMap(({ analysis }) => analysis.moves).filter(({ why, loss }) => !why && loss >= 0.025);
    expect(beyond.length).toBeGreaterThan(0);
    for (const { verdict, notes } of beyond) {
      expect(verdict).toBe('good');
      expect(notes.map(({ kind }) => kind)).toContain('beyond-sight');
    }
  });

  it('a shorter sight blames less of the same loss', () => {
    const [{ game, analysis }] = analysed;
    const { report, moves } = analyseGame(game, 'quick', 1);
    expect(report.losses).toBeCloseTo(analysis.report.losses, 9);
    expect(report.avoidable).toBeLessThan(analysis.report.avoidable);
    expect(moves.flatMap(({ why }) => why?.steps ?? []).filter(({ runMoves }) => runMoves > 1)).toEqual([]);
  });

  it('no rebuke stands under "best"', () => {
    const best = analysed.flatMap(({ analysis }) => analysis.moves).filter(({ verdict }) => verdict === 'best');
    expect(best.flatMap(({ notes }) => notes).filter(({ kind }) => !NO_BLAME.includes(kind))).toEqual([]);
  });

  it('every link leads to a lesson and a rule that exist', () => {
    const slugs = readdirSync('lessons').map((file) => /([a-z][a-z-]*)\.md$/.exec(file)?.[1]);
    const notes = analysed.flatMap(({ analysis }) => analysis.moves).flatMap((move) => move.notes);
    expect([...notes, ...marks.map(({ why }) => why)].filter(({ lesson }) => !slugs.includes(lesson))).toEqual([]);
    expect(marks.filter(({ why }) => !(why.rule in RULES))).toEqual([]);
  });

  it('a real choice is one where a hasty turn is marked and the solution is not', () => {
    const [{ game, nodes }] = analysed;
    const choices = reviewTasks.realChoices(writeLog(game), 3);
    expect(choices.length).toBeGreaterThan(0);
    expect(choices.length).toBeLessThan(nodes.filter(({ fresh }) => fresh).length);
    for (const { ply, solution } of choices)
      expect(adviceTasks.answer(`${writeLogTo(game, nodes[ply])} ${solution.map(moveText).join(' ')}`, ply).sound).toBe(
        true,
      );
  });

  it('the report leads with an idea and the marks that it lies behind, and keeps luck apart', () => {
    for (const { moves, report } of analysed.map(({ analysis }) => analysis)) {
      const own = moves.flatMap(({ why }, at) => (why && why.idea === report.focus.idea ? [at + 1] : []));
      expect(report.focus?.moves ?? []).toEqual(own);
      expect(report.focus === null).toBe(!moves.some(isMark));
      expect(report.blame).not.toMatch(/luck|cards/);
      expect(report.fortune).toMatch(/^The cards/);
      expect(report.advice.map(({ point }) => point).join(' ')).toBe('B1 B2 B3 B4 B5 S2 S3 S4');
      expect(JSON.stringify(report)).not.toMatch(/\b1 points/);
    }
  });
});

describe('a reason', () => {
  // A small board has no marks, but a try on one has a reason.
  const reasonFor = (columns, ...rest) => adviceTasks.answer(board(columns, ...rest), 0).why;

  it.each([
    [
      'wrong-turn',
      'gaps',
      'Your line spends a gap that you could keep: play 8♠ onto 9♠, which turns column 3; then column 1 is still empty.',
      ['', 'KD | QC', 'AD | 8S', '9S'],
      '2-1',
    ],
    [
      'wrong-turn',
      'sure-turns',
      'You could have turned both column 1 and column 2: first play 10♥ onto J♥, which turns column 1; then 9♠ onto 10♥ can still follow.',
      ['2D | TH', '3C | 9S', 'KC JH'],
      '2-1',
    ],
    [
      'poor-deal',
      'turns',
      'It was too soon to deal: play 8♠ onto 9♠, which turns column 1.',
      ['2D | 8S', '9S'],
      'stock: KD KC',
      'deal',
    ],
    [
      'missed-step',
      'sets',
      'K♠ to 2♠ in column 1 and A♠ in column 2 make a set: play A♠ onto 2♠, which collects the spades.',
      [`2D | ${suit('S', 'K', '2')}`, '9H AS', 'JC | 4H', '5C'],
      '3-4',
    ],
    [
      'poor-deal',
      'suit-joins',
      'Before dealing you could have had one more suit join (8♠ on 9♠): first play 8♠ onto 9♠, which makes a suit join.',
      ['KD 9S', 'KC 8S'],
      'stock: 2H 2C',
      'deal',
    ],
    [
      'mixed-run-trap',
      'suit-joins',
      'Your line leaves 8♠ on 9♥, which mixes suits for nothing, and costs 1 suit join: deal at once.',
      ['KD 9S 8S', 'KC 9H'],
      'stock: 2H 2C',
      '1-2/1 deal',
    ],
  ])('names what differs: %s, %s', (idea, count, text, columns, ...rest) => {
    const reason = reasonFor(columns, ...rest);
    expect([reason.idea, reason.counts[0].name, reason.text]).toEqual([idea, count, text]);
  });

  it('lights what differs on each end table', () => {
    expect(reasonFor(['', 'KD | QC', 'AD | 8S', '9S'], '2-1').lit.better.columns).toContain(0);
  });
});

describe('a second go at a mark', () => {
  const retry = ({ game, nodes, why }, line) =>
    adviceTasks.answer(`${writeLogTo(game, nodes[why.from])} ${line.join(' ')}`, why.from);
  const whole = marks
    .filter(({ why, nodes }) => nodes[why.from].fresh && nodes[why.from + why.played.length].fresh)
    .slice(0, 4);

  it('is sound with the engine’s plan, and never with the marked line, which gets its reason again', () => {
    expect(whole.length).toBeGreaterThan(0);
    for (const mark of whole) {
      const { plan } = hint(writeLogTo(mark.game, mark.nodes[mark.why.from]));
      const [best, again] = [retry(mark, plan), retry(mark, mark.why.played)];
      expect([best.sound, best.loss, again.sound]).toEqual([true, 0, false]);
      expect(again.why).toEqual(mark.why);
    }
  });

  it('fails a line that only shuffles before the marked deal', () => {
    const game = '[Variant "tarantula"] [Deal "12"] 5-8 3-1 6-1 9-3 7-9 deal 7-10 8-1 9-1 3-1 3-2 10-3/2 2-6 4-7';
    expect(adviceTasks.answer(`${game} 6-2 deal`, 14).sound).toBe(false);
  });

  it('gives a wrong try a reason of its own, and a nudge that names no better move', () => {
    const { sound, why, nudge } = adviceTasks.answer('[Variant "spider"] [Deal "5"] deal', 0);
    expect([sound, why.played, nudge]).toEqual([false, ['deal'], 'It was too soon to deal.']);
  });
});

it('does not say that a move gave anything up where the better line begins with it too', () => {
  const { moves, report } = analyse(replayText('lost-to-a-trap'));
  const begunAlike = report.moments.filter(({ move }) => moves[move - 1].why.text.includes('after your first'));
  expect(begunAlike.length).toBeGreaterThan(0);
  for (const { text } of begunAlike) expect(text).toMatch(/was right, but what followed gave up/);
});

describe.skipIf(!existsSync(shared('cases/review')))('games that were once explained wrongly', () => {
  const files = ['missed-join-that-was-made', 'is-now-a-mixed-run-too-early', 'widow-909', 'human-win'];

  it.each(files)('%s', (name) => {
    const game = readLog(readFileSync(shared(`cases/review/${name}.spider`), 'utf8'));
    const analysis = analyseGame(game, 'quick');
    expect(falseClaims(game, analysis)).toEqual([]);
    expect(analysis.moves.flatMap(({ why }) => (why ? disagreements(game, why) : []))).toEqual([]);
  });
});

it.skipIf(!existsSync(shared('kpat')))('gives a fair accuracy to a game with every card showing and one slip', () => {
  const [log] = convert(readFileSync(shared('kpat/saves/2suit-faceup-demo.kpat')));
  expect(analyse(log).report.accuracy).toBeGreaterThan(60);
});
