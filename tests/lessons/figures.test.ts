import { describe, expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { findingSentence } from '../../src/lessons/findings';
import { readLesson } from '../../src/lessons/lesson';
import { METHODS, RULES } from '../../src/method/method';
import { falseClaims } from './claims';

const finding = (against, keeping, margin) => {
  const value = keeping - against;
  const gain = { value, low: value - margin, high: value + margin, games: 4000 };
  return { variant: 'spider', together: { against, keeping, gain }, players: [] };
};
const page = (text) => readLesson('a.md', text);

describe('a finding', () => {
  it.each([
    [0.12, 0.24, 0.01, 'In Spider, this takes wins from 12 in 100 to 24 in 100.'],
    [0.176, 0.182, 0.004, 'In Spider, this takes wins from 17.6 in 100 to 18.2 in 100.'],
    [0.2, 0.15, 0.01, 'In Spider, this brings wins down from 20 in 100 to 15 in 100.'],
    [0.17, 0.18, 0.02, 'This made too little difference to measure in Spider: 18 wins in 100 with it, and 17 without.'],
  ])('claims only what its interval shows: %f to %f', (against, keeping, margin, sentence) => {
    expect(findingSentence('this', finding(against, keeping, margin))).toBe(sentence);
  });

  it('leads with its sentence, and folds the chart and the method beneath', () => {
    const { html, problems } = page('{{result B1 spider}}');
    expect(problems).toEqual([]);
    expect(html).toMatch(
      /<div class="finding"><p>[^<]*in 100[^<]*<\/p><details>.*<table class="chart">.*Against the advice/,
    );
  });
});

describe('a figure', () => {
  it.each([
    'win spider',
    'winnable spiderette',
    'margin tarantula',
    'verdict B1',
    'strength learner spider',
    'weight gaps',
    'weight deal:suit-joins spiderette',
    'wins tarantula 3',
    'worth deal-last',
  ])('{{%s}} is text in a sentence', (name) => {
    const { html, problems } = page(`It is {{${name}}}.`);
    expect(problems).toEqual([]);
    expect(html).toMatch(/<p>It is [^{<]*\d[^{<]*<\/p>/);
  });

  it.each(['B1', 'S5', 'lifts', 'ladder', 'winnable'])('{{chart %s}} is a table', (name) => {
    expect(page(`{{chart ${name}}}`).html).toContain('<table class="chart">');
  });

  it.each([
    ['{{win chess}}', 'have no'],
    ['{{win constructor}}', 'have no'],
    ['{{result B1 tarantula}}', 'have no'],
    ['{{weight constructor}}', 'have no'],
    ['{{points spider luck}}', 'have no'],
    ['{{wins spider 9}}', 'have no'],
    ['{{score nowhere}}', 'have no'],
    ['See {{chart ladder}} here', 'a paragraph of its own'],
  ])('%s is a fault', (text, cause) => {
    expect(page(`# A\n\n${text}`).problems).toMatchObject([{ line: 3, message: expect.stringContaining(cause) }]);
  });

  it('scores two lines by the counts in which they differ', () => {
    const log = '[Variant "spider"]\n[Columns "3"]\n[Id "a"]\n1: KD | 8S\n2: 2C | 9S\n3: 2D | 9H\n\n1-2 (1-3)';
    const { html } = page(`\`\`\`board\n${log}\n\`\`\`\n\n{{score a}}`);
    expect(html).toContain(`Each suit join</th><td>+1</td><td>+${METHODS[0].count['suit-joins']}</td>`);
    expect(html).not.toContain('gap');
  });

  it('says how a game’s method differs from that of four suits', () => {
    expect(page('{{changes spider}}').html).toContain('stay the same');
    for (const { variant, count } of METHODS) {
      const changed = Object.entries(count).filter(([term, weight]) => METHODS[0].count[term] !== weight);
      for (const [, weight] of changed) expect(page(`{{changes ${variant}}}`).html).toContain(`: ${weight} point`);
    }
    expect(page('{{rule deal-last}}').html).toContain(RULES['deal-last'].sentence);
  });

  it('writes into a comment what its moves did to the count', () => {
    const log =
      '[Variant "spider"]\n[Columns "3"]\n1: KD 8S\n2: 9S\n3: KC 8H\n\n1-2 (3-2 {[%count deal]}) {So: [%count deal]}';
    const [{ board }] = page(`\`\`\`board\n${log}\n\`\`\``).boards;
    const [suit, other] = board.game.root.children.map(({ comments }) => comments[0]);
    expect(suit).toMatch(
      new RegExp(`^So: Deal’s count \\+\\d+ \\(.*suit join \\+${METHODS[0].dealCount['suit-joins']}`),
    );
    expect(other).not.toMatch(/\(suit join|\[%/);
  });
});

it('the first use of a glossary’s word links to it, but not in a heading or a link', () => {
  const text = '# A run\n\nSee [the run](#/lab). Run moves move a run, or a second run.';
  const { html } = readLesson('a.md', text, new Map(), ['run', 'run-move']);
  expect([...html.matchAll(/glossary\?at=([\w-]+)">([^<]*)/g)].map(([, heading, words]) => [heading, words])).toEqual([
    ['run-move', 'Run moves'],
    ['run', 'run'],
  ]);
  expect(html).toContain('move a <a class="word"');
});

describe('the check of a board’s words', () => {
  const claimsOf = (comment) =>
    falseClaims(readLog(`[Variant "spider"]\n[Columns "3"]\n1: 8S\n2: 9S\n3: 9H\n1-2 {${comment}}`));

  it('passes true words and catches false ones', () => {
    expect(claimsOf('8♠ goes onto 9♠ in column 2, and column 1 is empty.')).toEqual([]);
    expect(claimsOf('8♠ goes onto 9♥ in column 2, and column 3 is empty.')).toHaveLength(3);
  });
});
