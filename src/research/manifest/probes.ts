// What generated data can depend on. A probe runs the real code on a small fixed input, and its digest is that of the
// answer, so that a change of behaviour shows and a rename does not.
import { createHash } from 'node:crypto';
import { playOut } from '../../api/play-out';
import { analyseGame } from '../../api/replies';
import { range } from '../../base/numbers';
import { twister } from '../../base/random';
import { Adviser, adviserFor } from '../../engine/adviser';
import { worldOf } from '../../engine/search/world';
import { dealOf } from '../../rules/deal';
import { legalMoves } from '../../rules/legal';
import { moveText } from '../../rules/move';
import { play } from '../../rules/play';
import { type Position, tableKey } from '../../rules/position';
import { rulesOf, VARIANT_IDS, type VariantId } from '../../rules/variant';
import { knownTableOf } from '../../rules/view';
import { rounded } from '../statistics';
import { playedOut } from '../study/played-out';
import { HABITS } from '../study/test-habits';
import { weakGame, weakPlayOut } from '../weak-players';

const RANDOM_MOVES = 80;
/** A hint is asked for on one table in so many, of a game that is played with little effort. */
const TABLES_APART = 6;

const startOf = (variant: VariantId): Position => dealOf(rulesOf(variant), '1');

function randomTables(variant: VariantId): Position[] {
  const [tables, pick] = [[startOf(variant)], twister(1n)];
  for (const made of range(0, RANDOM_MOVES)) {
    const moves = legalMoves(tables[made]);
    tables.push(moves.length > 0 ? play(tables[made], moves[pick(moves.length)]).position : tables[0]);
  }
  return tables;
}

function hints(variant: VariantId): unknown {
  const tables: Position[] = [];
  playOut(new Adviser({ budget: 300, limit: 3000 }), startOf(variant), (position) => tables.push(position));
  return tables
    .filter((_, at) => at % TABLES_APART === 0)
    .map((table) => adviserFor('quick').planFrom(knownTableOf(table)))
    .map(({ moves, chance }) => [moves.map(moveText), rounded(chance ?? 0)]);
}

function marks(variant: VariantId): unknown {
  const { moves, report } = analyseGame(weakGame('keen', variant, 1), 'quick');
  return [report.accuracy, moves.map(({ loss, verdict }) => [rounded(loss), verdict])];
}

const PROBES: Record<string, (variant: VariantId) => unknown> = {
  rules: () => VARIANT_IDS.flatMap(randomTables).map(tableKey),
  hints,
  marks,
  'weak-player': (variant) => weakPlayOut('casual', startOf(variant), twister(1n)).moves.map(moveText),
  habits: (variant) => Object.values(HABITS).map((habit) => playedOut(worldOf(startOf(variant)), 100, habit).up),
};

const digests = new Map<string, string>();

/** An input is a probe's name, and then a variant if it takes one: `hints spider`. */
export function digestOf(input: string): string {
  const [probe, variant] = input.split(' ');
  const answer = (): string => JSON.stringify(PROBES[probe](variant as VariantId));
  const digest = digests.get(input) ?? createHash('sha256').update(answer()).digest('hex').slice(0, 8);
  digests.set(input, digest);
  return digest;
}
