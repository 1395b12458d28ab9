import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue';
import { runLabel } from '../../rules/card';
import { carry } from '../../rules/carry';
import { liftRefusal, type Refusal, refusalOf } from '../../rules/legal';
import { type Shift, shift } from '../../rules/move';
import { cardsOf, type Position, topOf } from '../../rules/position';
import { runLength } from '../../rules/run';

export interface Held {
  readonly from: number;
  readonly count: number;
}

/** The cards that the player has picked up, whether by pointer or by key. */
export interface Hand {
  readonly held: ShallowRef<Held | undefined>;
  /** The columns that would take them. */
  readonly targets: ComputedRef<number[]>;
  pickUp(from: number, count: number): boolean;
  putDown(to: number): void;
  sendToBest(): void;
}

export interface Table {
  position(): Position;
  /** Mixed runs may be picked up, to be carried in single moves. */
  carries(): boolean;
  move(move: Shift): void;
  refuse(refusal: Refusal): void;
}

/** Its own suit first, then any card that fits, then an empty column; among equals, the next one to the right. */
function bestTarget(position: Position, { from, count }: Held, targets: readonly number[]): number | undefined {
  const { columns } = position;
  const suit = columns[from].up.at(-count)?.card[1];
  const rank = (to: number): number => {
    const top = topOf(columns[to]);
    return (top ? Number(top.card[1] !== suit) : 2) * columns.length + ((to - from + columns.length) % columns.length);
  };
  return targets.toSorted((a, b) => rank(a) - rank(b))[0];
}

export function useHand(table: Table): Hand {
  const held = shallowRef<Held>();
  watch(table.position, () => (held.value = undefined), { flush: 'sync' });

  const targets = computed(() => {
    const [position, cards] = [table.position(), held.value];
    const takes = (move: Shift): boolean =>
      !refusalOf(position, move) || (table.carries() && carry(position, move) !== undefined);
    return cards ? [...position.columns.keys()].filter((to) => takes(shift(cards.from, to, cards.count))) : [];
  });

  function pickUp(from: number, count: number): boolean {
    const position = table.position();
    const carried = table.carries() && count > 0 && count <= runLength(position.rules, position.columns[from].up);
    const refusal = carried ? undefined : liftRefusal(position, from, Math.max(1, count));
    held.value = refusal ? undefined : { from, count };
    if (refusal) table.refuse(refusal);
    return !refusal;
  }

  function putDown(to: number): void {
    const cards = held.value;
    held.value = undefined;
    if (cards && cards.from !== to) table.move(shift(cards.from, to, cards.count));
  }

  function sendToBest(): void {
    if (!held.value) return;
    const { from, count } = held.value;
    const to = bestTarget(table.position(), held.value, targets.value);
    const cards = runLabel(cardsOf(table.position().columns[from].up.slice(-count)));
    if (to === undefined) table.refuse({ code: 'no-target', message: `${cards} has nowhere to go`, columns: [from] });
    putDown(to ?? from);
  }

  return { held, targets, pickUp, putDown, sendToBest };
}
