// The steps of one reading of a game, as a chain whose beginning other readings share, with what is doubtful in each.
import { type Action, moveText } from '../../rules/move';
import type { Step } from './track';
import type { View } from './views';

interface Link {
  readonly step: Step;
  /** The columns that the step changed, and that no still has yet shown so. */
  readonly unseen: readonly number[];
  /** The column that its one move went to, until that is seen to lie as the app would lay it: the cards may only be held there. */
  readonly unlanded?: number;
}

export interface Steps extends Link {
  readonly earlier?: Steps;
  readonly count: number;
}

/** More moves than this between two resting tables could have been made in too many ways. */
const MOST_AT_ONCE = 2;
/** Where more than this share of the moves never land, the app spaces its cards unevenly. */
const MOST_UNLANDED = 0.4;

const linked = (earlier: Steps | undefined, link: Link): Steps => ({
  ...link,
  earlier,
  count: (earlier?.count ?? 0) + 1,
});

export function withStep(
  earlier: Steps | undefined,
  time: number,
  actions: readonly Action[],
  unseen: readonly number[],
): Steps {
  const made = actions.filter(({ kind }) => kind !== 'collect');
  const isGuess = made.length > MOST_AT_ONCE && made.some(({ kind }) => kind !== 'undo');
  const unlanded = actions.length === 1 && actions[0].kind === 'shift' ? actions[0].to : undefined;
  return linked(earlier, { step: { time, actions, others: [], isGuess }, unseen, unlanded });
}

/** `agreed` are the views that agree with the table after the last step. */
export function seenAgain(steps: Steps | undefined, agreed: readonly (View | undefined)[]): Steps | undefined {
  if (!steps) return undefined;
  const unseen = steps.unseen.filter((column) => !agreed[column]);
  const unlanded = agreed[steps.unlanded ?? -1]?.mayBeHeld === false ? undefined : steps.unlanded;
  return unseen.length === steps.unseen.length && unlanded === steps.unlanded ? steps : { ...steps, unseen, unlanded };
}

export const isGuess = ({ step, unseen }: Link): boolean => step.isGuess || unseen.length > 0;

function linksOf(steps: Steps | undefined, until?: Steps): Steps[] {
  const list: Steps[] = [];
  for (let at = steps; at && at !== until; at = at.earlier) list.push(at);
  return list.reverse();
}

/** A move that never landed and was taken straight back is left out, in an app whose moves are seen to land. */
export function stepsOf(steps: Steps | undefined, until?: Steps): Step[] {
  const links = linksOf(steps, until);
  const landsEvenly =
    links.filter(({ unlanded }) => unlanded !== undefined).length <= Math.max(1, links.length * MOST_UNLANDED);
  const wasHeld = (at: number): boolean =>
    landsEvenly && links[at]?.unlanded !== undefined && links[at + 1]?.step.actions[0].kind === 'undo';
  return links
    .map((link, at) => {
      const step = { ...link.step, isGuess: isGuess(link) };
      if (wasHeld(at)) return { ...step, actions: [] };
      return wasHeld(at - 1) ? { ...step, actions: step.actions.slice(1), others: [] } : step;
    })
    .filter(({ actions }) => actions.length > 0);
}

function sharedSteps(a: Steps | undefined, b: Steps | undefined): Steps | undefined {
  while (a && b && a !== b) [a, b] = a.count > b.count ? [a.earlier, b] : [a, b.earlier];
  return a && b;
}

const actionsOf = (steps: readonly Step[]): Action[] => steps.flatMap(({ actions }) => actions);
const textOf = (steps: readonly Step[]): string => actionsOf(steps).map(moveText).join(' ');

/** Marks as guesses the steps that differ from a rival's. Where both end on one table, the rival's can be offered. */
export function withRival(steps: Steps | undefined, rival: Steps | undefined, endsAlike: boolean): Steps | undefined {
  const shared = sharedSteps(steps, rival);
  const [own, other] = [steps, rival].map((each) => stepsOf(each, shared));
  if (textOf(own) === textOf(other)) return steps;
  const isAmong = (step: Step, list: readonly Step[]): boolean =>
    list.some((each) => each.time === step.time && textOf([each]) === textOf([step]));
  const isSwap = endsAlike && own.filter((step) => !isAmong(step, other)).length === 1;
  const others = isSwap ? [actionsOf(other.filter((step) => !isAmong(step, own)))] : [];
  return linksOf(steps, shared)
    .map((link) =>
      isAmong(link.step, other)
        ? link
        : { ...link, step: { ...link.step, isGuess: true, others: [...link.step.others, ...others] } },
    )
    .reduce(linked, shared);
}
