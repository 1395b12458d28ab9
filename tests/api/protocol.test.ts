import { describe, expect, it } from 'vitest';
import * as library from '../../src/api';
import { reply } from '../../src/api/protocol';
import { rateOf } from '../../src/api/play-out';
import { board, faultOf } from '../support';

const ask = (request) => JSON.parse(reply(JSON.stringify(request)));
const log = board(['2D | 8S', '9H', ''], 'stock: 3');

describe('the protocol', () => {
  it('shows all that the log knows, and repeats the id', () => {
    expect(ask({ id: [1], op: 'show', log })).toEqual({
      id: [1],
      variant: 'spider',
      columns: [
        { down: ['2D'], up: ['8S'] },
        { down: [], up: ['9H'] },
        { down: [], up: [] },
      ],
      stock: ['??', '??', '??'],
      collected: [],
      legal: ['1-2/1', '1-3/1', '2-3/1'],
      status: 'playing',
    });
  });

  it('takes "analyze", and gives one entry for each move, undo too', () => {
    expect(ask({ op: 'analyze', log: `${log}\n1-2 undo` }).moves.map(({ move }) => move)).toEqual(['1-2/1', 'undo']);
  });

  it('simulates', () => {
    expect(ask({ op: 'simulate', variant: 'Spiderette', games: 3 })).toMatchObject({
      variant: 'spiderette',
      games: 3,
      from: 1,
    });
  });

  it.each([
    ['{', /not JSON/],
    ['[]', /JSON object/],
    ['{"op":"hnit"}', /Did you mean "hint"/],
    ['{"op":"show"}', /needs "log"/],
    ['{"op":"hint","level":"slow","log":""}', /"level"/],
  ])('refuses %s', (line, message) => expect(JSON.parse(reply(line)).error.message).toMatch(message));

  it.each(['show', 'hint', 'analyse', 'solve'])('carries warnings in %s, and only where there are some', (op) => {
    const known = board(['8S', '9H']);
    expect(ask({ op, log: `[Lifts "any"]${known}` }).warnings).toEqual([expect.stringContaining('Lifts')]);
    expect(ask({ op, log: known })).not.toHaveProperty('warnings');
  });

  it('places a fault in the log', () => {
    expect(ask({ id: 7, op: 'show', log: `${log}\n deal` })).toMatchObject({ id: 7, error: { line: 7, column: 2 } });
  });
});

it.each([undefined, null, 5, {}, ['a']])('the library refuses %j with its own error', (value) => {
  for (const call of [library.show, library.hint, library.solve, library.analyse, library.convert])
    expect(faultOf(() => call(value))).toMatchObject({ code: 'not-text', message: expect.stringContaining('as text') });
});

it('the library exports what it has promised, and no more', () => {
  expect(Object.keys(library).sort()).toEqual([
    'SpinneretError',
    'analyse',
    'convert',
    'hint',
    'readPicture',
    'readRecording',
    'show',
    'solve',
    'variants',
  ]);
});

it('a win rate has Wilson’s interval', () => {
  expect(rateOf(50, 100).interval.map((end) => end.toFixed(4))).toEqual(['0.4038', '0.5962']);
});
