// Looks for the few moves, or undos, that would turn one resting table into the next. `game/catch-up.ts` does so for
// tables whose cards are all named. Here no card is, so each move and each column has a cost in place of a yes or no.
import { range, sum } from '../../base/numbers';
import { SET_SIZE } from '../../rules/card';
import { type Action, DEAL, type Move, sameMove, shift, UNDO } from '../../rules/move';
import { type Column, idsOf, isEmpty } from '../../rules/position';
import { type Fit, fitOf } from './fit';
import { type Tie, tieCost, type Ties } from './ranks';
import type { Sighted } from './sighted';
import { after, type Table, takenTogether, tiesMade } from './table';
import type { View } from './views';

/** All that one reading of a game holds to be so. */
export interface Belief {
  readonly table: Table;
  readonly sighted: readonly (Sighted | undefined)[];
  readonly ties: Ties;
  /** From `groupCosts`. */
  readonly groups: ReadonlyMap<number, readonly number[]>;
  /** For each column, the view that was last found to agree with it. */
  readonly agreed: readonly (View | undefined)[];
  /** Cards of two suits have lifted together. */
  readonly liftsMixed: boolean;
}

export interface Explanation {
  readonly actions: readonly Action[];
  readonly table: Table;
  readonly liftsMixed: boolean;
  /** Of the actions alone. */
  readonly cost: number;
  /** About how much their ties add to the strain. */
  readonly strain: number;
  readonly fits: readonly Fit[];
}

const COSTS = { shift: 4, deal: 6, collect: 1, undo: 4, furtherUndo: 1.5, mixedLift: 9 };
/** A tie that costs more than this is not tried. */
const MOST_STRAIN = 9;
const MOST_UNDOS = 12;
const [DEPTH, WIDTH] = [6, 5];
/** The search is led by misfits up to this size, and goes on from a column whose misfit is at least `AMISS`. */
const [MOST_MISFIT, AMISS] = [20, 2];
/** Explanations that cost this much more than the best are dropped. */
export const MARGIN = 12;

const keyOfColumn = ({ down, up }: Column): string => `${down.length}:${idsOf(up).join()}`;
export const keyOf = ({ position }: Table): string => position.columns.map(keyOfColumn).join(' ');

/** A column that agrees with nothing costs `unexplained`, since a dialog or a card in the hand may cover it.
 * Nothing is looked for that would cost much more than to have the whole table `ignored`. Unless it
 * `isThorough`, each move must leave one of its two columns as long as it is seen to be. */
export function explanationsOf(
  belief: Belief,
  views: readonly View[],
  unexplained: number,
  ignored: number,
  isThorough: boolean,
): Explanation[] {
  const { sighted, ties, groups, agreed } = belief;
  const knownFits = views.map((view, at) => {
    const standing = keyOfColumn(belief.table.position.columns[at]);
    return new Map<string, Fit>(agreed[at] === view ? [[standing, { cost: 0 }]] : []);
  });
  function fitAt(column: Column, at: number): Fit {
    const key = keyOfColumn(column);
    if (!knownFits[at].has(key)) knownFits[at].set(key, fitOf(column, sighted, views[at]));
    return knownFits[at].get(key)!;
  }
  const knownTies = new Map<number, number>();
  function strainAt(tie: Tie): number {
    const key = tie[0] * sighted.length + tie[1];
    if (!knownTies.has(key)) knownTies.set(key, tieCost(ties, groups, tie));
    return knownTies.get(key)!;
  }
  function mixCost([parent, child]: Tie): number {
    const [a, b] = [sighted[parent]?.suits, sighted[child]?.suits];
    return a && b ? -2 * Math.log(sum(a.map((chance, suit) => Math.sqrt(chance * b[suit])))) : 0;
  }

  function extended(from: Explanation, action: Action): Explanation | undefined {
    const { position } = from.table;
    const strain = sum(tiesMade(position, action).map(strainAt));
    if (!(strain < MOST_STRAIN)) return undefined;
    const mix = sum(takenTogether(position, action).map(mixCost));
    const isMixed = action.kind === 'shift' && mix > COSTS.mixedLift / 2;
    const suitCost = action.kind === 'shift' && from.liftsMixed ? 0 : mix / 3;
    const own = action.kind === 'undo' && from.actions.length > 0 ? COSTS.furtherUndo : COSTS[action.kind];
    const table = after(from.table, action);
    return {
      actions: [...from.actions, action],
      table,
      liftsMixed: from.liftsMixed || isMixed,
      cost: from.cost + own + (isMixed && !from.liftsMixed ? COSTS.mixedLift : suitCost),
      strain: from.strain + strain,
      fits: table.position.columns.map((column, at) =>
        column === position.columns[at] ? from.fits[at] : fitAt(column, at),
      ),
    };
  }

  const isSeenWith = (column: number, faces: number): boolean =>
    views[column].strips.some(({ length }) => length === faces);

  function* movesFrom({ table: { position, last }, fits }: Explanation): Generator<Move> {
    const { columns, stock } = position;
    const isAmiss = fits.map(({ cost }) => cost >= AMISS);
    if (stock.length > 0 && isAmiss.filter(Boolean).length > Math.min(stock.length, columns.length) / 2) yield DEAL;
    // A move straight back looks like an undo, and is read as one, so that later undos have the right moves to take.
    const back =
      last?.move.kind === 'shift' && last.shown.length === 0 && shift(last.move.to, last.move.from, last.move.count);
    for (const [from, { down, up }] of columns.entries()) {
      if (isAmiss[from] && up.length >= SET_SIZE) yield { kind: 'collect', column: from };
      for (const count of range(1, up.length)) {
        const lead = up[up.length - count].id;
        if (count > 1 && !(strainAt([lead, up[up.length - count + 1].id]) < MOST_STRAIN)) break;
        for (const [to, target] of columns.entries()) {
          if (to === from || !(isAmiss[from] || isAmiss[to])) continue;
          if (
            !isThorough &&
            !isSeenWith(from, up.length - count || Math.min(1, down.length)) &&
            !isSeenWith(to, target.up.length + count)
          )
            continue;
          const move = shift(from, to, count);
          const mayFit = isEmpty(target) || strainAt([target.up[target.up.length - 1].id, lead]) < MOST_STRAIN;
          if (mayFit && !(back && sameMove(move, back))) yield move;
        }
      }
    }
  }

  const costWith =
    (most: number) =>
    (one: Explanation): number =>
      one.cost + one.strain + sum(one.fits.map(({ cost }) => Math.min(most, cost)));
  const [totalOf, promiseOf] = [costWith(unexplained), costWith(MOST_MISFIT)];

  const { table, liftsMixed } = belief;
  const found: Explanation[] = [
    { actions: [], table, liftsMixed, cost: 0, strain: 0, fits: table.position.columns.map(fitAt) },
  ];
  if (found[0].fits.every(({ cost }) => cost < AMISS)) return found;
  while (found.length <= MOST_UNDOS && found[found.length - 1].table.last)
    found.push(extended(found[found.length - 1], UNDO)!);
  let best = Math.min(ignored, ...found.map(totalOf));
  let open = [...found];
  for (let depth = 0; depth < DEPTH; depth++) {
    const promising = open.filter(({ cost, strain }) => cost + strain < best + 1);
    promising.sort((a, b) => promiseOf(a) - promiseOf(b));
    const distinct = new Map(
      promising
        .slice(0, 4 * WIDTH)
        .reverse()
        .map((one) => [keyOf(one.table), one]),
    );
    const parents = [...distinct.values()].sort((a, b) => promiseOf(a) - promiseOf(b)).slice(0, WIDTH);
    if (depth === 0 && !parents.includes(found[0])) parents.push(found[0]);
    open = parents.flatMap((parent) => [...movesFrom(parent)].flatMap((move) => extended(parent, move) ?? []));
    best = Math.min(best, ...open.map(totalOf));
    found.push(...open);
  }
  return found.filter((one) => totalOf(one) < best + MARGIN).sort((a, b) => totalOf(a) - totalOf(b));
}
