import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue';
import { cardName, runLabel, suitOf } from '../../rules/card';
import { columnsLabel } from '../../rules/column-label';
import { liftRefusal, type Refusal, refusalOf } from '../../rules/legal';
import { type Shift, shift } from '../../rules/move';
import { cardsOf, type Position, topOf } from '../../rules/position';
import { fits, liftLength, runLength } from '../../rules/run';
import type { Aids } from './marks';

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

/** What a hand needs of the board that it plays on. */
export interface HandBoard {
  position(): Position;
  carry(): Aids['carry'];
  move(move: Shift): void;
  refuse(refusal: Refusal): void;
}

/**
 * The longest run of its own suit, which is a set if there is one to make; then any card that fits; then an empty
 * column. Among equals, the next one to the right. It never swaps tails.
 */
function bestTarget(position: Position, { from, count }: Held, targets: readonly number[]): number | undefined {
  const { columns, rules } = position;
  const { up } = columns[from];
  const head = up[up.length - count].card;
  const takesAtEnd = (to: number): boolean => columns[to].up.slice(-1).every(({ card }) => fits(rules, card, head));
  function preference(to: number): number {
    const top = topOf(columns[to]);
    if (!top) return -1;
    return suitOf(top.card) === suitOf(head) ? liftLength({ ...rules, lift: 'suit' }, columns[to].up) : 0;
  }
  const distance = (to: number): number => (to - from + columns.length) % columns.length;
  return targets.filter(takesAtEnd).sort((a, b) => preference(b) - preference(a) || distance(a) - distance(b))[0];
}

/** What is held and where it fits, for a screen reader. */
export function spokenHand(position: Position, hand: Hand): string {
  const held = hand.held.value;
  if (!held) return '';
  const names = cardsOf(position.columns[held.from].up.slice(-held.count)).map(cardName);
  const targets = hand.targets.value;
  return `Holding ${names.join(', ')}. Fits ${targets.length > 0 ? columnsLabel(targets) : 'nowhere'}.`;
}

export function useHand(board: HandBoard): Hand {
  const held = shallowRef<Held>();
  watch(
    board.position,
    () => {
      held.value = undefined;
    },
    { flush: 'sync' },
  );

  const targets = computed(() => {
    const position = board.position();
    const cards = held.value;
    const takes = (move: Shift): boolean => !refusalOf(position, move) || board.carry()?.(position, move) !== undefined;
    return cards ? [...position.columns.keys()].filter((to) => takes(shift(cards.from, to, cards.count))) : [];
  });

  function pickUp(from: number, count: number): boolean {
    const position = board.position();
    const carried = board.carry() && count > 0 && count <= runLength(position.rules, position.columns[from].up);
    const refusal = carried ? undefined : liftRefusal(position, from, Math.max(1, count));
    held.value = refusal ? undefined : { from, count };
    if (refusal) board.refuse(refusal);
    return !refusal;
  }

  function putDown(to: number): void {
    const cards = held.value;
    held.value = undefined;
    if (cards && cards.from !== to) board.move(shift(cards.from, to, cards.count));
  }

  function sendToBest(): void {
    if (!held.value) return;
    const { from, count } = held.value;
    const to = bestTarget(board.position(), held.value, targets.value);
    const cards = runLabel(cardsOf(board.position().columns[from].up.slice(-count)));
    if (to === undefined) board.refuse({ code: 'no-target', message: `${cards} has nowhere to go`, columns: [from] });
    putDown(to ?? from);
  }

  return { held, targets, pickUp, putDown, sendToBest };
}
