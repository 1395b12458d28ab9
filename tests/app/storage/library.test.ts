// @vitest-environment happy-dom
import { deliver, freshBrowser, openTab, settled, stored } from './tabs';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { tableGame } from '../../../src/app/pages/play/deals';
import { archiveOf, unpacked } from '../../../src/app/storage/games/archive';
import * as pending from '../../../src/app/storage/games/pending-writes';
import { readFiles } from '../../../src/app/storage/backup';
import { useUnsaved } from '../../../src/app/storage/unsaved';
import { gameOf, recordOf } from '../../../src/app/storage/games/record';
import { readLog } from '../../../src/formats/read';
import { readGames } from '../../../src/formats/read-games';
import { titleOf } from '../../../src/game/title';
import { DEAL, shift, UNDO } from '../../../src/rules/move';
import { board, suit } from '../../support';

const DEAL_ONE = '[Variant "spider"][Deal "1"]';
const DATED = `${DEAL_ONE}[Date "2026-03-04T10:00:00.000Z"]`;
const movesOf = (records) => records.map(({ moves }) => moves).sort();

async function playing(deals = 1) {
  const tab = openTab();
  await tab.table.start(tableGame('spider', '1'));
  for (let row = 0; row < deals; row++) tab.table.currentGame.cursor.act(DEAL);
  await settled();
  return tab;
}

function fillStorage() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

beforeEach(freshBrowser);
afterEach(() => vi.restoreAllMocks());

vi.mock('../../../src/app/workers/game-reader', async (original) => {
  const { gameReaderTasks } = await import('../../../src/app/workers/game-reader-tasks');
  return { ...(await original()), recordsOf: async (bytes, onProgress) => gameReaderTasks.records(bytes, onProgress) };
});

describe('export and import', () => {
  it('make one game of two exports that lie a move apart, in either order', async () => {
    const tab = await playing();
    const early = await tab.exported();
    tab.table.currentGame.cursor.act(DEAL);
    await settled();
    const late = await tab.exported();
    const [before] = await stored();
    for (const [files, second] of [
      [[early, late], 'updated'],
      [[late, early], 'unchanged'],
    ]) {
      await freshBrowser();
      expect(await openTab().imports(files.join('\n'))).toEqual(['added', second]);
      expect(await stored()).toEqual([{ ...before, rev: expect.any(String) }]);
    }
  });

  it('keep the dates of a game that has no Date tag', async () => {
    const record = { ...recordOf(readLog(DEAL_ONE), { id: 'a', rev: 'w:1', kind: 'study' }), created: 5, updated: 9 };
    await openTab().imports(await archiveOf([record], '{}'));
    expect(await stored()).toMatchObject([{ id: 'a', created: 5, updated: 9, log: record.log }]);
  });

  it('carry progress, with games or with none', async () => {
    const record = recordOf(readLog(DEAL_ONE), { id: 'a', rev: 'w:1', kind: 'played' });
    const progress = JSON.stringify({ solved: ['a "quoted" \\ ] name'] });
    for (const records of [[], [record]]) {
      const found = [...readGames(await archiveOf(records, progress))].map(({ game }) => unpacked(game));
      expect(found.map((each) => [each.record?.id, each.progress])).toEqual([[records[0]?.id, progress]]);
    }
  });

  it.each([
    ['a game repeated in a file', `${DEAL_ONE} deal`, `${DEAL_ONE} deal`, 1],
    ['a game and its continuation', `${DEAL_ONE} deal`, `${DEAL_ONE} deal deal`, 1],
    ['two lines from one deal', `${DEAL_ONE} deal deal`, `${DEAL_ONE} deal undo`, 2],
    ['two currentGames at one deal', `${DATED} deal`, `${DATED.replace('10:', '11:')} deal`, 2],
    ['two players', `${DEAL_ONE}[Player "A"] deal`, `${DEAL_ONE}[Player "B"] deal`, 2],
    ['a position and its solution', `${DEAL_ONE}[Title "Task"] {Try.}`, `${DEAL_ONE}[Title "Answer"] deal`, 2],
    ['a game and a study that goes further', `[Library "played"]${DATED} deal`, `${DATED} deal deal`, 2],
    ['other cards turned', board(['1 | 8S', '9H'], '1-2=AS'), board(['1 | 8S', '9H'], '1-2=2S'), 2],
  ])('%s', async (_, first, second, games) => {
    const tab = openTab();
    await tab.imports(first);
    await tab.imports(second);
    expect(await stored()).toHaveLength(games);
  });

  it('join the comments and variations of two copies', async () => {
    const tab = openTab();
    await tab.imports(`[Library "played"]${DATED} deal {One.} deal deal`);
    await tab.imports(`${DATED} deal {Two.} deal (undo {Why not?})`);
    const [{ log, kind }] = await stored();
    expect([log.split('\n\n')[1], kind]).toEqual(['deal {One.} {Two.} deal (undo {Why not?}) deal\n', 'played']);
  });

  it('carry the later name, whichever side has it', async () => {
    const { library, exported } = await playing();
    const files = [await exported()];
    for (const [at, title] of ['Tuesday', 'Wednesday', library.records[0].title].entries()) {
      vi.spyOn(Date, 'now').mockReturnValue(1000 + at);
      await library.rename(library.records[0], title);
      files.push(await exported());
    }
    for (const [order, title] of [
      [[0, 1, 2], 'Wednesday'],
      [[2, 1, 0], 'Wednesday'],
      [[2, 3, 1], 'Spider, deal 1'],
    ]) {
      await freshBrowser();
      await openTab().imports(order.map((at) => files[at]).join('\n'));
      expect(await stored()).toMatchObject([{ title }]);
    }
  });

  it('read an export that is past the limit for a log, though its comments quote logs', async () => {
    const comment = `See\n\n${DEAL_ONE}\n${'word '.repeat(200_000)}end`;
    const records = Array.from({ length: 11 }, (_, at) =>
      recordOf(readLog(`[Variant "spider"][Deal "${at + 1}"] deal {${comment}}`), {
        id: `g${at}`,
        rev: 'w:1',
        kind: 'played',
      }),
    );
    openTab();
    const file = new File([await archiveOf(records, '{"format":1,"solved":["a"],"drill":{}}')], 'all.spider');
    const found = await readFiles([file]);
    expect([file.size > 1e7, found.faults, found.hasNewProgress]).toEqual([true, [], true]);
    expect(found.records.map(({ id, log }, at) => [id, log === records[at].log])).toEqual(
      records.map(({ id }) => [id, true]),
    );
    const stranger = await readFiles([new File([`${DEAL_ONE}{${'x'.repeat(1e7)}}`], 'other.spider')]);
    expect(stranger.faults).toEqual(['other.spider: The file is larger than the limit of 10 MB']);
  });

  it('read the record of the first release', async () => {
    const { record } = JSON.parse(readFileSync('tests/samples/1.json', 'utf8'));
    const { library, imports } = openTab();
    await library.add([record]);
    expect(await imports(`${record.log.replace('\n\n', '\n[Library "played"]\n\n')}`)).toEqual(['unchanged']);
    expect(library.ownGames).toEqual([record]);
  });
});

describe('a review', () => {
  it('keeps its comments in the game’s own record, which still counts once', async () => {
    const { library } = await playing();
    const { game, record } = await library.open(library.records[0].id);
    game.root.comments = ['Mine.'];
    library.writerFor('study', record).save(game);
    expect(await stored()).toMatchObject([{ kind: 'played', log: expect.stringContaining('{Mine.}') }]);
  });

  it('never changes the moves that were played', async () => {
    const { library } = await playing();
    const [record] = library.records;
    const writer = library.writerFor('study', record);
    writer.save(readLog(`${record.log} deal`));
    await settled();
    expect(library.ownGames).toEqual([record]);
    expect(library.records.find(({ id }) => id === writer.id.value)).toMatchObject({ kind: 'study', moves: 2 });
  });

  it('of the same link on another day adds to the first study', async () => {
    const { library } = openTab();
    for (const comment of ['First.', 'Second.'])
      library.writerFor('study').save(readLog(`${DEAL_ONE} deal {${comment}}`));
    const [record, ...others] = await stored();
    expect([gameOf(record).root.children[0].comments, others]).toEqual([['First.', 'Second.'], []]);
    expect(await library.find(readLog(`${DEAL_ONE} deal`))).toEqual(record);
    expect(library.ownGames).toEqual([]);
  });
});

describe('two tabs', () => {
  async function twoTabs() {
    const first = await playing();
    const second = openTab();
    await second.table.resume(first.library.records[0].id);
    return [first, second];
  }

  it('show the same table', async () => {
    const [first, second] = await twoTabs();
    first.table.currentGame.cursor.act(DEAL);
    await deliver();
    expect(second.table.currentGame.cursor.node.ply).toBe(2);
  });

  it('share a new name, which outlasts a delete in one and a move in the other', async () => {
    const [first, second] = await twoTabs();
    await first.library.rename(first.library.records[0], 'Tuesday');
    await deliver();
    expect(titleOf(second.table.currentGame.cursor.game)).toBe('Tuesday');
    await first.library.remove(first.library.records[0]);
    second.table.currentGame.cursor.act(DEAL);
    expect(await stored()).toMatchObject([{ title: 'Tuesday', moves: 2 }]);
  });

  it('make no second game of a hint in the one that is behind', async () => {
    const [first, second] = await twoTabs();
    first.table.currentGame.cursor.act(DEAL);
    await settled();
    second.table.noteHint();
    expect(await stored()).toMatchObject([{ moves: 2, clean: false }]);
  });

  it('keep both lines if they part, and count the game once', async () => {
    const [first, second] = await twoTabs();
    first.table.currentGame.cursor.act(DEAL);
    second.table.currentGame.cursor.act(UNDO);
    await deliver();
    expect([movesOf(await stored()), first.library.ownGames.length]).toEqual([[2, 2], 1]);
  });

  it('keep the newer moves when a delete is undone', async () => {
    const [first, second] = await twoTabs();
    await first.library.remove(first.library.records[0]);
    second.table.currentGame.cursor.act(DEAL);
    await settled();
    await first.library.restore(first.library.deleted[0]);
    expect(movesOf(await stored())).toEqual([2]);
  });
});

describe('the table', () => {
  it('keeps a clean win clean and won', async () => {
    const { table, library } = openTab();
    await table.start(readLog(board([suit('S', 'K', '2'), 'AS'])));
    table.currentGame.cursor.act(shift(1, 0, 1));
    table.noteHint();
    table.currentGame.cursor.act(UNDO);
    await settled();
    await table.resume(library.records[0].id);
    table.noteHint();
    expect(await stored()).toMatchObject([{ won: true, clean: true, moves: 1 }]);
  });

  it.each(['restart', 'noteHint'])('remembers a %s before the first move across a reload', async (help) => {
    const before = await playing(help === 'restart' ? 1 : 0);
    before.table[help]();
    await settled();
    const { table, library } = openTab();
    await table.resume(before.table.latest.id);
    table.currentGame.cursor.act(DEAL);
    await settled();
    expect(library.records.find(({ id }) => id === table.latest.id)).toMatchObject({ moves: 1, clean: false });
  });

  it('calls a deal that was met before a second try', async () => {
    await playing();
    const { library } = await playing(2);
    expect(library.ownGames.map(({ moves, clean }) => [moves, clean]).sort()).toEqual([
      [1, true],
      [2, false],
    ]);
  });
});

describe('storage', () => {
  it('brings back each of two deleted games that have one name', async () => {
    const { table, library } = await playing();
    table.restart();
    await settled();
    const before = await stored();
    for (const record of before) await library.remove(record);
    expect(await stored()).toEqual([]);
    for (const record of library.deleted) await library.restore(record);
    expect([await stored(), before.length]).toEqual([before, 2]);
  });

  it('brings back a deleted game after a reload', async () => {
    const { library } = await playing();
    const before = await stored();
    await library.remove(before[0]);
    await settled();
    const reloaded = openTab({ isReloaded: true }).library;
    await reloaded.restore(reloaded.deleted[0]);
    expect([await stored(), reloaded.deleted]).toEqual([before, []]);
  });

  it('holds what it refuses as unsaved, and stores it once it has room', async () => {
    const { table, library, imports, pinia } = await playing();
    const { retries } = useUnsaved(pinia);
    const full = fillStorage();
    table.currentGame.cursor.act(DEAL);
    await imports(`${DEAL_ONE} deal deal deal`);
    await library.setKind(library.ownGames[0], 'study');
    expect([movesOf(await stored()), library.records.map(library.isUnsaved)]).toEqual([[1], [true, true]]);
    expect(window.dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(false);

    full.mockRestore();
    await retries.get('games')();
    expect([movesOf(await stored()), library.ownGames, retries.size]).toEqual([[2, 3], [], 0]);
    expect(window.dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(true);
  });

  it('does not call a game deleted when deleting failed', async () => {
    const { library } = await playing();
    vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementationOnce(() => {
      throw new Error('Refused');
    });
    await expect(library.remove(library.records[0])).rejects.toThrow('Refused');
    expect([library.records.length, library.deleted]).toEqual([1, []]);
  });

  it('finishes a write that a crash cut short, but never puts an old one over a newer', async () => {
    const version = (count) =>
      recordOf(readLog(`${DATED} ${'deal '.repeat(count)}`), { id: 'game', rev: `w:${count}`, kind: 'played' });
    for (const count of [2, 1]) {
      pending.note({ record: version(count) });
      openTab();
      expect([movesOf(await stored()), pending.unfinished()]).toEqual([[2], []]);
    }
  });
});
