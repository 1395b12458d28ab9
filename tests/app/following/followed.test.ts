// @vitest-environment happy-dom
import { freshBrowser, openTab, settled, stored } from '../storage/tabs';
import { beforeEach, expect, it } from 'vitest';
import { useFollowed } from '../../../src/app/following/followed';
import { useNotices } from '../../../src/app/ui/notices';
import { readLog } from '../../../src/formats/read';
import { endOf, lineAfter } from '../../../src/game/tree';
import { shift } from '../../../src/rules/move';
import { board, suit } from '../../support';

const movesIn = async () => (await stored()).map(({ log }) => log.split('\n\n')[1].trim());

async function keptAfterTwoMoves() {
  const { pinia, library } = openTab();
  const followed = useFollowed(pinia);
  followed.begin(readLog(board(['2 | 8S', '9H', '1 | 5D', '6C', '9C'])));
  followed.play(shift(0, 1, 1), ['AS']);
  followed.play(shift(2, 3, 1), ['KS']);
  await followed.keep();
  return { followed, library, notices: useNotices(pinia) };
}

beforeEach(freshBrowser);

it('counts a followed win as won with hints', async () => {
  const followed = useFollowed(openTab().pinia);
  followed.begin(readLog(board([suit('S', 'K', '2'), 'AS'])));
  followed.play(shift(1, 0, 1));
  expect(await stored()).toMatchObject([{ won: true, clean: false }]);
});

it.each([
  ['hidden before the first move', [[true], []], true],
  ['hidden only after a move', [[], [true]], false],
  ['shown for a moment', [[true], [false, true]], false],
])('counts a win with the plan %s', async (_, [before, between], clean) => {
  const followed = useFollowed(openTab().pinia);
  followed.begin(readLog(board([suit('S', 'K', '3'), '2S', 'AS'])));
  before.forEach(followed.hidePlan);
  followed.play(shift(1, 0, 1));
  between.forEach(followed.hidePlan);
  followed.play(shift(2, 0, 1));
  expect(await stored()).toMatchObject([{ won: true, clean }]);
});

it('changes the lift rule, and with it the name of the game', async () => {
  const { followed } = await keptAfterTwoMoves();
  followed.correctLift('any');
  expect(followed.log).toMatch(/^\[Variant "black-widow"\][^]*3-4\/1=KS/);
  expect(await stored()).toMatchObject([{ variant: 'black-widow', moves: 2 }]);
});

it('corrects the one record, whether a card or a move was wrong, and when a correction is undone', async () => {
  const { followed, notices } = await keptAfterTwoMoves();
  const [{ id }] = await stored();
  followed.correctCard(endOf(followed.game.root).shown[0].id, 'QS');
  expect(await movesIn()).toEqual(['1-2/1=AS 3-4/1=QS']);
  followed.correctCard(followed.game.root.position.columns[1].up[0].id, '9D');
  followed.strike(lineAfter(followed.game.root)[0]);
  expect(await movesIn()).toEqual(['3-4/1=QS']);
  notices.list.at(-1).action.run();
  expect([await followed.keep(), await movesIn()]).toEqual([id, ['1-2/1=AS 3-4/1=QS']]);
});

it('keeps the name, the comments and the variations that the record has gained', async () => {
  const { followed, library } = await keptAfterTwoMoves();
  const [record] = library.records;
  const annotated = record.log.replace('=AS', '=AS {First.} (1-5=AS {Or so.})').replace('=KS', '=KS {Second.}');
  library.writerFor('study', record).save(readLog(annotated));
  await library.rename(record, 'Tuesday');
  followed.correctCard(endOf(followed.game.root).shown[0].id, 'QS');
  followed.play(shift(1, 4, 1));
  await followed.keep();
  await settled();
  expect(await movesIn()).toEqual(['1-2/1=AS {First.} (1-5/1=AS {Or so.}) 3-4/1=QS {Second.} 2-5/1']);
  expect(library.records[0].title).toBe('Tuesday');
});
