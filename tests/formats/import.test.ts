import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { convert, show } from '../../src/api';
import { lineAfter } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { dealOf } from '../../src/rules/deal';
import { moveText } from '../../src/rules/move';
import { toSetup } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';
import { faultOf, hasShared, randomGame, shared, sharedJson } from '../support';
import { kpatSave, solvitaireDeal } from './saves';

const movesOf = (log) => lineAfter(readLog(log).root).map(({ action }) => moveText(action));

describe.skipIf(!hasShared)('real files', () => {
  it('opens PySolFC saves as they were played, and refuses another game’s', () => {
    for (const { file, supported, game, moves, final, won } of sharedJson('pysolfc/saves/expected.json')) {
      const bytes = readFileSync(shared(`pysolfc/saves/${file}`));
      if (!supported) {
        expect(faultOf(() => convert(bytes)).message).toMatch(/game/);
        continue;
      }
      const [log] = convert(bytes);
      expect(
        movesOf(log).filter((move) => !move.startsWith('collect')),
        file,
      ).toEqual(moves);
      expect(show(log), file).toMatchObject({
        variant: game,
        columns: final.columns,
        stock: final.stock,
        ...(won && { status: 'won' }),
      });
      expect(faultOf(() => convert(bytes.subarray(0, bytes.length >> 1))).message).toMatch(/cut off/);
    }
  });

  it.each(['spider', 'spiderette'])('opens Solvitaire’s %s deal', (variant) => {
    const { columns, stock } = toSetup(dealOf(rulesOf(variant), '1'));
    expect(show(convert(readFileSync(shared(`solvitaire/deals/${variant}-deal-1.json`)))[0])).toMatchObject({
      variant,
      columns,
      stock,
    });
  });
});

describe('a pickle', () => {
  it('is never executed', () => {
    const pickle = Buffer.from('\x80\x02cbuiltins\nprint\nX\x02\x00\x00\x00hi\x85R.', 'latin1');
    expect(faultOf(() => convert(pickle)).message).toMatch(/PySolFC/);
  });

  it('is refused past the depth limit', () => {
    expect(faultOf(() => convert(Buffer.from(`\x80\x04N${'\x85'.repeat(5000)}.`, 'latin1'))).message).toMatch(
      /limit of 100/,
    );
  });
});

describe('a KPat save', () => {
  const { root } = randomGame('relaxed-spider', 5, 60);
  const line = lineAfter(root);
  const positions = [root, ...line].map(({ position }) => position);

  it('gives the moves between its states', () => {
    const [log] = convert(kpatSave(positions));
    expect(log).toContain('[DealOverEmpty "yes"]');
    expect(movesOf(log)).toEqual(line.map(({ action }) => moveText(action)));
  });

  it('stops at its current state', () => {
    expect(movesOf(convert(kpatSave(positions, 10))[0])).toHaveLength(10);
  });

  it('is refused with a place when it is cut off, and by name when it is another game', () => {
    expect(faultOf(() => convert(kpatSave(positions).slice(0, 3000))).line).toBeGreaterThan(1);
    expect(faultOf(() => convert(kpatSave(positions).replace('"spider"', '"klondike"'))).message).toContain('klondike');
  });
});

describe('a Solvitaire deal', () => {
  const position = dealOf(rulesOf('spiderette'), '9');

  it('opens, from a Markdown fence and from Notepad too', () => {
    const text = solvitaireDeal(position);
    for (const input of [
      text,
      `\`\`\`json\n${text}\n\`\`\``,
      Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    ])
      expect(show(convert(input)[0])).toMatchObject(toSetup(position));
  });

  it('is refused as JSON when a comment comes first', () => {
    expect(faultOf(() => convert(`// mine\n${solvitaireDeal(position)}`)).message).toContain('JSON is not valid');
  });

  it('is refused with a place when it is cut off', () => {
    expect(faultOf(() => convert(solvitaireDeal(position).slice(0, 200))).line).toBeGreaterThan(1);
  });
});
