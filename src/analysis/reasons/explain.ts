// Gives each loss of a stretch its reason, and settles which move is to blame: never one that the better line plays too,
// unless it plays them all. Then the player stopped too soon, and the blame is on the move that ended the stretch.
import type { Adviser } from '../../engine/adviser';
import { intentsOf, replay } from '../../engine/plan/intents';
import { wayBack } from '../../engine/plan/line';
import type { Move } from '../../rules/move';
import { endsPlan } from '../../rules/play';
import { type Position, tableKey } from '../../rules/position';
import { cutIntoSteps } from '../../rules/steps/cut';
import { blind } from '../../rules/view';
import { chancesAlong, type Choice, type JudgedChoices, keepsTo, moveBlame } from '../judge';
import type { Trap } from '../traps';
import { isMarked } from '../verdict';
import { clashOf } from './clash';
import { allowingFor, compareLines } from './compare';
import { ideaOf } from './idea';
import { isVeryLong, type Lapse, lineToLearn, makesJoin, shortLine } from './line-to-learn';
import { type LineFacts, lineFacts, type Reason } from './reason';
import { identitiesAlong, moveIdentity } from './shared-moves';
import { borrowsGap, columnBorrowed, techniqueOf } from './technique';
import { wayInOf } from './way-in';

/** On a small board, which has no win chance, a shortfall of this much in the plain score is worth a reason. */
const TELLING_SHORTFALL = 0.1;

/** A better line, and the choice before which it starts. */
interface Departure {
  readonly first: Choice;
  readonly moves: readonly Move[];
}

const identityOf = ({ before, move }: Choice): string => moveIdentity(before, move);

function linesFrom({ choices, closing }: JudgedChoices, first: Choice): Pick<Lapse, 'start' | 'played' | 'finished'> {
  const start = blind(first.before);
  const moves = choices.slice(first.index).map(({ move }) => move);
  const played = lineFacts(start, moves);
  return { start, played, finished: closing?.moves.length ? lineFacts(start, [...moves, ...closing.moves]) : played };
}

/**
 * The last choice up to this one at which the engine still saw a way to avoid the loss. That is the choice itself, unless
 * small slips before it were gathered onto it, or moves that could be taken back had led the search away.
 */
function lastChance(choices: readonly Choice[], choice: Choice, chance: number | null): Choice {
  const planned = choices.slice(0, choice.index + 1).filter(({ plan }) => plan.moves.length > 0);
  const avoidsLoss = ({ plan }: Choice): boolean => (plan.chance ?? 0) > (chance ?? 0) - choice.loss / 2;
  return planned.findLast(avoidsLoss) ?? planned.at(-1) ?? choice;
}

/** The first move that the better line does not play. Between `origin` and the choice, only a lasting slip counts. */
function culpritOf(choices: readonly Choice[], origin: Choice, choice: Choice, plays: readonly string[]): Choice {
  const isLastingSlip = (each: Choice): boolean =>
    !keepsTo(each) && !wayBack(each.move, each.node) && !isMarked(each.loss);
  const suspects = [...choices.slice(origin.index, choice.index).filter(isLastingSlip), ...choices.slice(choice.index)];
  return suspects.find((each) => !plays.includes(identityOf(each))) ?? suspects[suspects.length - 1];
}

/** The better line from the table before the blamed move, where it can still reach the same end from there. */
function departingAt(blamed: Choice, first: Choice, line: LineFacts): Departure {
  const unchanged = { first, moves: line.moves };
  if (blamed === first) return unchanged;
  const rest = replay(blind(blamed.before), intentsOf(blind(first.before), line.moves));
  const reachesSameEnd = rest && endsPlan(rest.end) && tableKey(rest.end.position) === tableKey(line.end);
  return reachesSameEnd ? { first: blamed, moves: rest.moves } : unchanged;
}

/** The plan that was in hand at `first`, unless it is no better than the line to learn. */
function bestBeside(start: Position, { plan }: Choice, better: LineFacts, chance: number | null): Reason['best'] {
  if (plan.moves.length === 0 || (plan.chance ?? 0) <= (chance ?? 0)) return undefined;
  const isSame = tableKey(lineFacts(start, plan.moves).end) === tableKey(better.end);
  return isSame ? undefined : { moves: plan.moves, chance: plan.chance };
}

/** The reason for one choice's loss, with the choice that is to blame for it. */
function explain(
  adviser: Adviser,
  judged: JudgedChoices,
  choice: Choice,
  traps: readonly Trap[],
): Omit<Reason, 'idea'> {
  const { choices } = judged;
  const before = chancesAlong(judged)[choice.index];
  const origin = lastChance(choices, choice, before);
  const lapse: Lapse = {
    ...linesFrom(judged, origin),
    plan: origin.plan,
    chance: before,
    loss: choice.loss,
    blamed: identityOf(choice),
    at: choice.index - origin.index,
    trapJoins: traps.map(({ join }) => join),
  };
  const { plan, line, plays } = lineToLearn(adviser, lapse);
  const blamed = culpritOf(choices, origin, choice, plays);
  const { first, moves } = departingAt(blamed, origin, line);
  const { start, played, finished } = linesFrom(judged, first);
  const better = lineFacts(start, moves);
  const clash = clashOf(start, played, blamed.index - first.index, better);
  const steps = cutIntoSteps(start, moves);
  const chance = before === null || plan.chance === null ? null : Math.min(before, plan.chance);
  const short = first === origin ? shortLine(adviser, lapse, moves) : undefined;
  return {
    from: first.index,
    on: blamed.index,
    start,
    played,
    isUnfinished: judged.closing !== undefined,
    better,
    chance,
    best: bestBeside(start, first, better, chance),
    ...allowingFor(clash, compareLines(played, better, finished)),
    isTooSoon: identitiesAlong(start, moves).includes(identityOf(blamed)),
    isLong: isVeryLong(moves),
    short: short && { line: short.line, chance: short.plan.chance, gain: short.grounds[0] },
    clash,
    wayIn: wayInOf(start, played, steps),
    borrowsGap: borrowsGap(steps),
    borrowed: columnBorrowed(steps, better),
    technique: techniqueOf(steps),
  };
}

export interface Explained {
  readonly reasons: ReadonlyMap<Choice, Reason>;
  /** The traps that no better line contradicts by making the same join. */
  readonly traps: readonly Trap[];
}

/** It moves each loss onto the choice that is to blame. */
export function explainLosses(adviser: Adviser, judged: JudgedChoices, found: readonly Trap[]): Explained {
  const { choices, opening } = judged;
  const needsReason = ({ loss, shortfall }: Choice): boolean =>
    opening.chance === null ? shortfall >= TELLING_SHORTFALL : isMarked(loss);
  const drafts = new Map<Choice, Omit<Reason, 'idea'>>();
  for (const choice of choices) {
    if (!needsReason(choice) || drafts.has(choice)) continue;
    const draft = explain(adviser, judged, choice, found);
    const blamed = choices[draft.on];
    moveBlame(choice, blamed);
    if (!drafts.has(blamed)) drafts.set(blamed, draft);
  }
  const betterLines = [...drafts.values()].map(({ better }) => better);
  const traps = found.filter(({ join }) => !betterLines.some((line) => makesJoin(line, join)));
  const reasons = new Map<Choice, Reason>();
  for (const [blamed, draft] of drafts) {
    const trap = traps.find(({ choice }) => choice === blamed);
    const idea = ideaOf(draft, trap && trap.cost / blamed.shortfall);
    reasons.set(blamed, { ...draft, idea, trapJoin: idea === 'mixed-run-trap' ? trap?.join : undefined });
  }
  return { reasons, traps };
}
