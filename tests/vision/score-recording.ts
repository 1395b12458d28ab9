// Compares the games that were read from a recording with the true one.
import { readLog } from '../../src/formats/read';
import { endOf, lineAfter } from '../../src/game/tree';
import { moveText } from '../../src/rules/move';
import { cardsOf, tableKey } from '../../src/rules/position';

/** An undo that hides no card is the same as a move back, so both are told by the columns that they change. */
function textOf({ action, parent, position, shown }) {
  const changes = position.columns.flatMap(({ down, up }, at) => {
    const before = parent.position.columns[at];
    const change = down.length + up.length - before.down.length - before.up.length;
    return change === 0 ? [] : `${at + 1}:${change}`;
  });
  return `${action.kind === 'deal' ? moveText(action) : changes.join()}=${cardsOf(shown)}`;
}

/** The places in `read` of the longest list that both have in order. */
function sharedPlaces(read, truth) {
  let row = new Array(truth.length + 1).fill([]);
  for (const [place, text] of read.entries()) {
    const next = [[]];
    for (const [at, other] of truth.entries()) {
      const longer = row[at + 1].length > next[at].length ? row[at + 1] : next[at];
      next.push(text === other ? [...row[at], place] : longer);
    }
    row = next;
  }
  return new Set(row.at(-1));
}

/** `line` holds the true moves' nodes. A move is right with the cards that it showed. */
export function scoreRecording(line, games) {
  const read = games.flatMap(({ log, unsure }) =>
    lineAfter(readLog(log).root).map((node) => ({ text: textOf(node), isListed: unsure.includes(`m${node.ply}`) })),
  );
  const right = sharedPlaces(
    read.map(({ text }) => text),
    line.map(textOf),
  );
  return {
    moves: line.length,
    right: right.size,
    hidden: read.filter(({ isListed }, at) => !isListed && !right.has(at)).length,
    listed: read.filter(({ isListed }) => isListed).length,
    ends: Number(
      games.length > 0 && tableKey(endOf(readLog(games.at(-1).log).root).position) === tableKey(line.at(-1).position),
    ),
    games: games.length,
  };
}
