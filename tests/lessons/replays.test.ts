import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { readGames } from '../../src/formats/read-games';
import { tagValue } from '../../src/game/tags';
import { endOf, lineAfter } from '../../src/game/tree';
import { claimsOf } from '../../src/lessons/comment-claims';
import { findingsInLog } from '../../src/lessons/content-faults';
import { isWon } from '../../src/rules/position';
import { board } from '../support';

const untrueIn = (game) => claimsOf(game).flatMap(({ ply, words, isTrue }) => (isTrue ? [] : `${ply}: ${words}`));

describe('the check of a comment', () => {
  const commented = (text) => readLog(board(['2D 3C | 8S', '9H', '9S', ''], `1-3 {${text}} 1-4`));

  it('passes what is true of its stretch', () => {
    const game = commented(
      '8♠ goes onto 9♠ and turns column 1. Column 1 hides two. 8♠ could go onto 9♥. It makes one suit join.',
    );
    expect(claimsOf(game).length).toBeGreaterThan(5);
    expect(untrueIn(game)).toEqual([]);
  });

  it.each([
    '8♠ goes onto 9♥.',
    'Look at 9♥ 8♠.',
    'Look at 9♥ in column 3.',
    'That turns column 2.',
    'That empties column 3.',
    'Column 1 hides three.',
    'Five cards are face down.',
    'There are two gaps.',
    'Two rows are left.',
    '9♠ could go on 9♥.',
    'Next comes 2♦.',
    '9♥ goes into the gap.',
    'It makes two suit joins.',
    'The count rises by 50.',
    'A safe step.',
    'There are three sure turns.',
    'The spades leave the table.',
    'The method would start with 8♠ onto 9♥.',
    'Look at 8♠ in column 12.',
  ])('catches "%s"', (text) => {
    expect(untrueIn(commented(text))).toHaveLength(1);
  });

  it('holds a sentence about the table to its own move, and lets one about the moves look ahead', () => {
    const game = (text) => readLog(board(['KD 8S 7H', '9S', ''], `1-3 {${text}} 1-2 3-2`));
    expect(untrueIn(game('Column 2 is now a run from 9♠ to 7♥.'))).toEqual(['1: 9♠ to 7♥']);
    expect(untrueIn(game('This makes a run from 9♠ to 7♥.'))).toEqual([]);
  });

  it('warns the writer of a commentary, and nobody else', () => {
    const findings = (...tags) =>
      findingsInLog([...readGames(board(['2D | 8S', '9H'], ...tags, '1-2 {That turns column 2.}'))][0]);
    expect(findings()).toEqual([]);
    expect(findings('[Annotator "Me"]')).toEqual([
      { isWarning: true, message: expect.stringContaining('"turns column 2" in the comment on move 1') },
    ]);
  });
});

describe('the games with commentary', () => {
  const games = readdirSync('replays').map((name) => [name, readLog(readFileSync(`replays/${name}`, 'utf8'))]);

  it.each(games)('%s says who played and who wrote, and its comments fit the board', (_, game) => {
    expect(tagValue(game.tags, 'Player')).toMatch(/engine|program/);
    expect(tagValue(game.tags, 'Annotator')).toContain('model');
    expect(game.root.comments.join().length).toBeGreaterThan(200);
    expect(lineAfter(game.root).filter(({ comments }) => comments.length > 0).length).toBeGreaterThanOrEqual(25);
    expect(claimsOf(game).length).toBeGreaterThan(50);
    expect(untrueIn(game)).toEqual([]);
  });

  it('are wins in five variants, and losses in two', () => {
    const results = games.map(([, { root }]) => `${root.position.rules.variant} ${isWon(endOf(root).position)}`);
    const wins = ['spider', 'spider-2', 'tarantula', 'black-widow', 'spiderette'].map((variant) => `${variant} true`);
    expect(results).toEqual(expect.arrayContaining([...wins, 'spider false', 'black-widow false']));
  });
});
