import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { confirmLesson } from '../../src/research/tables/confirm';
import { decisionsOf } from '../../src/research/tables/decision';
import { recordedGame } from '../../src/research/tables/decisions.job';
import { tablesFor } from '../../src/research/tables/find-tables';
import { TABLE_KINDS } from '../../src/research/tables/kinds';
import { describedLine } from '../../src/research/tables/described-line';
import { dealOf } from '../../src/rules/deal';
import { tableKey } from '../../src/rules/position';
import { rulesOf } from '../../src/rules/variant';
import { folderWith } from '../support';

/** Which of the three ways to borrow a gap a line shows. */
function kindsOf(columns, moves) {
  const layout = columns.map((cards, index) => `${index + 1}: ${cards}`).join('\n');
  const { root } = readLog(`[Variant "spider"]\n[Columns "${columns.length}"]\n${layout}\n${moves}`);
  const line = lineAfter(root).map(({ action }) => action);
  return ['borrow', 'carry', 'swap'].filter((name) => TABLE_KINDS[name].shows(describedLine(root.position, line), {}));
}

describe('finding tables for lessons', () => {
  it('tells a loan, a carry and a swap apart', () => {
    expect(kindsOf(['KD | 9C 6H', '', '4S | 7H 8C', 'TD'], '1-2 3-1 2-3 1-4/2')).toEqual(['borrow']);
    expect(kindsOf(['KD 8S 7H', '', '9D', '2C | 6D'], '1-2 1-3 2-3 4-3')).toEqual(['carry']);
    expect(kindsOf(['KD | 9S 8H', '3C | 9H 8S', '', 'TD'], '1-3 2-1 3-2 1-4/2')).toEqual(['swap']);
  });

  it('gives a table of a real game, and says where in the game it comes', () => {
    const game = recordedGame({ variant: 'spider', deal: 1 });
    const decisions = decisionsOf(1, dealOf(rulesOf('spider'), '1'), game);
    const anyTurn = { variant: 'spider', moves: [2, 9], chances: [0, 1], shows: ({ turns }) => turns.length > 0 };
    const [log] = tablesFor(anyTurn, decisions, 1);
    const ply = Number(/after move (\d+)/.exec(log)[1]);
    expect(tableKey(readLog(log).root.position)).toBe(tableKey(decisions.find((each) => each.ply === ply).position));
  });

  it('confirms a sound line, and refuses one that deals over six sure turns', () => {
    const board = (moves) => `\`\`\`board\n[Variant "spider"]\n[Deal "5076"]\n${moves}\n\`\`\`\n`;
    const folder = folderWith({ 'a.md': board('6-4 (deal)') + board('deal (6-4)') });
    const passed = confirmLesson(join(folder, 'a.md'), 'quick').map((each) => each.passed);
    expect(passed).toEqual([true, true, false, false]);
  });
});
