// @vitest-environment happy-dom
// Seeded random use of two tabs, held to a model that knows only which lines were played and which were deleted.
import { deliver, freshBrowser, openTab, settled, stored } from './tabs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tableGame } from '../../../src/app/pages/play/deals';
import { gameOf } from '../../../src/app/storage/games/record';
import { tagValue } from '../../../src/game/tags';
import { lastStanding, lineAfter } from '../../../src/game/tree';
import { legalMoves } from '../../../src/rules/legal';
import { moveText, UNDO } from '../../../src/rules/move';

/** A game as the model sees it: which currentGame it is, then its moves. One line holds another if it begins with it. */
function lineOf({ tags, root }) {
  const currentGame = ['Deal', 'Date', 'Try'].map((name) => tagValue(tags, name)).join('/');
  return [currentGame, ...lineAfter(root).map(({ action }) => moveText(action)), ''].join(' ');
}
const storedLines = async () => (await stored()).map((record) => lineOf(gameOf(record)));
const furthest = (lines) => [...new Set(lines)].filter((line) => !lines.some((o) => o !== line && o.startsWith(line)));
const pick = (items, number) => items[number % items.length];

function atTable(tab, model, act) {
  if (!tab.table.currentGame) return;
  if (act(tab.table.currentGame.cursor) !== false) model.lines.push(lineOf(tab.table.currentGame.cursor.game));
}

const ACTIONS = {
  deal: (tab, _, number) => tab.table.start(tableGame('spiderette', String(1 + (number % 3)))),
  move: (tab, model, number) =>
    atTable(tab, model, (cursor) => {
      const legal = legalMoves(cursor.node.position);
      return legal.length > 0 && cursor.act(pick(legal, number));
    }),
  undo: (tab, model) => atTable(tab, model, (cursor) => Boolean(lastStanding(cursor.node)) && cursor.act(UNDO)),
  hint: (tab, model) => atTable(tab, model, () => tab.table.noteHint()),
  restart: (tab, model) => atTable(tab, model, (cursor) => cursor.node.ply > 0 && tab.table.restart()),
  resume: (tab, _, number) => tab.library.records.length > 0 && tab.table.resume(pick(tab.library.records, number).id),
  rename: (tab, _, number) =>
    tab.library.records.length > 0 && tab.library.rename(pick(tab.library.records, number), 'X'),
  async comment({ library }, _, number) {
    const found = library.records.length > 0 && (await library.open(pick(library.records, number).id));
    if (!found) return;
    found.game.root.comments = [`Note ${number}`];
    library.writerFor('study', found.record).save(found.game);
  },
  async remove({ library }, model, number) {
    if (library.records.length === 0) return;
    const before = library.deleted.length;
    await library.remove(pick(library.records, number));
    const gone = library.deleted.slice(before).map((record) => lineOf(gameOf(record)));
    model.lines = furthest(model.lines).filter((line) => !gone.includes(line));
  },
  async restore({ library }, model, number) {
    if (library.deleted.length === 0) return;
    const record = pick(library.deleted, number);
    await library.restore(record);
    model.lines.push(lineOf(gameOf(record)));
  },
  async export(tab, model) {
    model.files.push({
      text: await tab.exported(),
      lines: tab.library.records.map((record) => lineOf(gameOf(record))),
    });
  },
  async import(tab, model, number) {
    if (model.files.length === 0) return;
    const { text, lines } = pick(model.files, number);
    await tab.imports(text);
    model.lines.push(...lines);
  },
  deliver,
};

const NAMES = [...Object.keys(ACTIONS), 'move', 'move', 'move', 'resume'];
const STEP = fc.tuple(fc.constantFrom(...NAMES), fc.nat(1), fc.nat(99));

it('the library holds every line that was played and not deleted, once', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(STEP, { minLength: 25, maxLength: 45 }), async (steps) => {
      await freshBrowser();
      const tabs = [openTab(), openTab()];
      const model = { lines: [], files: [] };
      for (const [name, tab, number] of [
        ['deal', 0, 0],
        ['move', 0, 0],
        ['deliver', 0, 0],
        ['resume', 1, 0],
        ...steps,
      ]) {
        await ACTIONS[name](tabs[tab], model, number);
        await settled();
        expect((await storedLines()).sort()).toEqual(furthest(model.lines).sort());
      }
      await deliver();
      const begun = furthest(model.lines).filter((line) => line.split(' ').length > 2);
      const currentGames = new Set(begun.map((line) => line.split(' ')[0]));
      expect(tabs.map(({ library }) => library.ownGames.length)).toEqual([currentGames.size, currentGames.size]);
    }),
    { numRuns: Number(process.env.RUNS ?? 30) },
  );
});
