// What the lab concludes, in words. Lists of three are in the order of `LIFTS`.
import type { Hint } from '../../../api/replies';
import { capitalised, counted, listed } from '../../../base/english';
import type { GameNode } from '../../../game/tree';
import { isWon } from '../../../rules/position';
import { LIFTS } from '../../../rules/variant';

/** What a rule's best plan does. */
const verdictOf = ({ plan, reason }: Hint): string => (plan.length > 0 ? reason : `has no plan: ${reason}`);

/** How the three best plans for one table compare. */
export function conclusionOf(hints: readonly Hint[]): string {
  const verdicts = hints.map(verdictOf);
  const kinds = [...new Set(verdicts)];
  if (kinds.length > 1) {
    const rulesFor = (kind: string): string =>
      listed(LIFTS.filter((_, at) => verdicts[at] === kind).map(({ name }) => name));
    const clauses = kinds.map((kind, at) => `under ${rulesFor(kind)} ${at === 0 ? 'the best plan' : 'it'} ${kind}`);
    return `${capitalised(clauses.join('; '))}.`;
  }
  const lengths = hints.map(({ plan }) => plan.length);
  if (lengths[0] === 0) return `Under all three rules, ${hints[0].reason}.`;
  if (new Set(lengths).size === 1) return `Here the rule does not change the plan: under all three it ${kinds[0]}.`;
  return `Under all three rules the best plan ${kinds[0]}, but it takes ${listed(lengths)} moves.`;
}

/** How the engine's game on one board ended. */
export function resultOf({ position, ply }: GameNode): string {
  if (isWon(position)) return `won in ${counted(ply, 'move')}`;
  const sets = position.collected.length;
  return `lost after ${counted(ply, 'move')}, with ${sets === 0 ? 'no set' : counted(sets, 'set')} collected`;
}

/** A difference of more than this many standard errors is unlikely to be luck. */
const CLEAR = 2;

/** Whether one rule wins more than another on the same shuffles. Only those that they end differently on can tell. */
function isAhead(wins: readonly boolean[], others: readonly boolean[]): boolean {
  const better = wins.filter((won, at) => won && !others[at]).length;
  const worse = wins.filter((won, at) => !won && others[at]).length;
  return better - worse > CLEAR * Math.sqrt(better + worse);
}

/** `wins` has a list for each rule, with a result for each shuffle. */
export function shufflesConclusion(wins: readonly (readonly boolean[])[]): string {
  const beaten = wins.map((own) => LIFTS.filter((_, other) => isAhead(own, wins[other])).map(({ name }) => name));
  const leads = beaten.flatMap((names, at) =>
    names.length > 0 ? [`${LIFTS[at].name} clearly wins more often than ${listed(names)}.`] : [],
  );
  const pairs = beaten.flat().length;
  if (pairs === 0) return 'The differences are small enough to be luck.';
  return [...leads.toReversed(), ...(pairs < LIFTS.length ? ['The rest could be luck.'] : [])].join(' ');
}
