import { describe, expect, it } from 'vitest';
import { readLine } from '../../src/formats/read-line';
import { dealOf } from '../../src/rules/deal';
import { legalShifts } from '../../src/rules/legal';
import { lineOf, stepsIn } from '../../src/rules/line';
import { DEAL, moveText } from '../../src/rules/move';
import { play, preview, tablesOf } from '../../src/rules/play';
import { rulesOf } from '../../src/rules/variant';

const start = dealOf(rulesOf('spider-1'), '1');
const [turn] = legalShifts(start);

describe('a line', () => {
  it('says what it does, and stops before its new card', () => {
    const line = lineOf(start, readLine(start, [moveText(turn)]));
    expect(line).toMatchObject({ moves: [turn], turns: [turn.from], suitJoins: 1 });
    expect(tablesOf(line)).toEqual([start, line.end]);
    expect(line.end.columns[turn.from].up).toEqual([]);
  });

  it('has tables and steps past a card that the position knows', () => {
    const line = { start, moves: [turn, DEAL] };
    const turned = play(start, turn).position;
    expect(tablesOf(line)).toEqual([start, turned, preview(turned, DEAL).position]);
    expect(stepsIn(line).map(({ aim }) => aim.kind)).toEqual(['turn', 'deal']);
  });
});
