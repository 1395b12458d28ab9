import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { identitiesAlong, moveIdentity } from '../../src/analysis/reasons/shared-moves';
import { THRESHOLDS } from '../../src/analysis/verdict';
import { analyse, convert, hint } from '../../src/api';
import { analyseGame, analyserOf } from '../../src/api/replies';
import { adviceTasks } from '../../src/api/tasks/hint-tasks';
import { readLog } from '../../src/formats/read';
import { readLine } from '../../src/formats/read-line';
import { writeLogTo } from '../../src/formats/write';
import { lineAfter } from '../../src/game/tree';
import { verdictOn } from '../../src/research/tables/line-verdicts';
import { weakGame } from '../../src/research/weak-players';
import { DEAL } from '../../src/rules/move';
import { COUNT_WORDS } from '../../src/wording/count-words';
import { IDEA_WORDS, TECHNIQUE_WORDS } from '../../src/wording/ideas';
import { whyOf } from '../../src/wording/why';
import { board, shared, suit } from '../support';
import { falseClaims, replayed } from './claims';

const isMark = ({ verdict }) => verdict !== 'best' && verdict !== 'good';
const movesIn = (steps) => steps.flatMap(({ moves }) => moves);
const NO_BLAME = ['long-mixed-run', 'good-find'];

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

  it('the player’s line is the game’s own, to the end of its stretch', () => {
    for (const { why, nodes, at } of marks) {
      const own = nodes.slice(why.from + 1, why.from + 1 + why.played.length);
      expect(replayed(nodes[why.from].position, why.played).map(({ move }) => move)).toEqual(
        own.map(({ action }) => action),
      );
      expect(own).toContain(nodes[at + 1]);
      expect(own.at(-1).fresh || own.at(-1) === nodes.at(-1)).toBe(true);
    }
  });

  it('the line to learn wins back most of the loss', () => {
    for (const { why, winChance, luck, loss } of marks)
      expect(why.winChance).toBeGreaterThan(winChance - luck + loss / 2);
  });

  it('the line to learn, played and analysed afresh, gives up less than half of what the mark did', () => {
    for (const { why, nodes, loss } of marks) {
      const { position } = nodes[why.from];
      expect(verdictOn(position, readLine(position, movesIn(why.steps)), 'quick').loss).toBeLessThan(loss / 2);
    }
  });

  it('a very long line is called hard to see, and a short line beside it beats the player’s by less', () => {
    expect(marks.some(({ why }) => why.long)).toBe(true);
    for (const { why, winChance, luck } of marks) {
      expect(why.text.includes('hard to see')).toBe(why.long);
      if (!why.short) continue;
      expect(movesIn(why.short.steps).length).toBeLessThan(movesIn(why.steps).length);
      expect(why.short.winChance).toBeGreaterThan(winChance - luck);
    }
  });

  it('a move that the better line also plays is blamed only for ending the stretch too soon', () => {
    for (const { why, nodes, at } of marks) {
      const { position } = nodes[why.from];
      const line = replayed(position, movesIn(why.steps)).map(({ move }) => move);
      const isShared = identitiesAlong(position, line).includes(moveIdentity(nodes[at].position, nodes[at + 1].action));
      expect(!isShared || why.from + why.played.length === at + 1).toBe(true);
    }
  });

  it('no rebuke stands under "best", or on an unmarked move in a game that is won or dead', () => {
    for (const move of analysed.flatMap(({ analysis }) => analysis.moves)) {
      if (move.notes.every(({ kind }) => NO_BLAME.includes(kind))) continue;
      const before = move.winChance - move.luck + move.loss;
      expect(move.verdict).not.toBe('best');
      expect(isMark(move) || (before >= 0.02 && before < 0.95)).toBe(true);
    }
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
  // A small board has no marks, so its reasons are read from the facts.
  function reasonFor(columns, ...rest) {
    const { moves } = analyserOf(readLog(board(columns, ...rest)), 'quick')
      .judgeAll()
      .facts();
    return whyOf(moves.find(({ reason }) => reason).reason);
  }

  it.each([
    ['keep-the-gap', 'gaps', /You spent your gap on Q♣.*keeps column 1 empty/, ['', 'KD | QC', 'AD | 8S', '9S'], '2-1'],
    ['turn-before-the-deal', 'turns', /turns a card in column 1/, ['2D | 8S', '9S'], 'stock: KD KC', 'deal'],
    ['see-the-set', 'sets', /collects the spades/, [`2D | ${suit('S', 'K', '2')}`, '9H AS', 'JC | 4H', '5C'], '3-4'],
    ['tidy-before-the-deal', 'suit-joins', /8♠ on 9♠/, ['KD 9S', 'KC 8S'], 'stock: 2H 2C', 'deal'],
  ])('names what differs: %s', (idea, count, text, columns, ...rest) => {
    const reason = reasonFor(columns, ...rest);
    expect([reason.idea, reason.counts[0].name]).toEqual([idea, count]);
    expect(reason.text).toMatch(text);
  });

  it('points to the home that the marked move took', () => {
    const columns = ['2D | 8S', 'KC 8H', 'KD 9H'];
    expect(reasonFor(columns, 'stock: KS KH 2C', '2-3 deal').text).toContain('8♥ takes the 9♥ that 8♠ needed');
  });

  it('says that a move covers a card only where the rule then keeps that card from lifting', () => {
    const columns = ['2D | 8S', 'KC 7H', 'KD 9S'];
    const textIn = (variant) => reasonFor(columns, `[Variant "${variant}"]`, 'stock: KS KH 2C', '2-1 deal').text;
    expect(textIn('spider')).toContain('7♥ covers 8♠');
    expect(textIn('black-widow')).not.toContain('covers');
  });

  it('says where the pieces of a missed set lie', () => {
    const columns = [`2D | ${suit('S', 'K', '2')}`, '9H AS', 'JC | 4H', '5C'];
    expect(reasonFor(columns, '3-4').text).toContain('K♠ to 2♠ in column 1 and A♠ in column 2');
  });

  it('lights what differs on each end table', () => {
    expect(reasonFor(['', 'KD | QC', 'AD | 8S', '9S'], '2-1').lit.better.columns).toContain(0);
  });

  it('links only to lessons that exist', () => {
    const slugs = readdirSync('lessons', { recursive: true }).map((file) => /([a-z][a-z-]*)\.md$/.exec(file)?.[1]);
    const linked = [IDEA_WORDS, TECHNIQUE_WORDS, COUNT_WORDS].flatMap(Object.values).map(({ lesson }) => lesson);
    expect(linked.filter((lesson) => !slugs.includes(lesson))).toEqual([]);
  });
});

describe('a second go at a mark', () => {
  const retry = ({ game, nodes, why }, line) =>
    adviceTasks.answer(
      `${writeLogTo(game, nodes[why.from])} ${line.join(' ')}`,
      why.from,
      readLine(nodes[why.from].position, why.played),
    );
  const whole = marks
    .filter(({ why, nodes }) => nodes[why.from].fresh && nodes[why.from + why.played.length].fresh)
    .slice(0, 4);

  it('is sound with the engine’s plan, and never with the marked line, which gets its reason again', () => {
    expect(whole.length).toBeGreaterThan(0);
    for (const mark of whole) {
      const { plan } = hint(writeLogTo(mark.game, mark.nodes[mark.why.from]));
      const [best, again] = [retry(mark, plan), retry(mark, mark.why.played)];
      expect([best.sound, best.loss, again.sound]).toEqual([true, 0, false]);
      expect(again.moves.flatMap(({ why }) => why?.text ?? [])).toContain(again.why);
    }
  });

  it('finds no clear gain in a line that only shuffles before the marked deal', () => {
    const game = '[Variant "tarantula"] [Deal "12"] 5-8 3-1 6-1 9-3 7-9 deal 7-10 8-1 9-1 3-1 3-2 10-3/2 2-6 4-7';
    const { sound, loss, playedLoss } = adviceTasks.answer(`${game} 6-2 deal`, 14, [DEAL]);
    expect(sound).toBe(false);
    expect(playedLoss - loss).toBeLessThan(THRESHOLDS.inaccuracy);
  });

  it('gives a wrong try a reason of its own', () => {
    const { sound, why, moves } = adviceTasks.answer('[Variant "spider"] [Deal "5"] deal', 0);
    expect([sound, why, moves[0].why.played]).toEqual([false, moves[0].why.text, ['deal']]);
    expect(adviceTasks.answer(board(['', 'KD | QC', 'AD | 8S', '9S', '2C | KH'], '5-1'), 0).why).toContain('K♥');
  });
});

describe.skipIf(!existsSync(shared('cases/review')))('games that were once explained wrongly', () => {
  const files = ['missed-join-that-was-made', 'is-now-a-mixed-run-too-early', 'widow-909', 'human-win'];

  it.each(files)('%s', (name) => {
    const game = readLog(readFileSync(shared(`cases/review/${name}.spider`), 'utf8'));
    const analysis = analyseGame(game, 'quick');
    expect(falseClaims(game, analysis)).toEqual([]);
    const rebuked = analysis.moves.filter(({ notes }) => notes.some(({ kind }) => !NO_BLAME.includes(kind)));
    expect(rebuked.filter((move) => !isMark(move) && move.winChance - move.luck >= 0.95)).toEqual([]);
  });
});

it.skipIf(!existsSync(shared('kpat')))('gives a fair accuracy to a game with every card showing and one slip', () => {
  const [log] = convert(readFileSync(shared('kpat/saves/2suit-faceup-demo.kpat')));
  expect(analyse(log).report.accuracy).toBeGreaterThan(60);
});
