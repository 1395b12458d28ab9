// A recorded game as the player checks it: one frame at a time, each with the moves that led to it.
import { attempt, SpinneretError } from '../../../base/error';
import { append, type Game, type GameNode, lineAfter, namesFor } from '../../../game/tree';
import type { Action } from '../../../rules/move';
import type { RecordedCard, RecordedGame } from '../../../vision/recording/games';
import { moveToCopy } from '../../following/words';

export interface Moment {
  readonly key: string;
  readonly time: number;
  readonly isSure: boolean;
  /** The first table has no moves. */
  readonly moves: readonly GameNode[];
  readonly end: GameNode;
  /** What its moves were read as, and then what else they may have been. Moves that were out of sight have none. */
  readonly readings: readonly (readonly Action[])[];
  /** The cards that first showed in it. */
  readonly cards: readonly RecordedCard[];
}

/** A moment's moves, or else one of its cards. */
export interface Question {
  readonly moment: Moment;
  readonly card?: RecordedCard;
}

export function momentsOf({ time, start, cards, moves }: RecordedGame, { root }: Game): Moment[] {
  const moments: Moment[] = [{ ...start, time, moves: [], end: root, readings: [], cards }];
  for (const [at, end] of lineAfter(root).entries()) {
    const earlier = moments.at(-1)?.key === moves[at].key ? moments.pop() : undefined;
    moments.push({
      ...moves[at],
      end,
      moves: [...(earlier?.moves ?? []), end],
      cards: [...(earlier?.cards ?? []), ...moves[at].cards],
    });
  }
  return moments;
}

export const doubtsIn = (moments: readonly Moment[]): Question[] =>
  moments.flatMap((moment) => [
    ...(moment.isSure ? [] : [{ moment }]),
    ...moment.cards.filter(({ isSure }) => !isSure).map((card) => ({ moment, card })),
  ]);

export const wordsFor = (moves: readonly GameNode[]): string =>
  moves.map(({ parent, action }) => moveToCopy(parent!.position, action!)).join('; ');

/** The moment's other readings that the rules allow, in words. */
export function otherReadings({ moves, readings }: Moment): { actions: readonly Action[]; text: string }[] {
  const from = moves.at(0)?.parent;
  if (!from) return [];
  const named = new Map(
    readings.slice(1).map((actions) => {
      const logged = actions.filter(({ kind }) => kind !== 'collect' || from.position.rules.collect === 'manual');
      // A copy of the node takes the trial, so that the game itself gains no variation.
      const trial: GameNode = { ...from, children: [] };
      const fault = attempt(() => logged.reduce((node, action) => append(node, action, namesFor(node, action)), trial));
      return [fault instanceof SpinneretError ? '' : wordsFor(lineAfter(trial)) || 'No move', actions];
    }),
  );
  return [...named].flatMap(([text, actions]) => (text && text !== wordsFor(moves) ? { text, actions } : []));
}

/** A line as the reader counts it, to which a set's leaving is a move, if it was so among the moves that it replaces. */
export const actionsFor = (line: readonly GameNode[], { readings: [read] }: Moment): Action[] =>
  line.flatMap(({ action, sets }) => {
    const leaving = action?.kind === 'collect' ? [] : sets.map(({ column }) => column);
    return [action!, ...read.filter((each) => each.kind === 'collect' && leaving.includes(each.column))];
  });
