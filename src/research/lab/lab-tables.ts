// Finds tables from real games on which the lift rule changes the best plan, and by a clear margin.
import { judgeAnswer } from '../../api/answer';
import { hintAt, type PlanReply } from '../../api/replies';
import { percent } from '../../base/english';
import { readLine } from '../../formats/read-line';
import { writeLog } from '../../formats/write';
import { stretchesOf } from '../../game/stretch';
import { appendAll, gameFrom, type GameNode, lineAfter } from '../../game/tree';
import { isPlayable } from '../../rules/line';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { LIFTS, rulesOf } from '../../rules/variant';
import { blind } from '../../rules/view';
import { weakGame } from '../weak-players';

/** A reader must be able to take in all three plans at once. */
const MOST_MOVES = 7;
/** What another rule's plan must give up, where it is legal, to count as a different idea. */
const CLEAR_LOSS = 0.035;
/** Where a game is all but lost or won, no plan matters. */
const OPEN_CHANCES = [0.08, 0.97];

const underEachRule = (position: Position): GameNode[] =>
  LIFTS.map(({ variant }) => gameFrom({ ...position, rules: rulesOf(variant) }).root);

/** What a line gives up under this root's rule. Undefined if the rule forbids it. */
const lossOf = ({ position: start }: GameNode, moves: readonly Move[]): number | undefined =>
  moves.length > 0 && isPlayable({ start, moves })
    ? judgeAnswer(appendAll(gameFrom(start).root, moves), 0).loss
    : undefined;

function planLine(
  { steps, winChance, reason }: PlanReply,
  losses: readonly (number | undefined)[],
  at: number,
): string {
  const elsewhere = losses.map((loss) => (loss === undefined ? 'forbidden' : percent(loss))).join(' / ');
  return `${LIFTS[at].name} ${percent(winChance ?? 0)}, ${reason} (${elsewhere}): ${steps.map(({ text }) => text).join('; ')}`;
}

/** The table as a log, with each rule's plan and what that plan loses under the three rules. */
function describe(position: Position, source: string): string | undefined {
  const roots = underEachRule(position);
  const plans: PlanReply[] = [];
  for (const root of roots) {
    const hint = hintAt(root, 'quick');
    const chance = hint.winChance ?? 0;
    if (hint.plan.length > MOST_MOVES || chance < OPEN_CHANCES[0] || chance > OPEN_CHANCES[1]) return undefined;
    plans.push(hint);
  }
  if (new Set(plans.map(({ reason }) => reason)).size === 1) return undefined;
  const losses = plans.map(({ plan }) => roots.map((root) => lossOf(root, readLine(position, plan))));
  const [spiderUnderWidow, widowUnderSpider] = [losses[0][2], losses[2][0]];
  if ((spiderUnderWidow ?? 1) < CLEAR_LOSS || (widowUnderSpider ?? 1) < CLEAR_LOSS) return undefined;

  const game = gameFrom(blind(roots[0].position));
  game.tags.push({ name: 'Source', value: source });
  game.root.comments = plans.map((plan, at) => planLine(plan, losses[at], at));
  return writeLog(game);
}

/** The telling tables of one deal, as a weak player reached them at Spider. */
export function labTablesOf(deal: number): string[] {
  const { root } = weakGame('keen', 'spider', deal);
  return stretchesOf(root, lineAfter(root)).flatMap(
    ({ start }) => describe(start.position, `Deal ${deal} after move ${start.ply}, played by a program`) ?? [],
  );
}
