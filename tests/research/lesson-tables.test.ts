import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readLog } from '../../src/formats/read';
import { lineAfter, movesOf } from '../../src/game/tree';
import { methodLine } from '../../src/method/plan';
import { confirmLesson } from '../../src/research/tables/confirm';
import { momentsIn, tablesFor } from '../../src/research/tables/find-tables';
import { TABLE_KINDS } from '../../src/research/tables/kinds';
import { tableKey } from '../../src/rules/position';
import { folderWith } from '../support';

describe('finding tables for lessons', () => {
  it('gives a table of a real game with the method’s line, and says where in the game it comes', () => {
    const moments = momentsIn('spider', 10);
    const [log] = tablesFor(TABLE_KINDS.one, moments, 1);
    const { root } = readLog(log);
    const { start: position } = moments.find(({ deal, ply }) => log.includes(`Deal ${deal} after move ${ply},`)).line;
    expect(tableKey(root.position)).toBe(tableKey(position));
    expect(movesOf(lineAfter(root))).toEqual(methodLine(position).moves);
  });

  it('confirms a sound line, and refuses one that deals over six sure turns', () => {
    const board = (moves) => `\`\`\`board\n[Variant "spider"]\n[Deal "5076"]\n${moves}\n\`\`\`\n`;
    const folder = folderWith({ 'a.md': board('6-4 (deal)') + board('deal (6-4)') });
    const passed = confirmLesson(join(folder, 'a.md'), 'quick').map((each) => each.passed);
    expect(passed).toEqual([true, true, false, false]);
  });
});
