import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { convert, show } from '../../src/api';
import { lineAfter } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { dealOf } from '../../src/rules/deal';
import { range } from '../../src/base/numbers';
import { Inert, PickleReader } from '../../src/formats/import/pickle';
import { moveText, shift } from '../../src/rules/move';
import { play } from '../../src/rules/play';
import { fromSetup, setOf, Tally, toSetup } from '../../src/rules/setup';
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

  const faceUp = ({ columns }) => columns.map(({ up }) => up.join(' '));
  const opened = (path) => convert(readFileSync(shared(path)))[0];

  it.each(Object.entries(sharedJson('pysolfc/older-saves/expected.json')))('opens the older save %s', (file, table) => {
    const log = opened(`pysolfc/older-saves/${file}`);
    expect({ faceUp: faceUp(show(log)), stock: show(log).stock.length }).toEqual(table);
    expect(log).toContain(`[Deal "${/(\d+)\.pso/.exec(file)[1]}"]`);
  });

  it.each(Object.entries(sharedJson('kpat/saves/expected.json')))('opens KPat’s %s', (file, table) => {
    const log = opened(`kpat/saves/${file}`);
    const shown = show(log);
    const faceDown = shown.columns.map(({ down }) => down.length);
    expect({ faceUp: faceUp(shown), faceDown, stock: shown.stock.length }).toEqual(table);
    expect(log.includes('[Collect "manual"]')).toBe(file.includes('set-standing'));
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
  const valueOf = (text) => new PickleReader(Buffer.from(text, 'latin1')).next();

  it('gives a record of a call, and never makes it', () => {
    const call = '\x80\x02cglobalThis\nwitness\nX\x02\x00\x00\x00hi\x85R.';
    const witness = vi.fn();
    vi.stubGlobal('witness', witness);
    expect(valueOf(call)).toStrictEqual(new Inert('witness'));
    expect(faultOf(() => convert(Buffer.from(call, 'latin1'))).message).toBe(
      'This is a Python pickle, but not a PySolFC save',
    );
    expect(witness).not.toHaveBeenCalled();
    vi.unstubAllGlobals();
  });

  it('is read as Python 2 writes numbers and objects', () => {
    expect(valueOf('\x80\x02I123456789012\n.')).toBe(123456789012);
    expect(valueOf('\x80\x02(cgame\nMove\no}U\x01nK\x07sb.')).toMatchObject({
      name: 'Move',
      state: new Map([['n', 7]]),
    });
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

  it('finds the moves of a state that holds several', () => {
    const [log] = convert(kpatSave(positions.filter((_, ply) => ply % 3 === 0)));
    expect(show(log).columns.map(({ down, up }) => [...down, ...up])).toEqual(
      toSetup(positions.at(-1)).columns.map(({ down, up }) => [...down, ...up]),
    );
  });

  it('keeps a set that was left standing', () => {
    const set = setOf('S').reverse();
    const rest = new Tally(rulesOf('spider'), set).rest().toSorted();
    const others = range(0, 8).map((at) => rest.slice(at * 6, at === 7 ? 51 : at * 6 + 6));
    const columns = [set.slice(0, 12), set.slice(12), ...others].map((up) => ({ down: [], up }));
    const start = fromSetup(
      { ...rulesOf('spider'), collect: 'manual' },
      { columns, stock: rest.slice(51), collected: [] },
    );
    const [log] = convert(kpatSave([start, play(start, shift(1, 0, 1)).position]));
    expect(show(log)).toMatchObject({ collected: [], legal: expect.arrayContaining(['collect 1']) });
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
