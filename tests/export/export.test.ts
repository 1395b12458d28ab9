import { describe, expect, it } from 'vitest';
import { convert } from '../../src/api';
import { analyseGame } from '../../src/api/replies';
import { annotatedLog } from '../../src/export/annotated-log';
import { analysisPage } from '../../src/export/offline-page';
import { reportText } from '../../src/export/report-text';
import { readLog } from '../../src/formats/read';
import { writeLog, writeLogTo } from '../../src/formats/write';
import { tagValue } from '../../src/game/tags';
import { endOf, lineAfter, lineAsGame } from '../../src/game/tree';
import { moveText } from '../../src/rules/move';
import { markedGame } from '../app/review/marked-game';
import { board } from '../support';

const mainLineOf = ({ root }) => lineAfter(root).map(({ action }) => moveText(action));

describe('a game with the player’s own words in it', () => {
  const LOG = board(['3D | JS TS 9S 8S', 'KC | 7H', 'AH | 8H'], '[Title "</script><b>bold"]', '2-1 {<img src=x>}');
  const analysis = analyseGame(readLog(LOG), 'quick');

  it('as an annotated log keeps the game and its comments, and adds the better line', () => {
    const [played, better] = readLog(annotatedLog(readLog(LOG), analysis)).root.children;
    expect([played.comments[0], moveText(better.action)]).toEqual(['<img src=x>', '2-3/1']);
    expect(played.comments.join()).toContain('never undone');
  });

  it('as a page keeps those words as text, and asks nothing of any host', () => {
    const page = analysisPage(readLog(LOG), analysis);
    expect(page).not.toMatch(/<b>bold|<img src=x>|https?:\/\/(?!www\.w3)/);
    expect(page.match(/<\/script/g)).toHaveLength(2);
    expect(page.match(/<style>[^]*<\/style>/)[0]).not.toMatch(/url\((?!["']?(data:|#|%23))/);
  });
});

it('writes no tag of a backup into anything, though the library can read them', () => {
  const BACKUP = board(['3D | 8S', '9H'], '[Library "played"]', '[libraryprogress "mine"]', '[Site "kept"]', '1-2');
  const game = readLog(BACKUP);
  const analysis = analyseGame(game, 'quick');
  const written = [
    writeLog(game),
    writeLogTo(game, game.root),
    writeLog(lineAsGame(game, endOf(game.root))),
    analysisPage(game, analysis).match(/id="data">.*/)[0],
    annotatedLog(game, analysis),
    ...convert(BACKUP),
    ...convert(BACKUP.replace('1-2', '1 to 2')),
  ];
  expect(written.filter((text) => /library|mine/i.test(text) || !text.includes('kept'))).toEqual([]);
  expect(tagValue(game.tags, 'LibraryProgress')).toBe('mine');
});

describe('a game with marks', () => {
  const { game, analysis } = markedGame();
  const LOG = writeLog(game);
  const reasons = analysis.moves.flatMap(({ why }) => why ?? []);

  it('is printed with every reason and every step', () => {
    const text = reportText(readLog(LOG), analysis);
    expect(reasons.length).toBeGreaterThan(1);
    for (const said of reasons.flatMap((why) => [why, ...why.steps])) expect(text).toContain(said.text);
    expect(text).toContain(`To work on: ${analysis.report.focus.title}`);
  });

  it('keeps its main line when annotated, and is the same when annotated twice', () => {
    const once = annotatedLog(readLog(LOG), analysis);
    expect(mainLineOf(readLog(once))).toEqual(mainLineOf(readLog(LOG)));
    expect(annotatedLog(readLog(once), analysis)).toBe(once);
    for (const { text } of reasons) expect(once).toContain(text);
  });
});
