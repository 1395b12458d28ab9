import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { append, endOf, gameFrom, lastStanding, lineAfter, numberedGame } from '../src/game/tree';
import { readLog } from '../src/formats/read';
import { attempt, SpinneretError } from '../src/base/error';
import { legalMoves } from '../src/rules/legal';
import { UNDO } from '../src/rules/move';
import { cardsOf, mapCovered } from '../src/rules/position';
import { shuffled, twister } from '../src/base/random';
import { rulesOf } from '../src/rules/variant';

/** Reference data from other programs. It is not part of the project, and tests that need it skip without it. */
export const shared = (path = '') => resolve('../shared', path);
export const hasShared = existsSync(shared('pysolfc'));
export const sharedJson = (path) => (hasShared ? JSON.parse(readFileSync(shared(path), 'utf8')) : []);

export const replayText = (name) => readFileSync(`replays/${name}.spider`, 'utf8');

/** A small board's log: `board('2D | 8S', '9H')`. Strings that start with `[` are tags; the rest follow the columns. */
export function board(columns, ...rest) {
  const tags = rest.filter((line) => line.startsWith('['));
  const variant = tags.some((tag) => tag.startsWith('[Variant')) ? [] : ['[Variant "spider"]'];
  const lines = columns.map((cards, at) => `${at + 1}: ${cards}`);
  return [
    ...variant,
    ...tags,
    `[Columns "${columns.length}"]`,
    ...lines,
    ...rest.filter((line) => !tags.includes(line)),
  ].join('\n');
}

/** `suit('S', 'K', '2')` is the spades from King down to Two. */
export function suit(letter, from = 'K', to = 'A') {
  const ranks = 'KQJT98765432A';
  return [...ranks.slice(ranks.indexOf(from), ranks.indexOf(to) + 1)].map((rank) => rank + letter).join(' ');
}

export const endPosition = (log) => endOf(readLog(log).root).position;

export function faultOf(work) {
  const result = attempt(work);
  if (result instanceof SpinneretError) return result;
  throw new Error('It was accepted');
}

/** Random legal moves, with some undos if asked. */
export function randomGame(variant, seed, moves, undos = false) {
  const pick = twister(BigInt(seed));
  const game = numberedGame(rulesOf(variant), String(seed));
  for (let node = game.root; node.ply < moves;) {
    const legal = legalMoves(node.position);
    const undo = undos && lastStanding(node) && (legal.length === 0 || pick(5) === 0);
    if (!undo && legal.length === 0) break;
    node = append(node, undo ? UNDO : legal[pick(legal.length)]);
  }
  return game;
}

/** The same game, but the cards that it never showed lie in another order. */
export function withUnseenShuffled(game, seed) {
  const nodes = lineAfter(game.root);
  const shown = new Set(nodes.flatMap((node) => node.shown.map(({ id }) => id)));
  const { position } = game.root;
  const never = [...position.columns.flatMap(({ down }) => down), ...position.stock].filter(({ id }) => !shown.has(id));
  const cards = shuffled(cardsOf(never), twister(BigInt(seed)));
  const copy = gameFrom(
    mapCovered(position, (piece) => (shown.has(piece.id) ? piece : { ...piece, card: cards.pop() })),
  );
  nodes.reduce((node, { action }) => append(node, action), copy.root);
  return copy;
}

/** A new temporary folder that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'spinneret-'));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}
