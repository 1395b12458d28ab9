// Gives each loss of a stretch its reason, and settles which move is to blame: never one that the better line plays too,
// unless it plays them all. Then the player stopped too soon, and the blame is on the move that ended the stretch.
import type { Adviser } from '../../engine/adviser';
import { intentsOf, replay } from '../../engine/plan/intents';
import { wayBack } from '../../engine/plan/line';
import { makesJoin } from '../../rules/effect';
import { type Line, lineOf, stepsIn } from '../../rules/line';
import { endsPlan } from '../../rules/play';
import { tableKey } from '../../rules/position';
import { blind } from '../../rules/view';
import { chancesAlong, type Choice, type JudgedChoices, keepsTo, moveBlame } from '../judge';
import { lineOfChoices } from '../played-stretch';
import type { Trap } from '../traps';
import { isMarked } from '../verdict';
import { compareLines, type OwnLine } from './compare';
import { ideaOf } from './idea';
import { keyStepOf } from './key-step';
import { isVeryLong, lineToLearn, type LossToExplain, shortLine } from './line-to-learn';
import type { Reason } from './reason';
import { identitiesAlong, moveIdentity } from './shared-moves';
import { borrowsGap, columnBorrowed, techniqueOf } from './technique';

/** On a small board, which has no win chance, a shortfall of this much in the plain score is worth a reason. */
const TELLING_SHORTFALL = 0.1;

const identityOf = ({ before, move }: Choice): string => moveIdentity(before, move);

function ownLine({ choices, closing }: JudgedChoices, first: Choice, blamed: Choice): OwnLine {
  const played = lineOfChoices(choices.slice(first.index));
  const finished = closing?.moves.length ? lineOf(played.start, [...played.moves, ...closing.moves]) : played;
  return { played, finished, at: blamed.index - first.index };
}

/**
 * The last choice up to this one at which the engine still saw a way to avoid the loss. That is the choice itself, unless
 * small losses before it were gathered onto it, or moves that could be taken back had led the search away.
 */
function lastChance(choices: readonly Choice[], choice: Choice, chance: number | null): Choice {
  const planned = choices.slice(0, choice.index + 1).filter(({ plan }) => plan.moves.length > 0);
  const avoidsLoss = ({ plan }: Choice): boolean => (plan.chance ?? 0) > (chance ?? 0) - choice.loss / 2;
  return planned.findLast(avoidsLoss) ?? planned.at(-1) ?? choice;
}

/** The first move that the better line does not play. Between `origin` and the choice, only a lasting error counts. */
function blamedChoice(choices: readonly Choice[], origin: Choice, choice: Choice, better: Line): Choice {
  const plays = identitiesAlong(better.start, better.moves);
  const isLastingError = (each: Choice): boolean =>
    !keepsTo(each) && !wayBack(each.move, each.node) && !isMarked(each.loss);
  const suspects = [
    ...choices.slice(origin.index, choice.index).filter(isLastingError),
    ...choices.slice(choice.index),
  ];
  return suspects.find((each) => !plays.includes(identityOf(each))) ?? suspects[suspects.length - 1];
}

/** The better line from the table before the blamed move, where it can still reach the same end from there. */
function departingAt(blamed: Choice, line: Line): Line | undefined {
  const start = blind(blamed.before);
  const rest = replay(start, intentsOf(line.start, line.moves));
  const reachesSameEnd = rest && endsPlan(rest.end) && tableKey(rest.end.position) === tableKey(line.end);
  return reachesSameEnd ? lineOf(start, rest.moves) : undefined;
}

/** The plan that was in hand at `first`, unless it is no better than the line to learn. */
function bestBeside({ plan }: Choice, better: Line, chance: number | null): Reason['best'] {
  if (plan.moves.length === 0 || (plan.chance ?? 0) <= (chance ?? 0)) return undefined;
  const isSame = tableKey(lineOf(better.start, plan.moves).end) === tableKey(better.end);
  return isSame ? undefined : { start: better.start, moves: plan.moves, chance: plan.chance };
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
  const lost: LossToExplain = {
    ...ownLine(judged, origin, choice),
    plan: origin.plan,
    chance: before,
    loss: choice.loss,
    blamed: identityOf(choice),
    trapJoins: traps.map(({ join }) => join),
  };
  const toLearn = lineToLearn(adviser, lost);
  const blamed = blamedChoice(choices, origin, choice, toLearn.line);
  const later = blamed === origin ? undefined : departingAt(blamed, toLearn.line);
  const [first, better] = later ? [blamed, later] : [origin, toLearn.line];
  const own = ownLine(judged, first, blamed);
  const steps = stepsIn(better);
  const chance = before === null || toLearn.chance === null ? null : Math.min(before, toLearn.chance);
  return {
    from: first.index,
    on: blamed.index,
    played: own.played,
    isUnfinished: judged.closing !== undefined,
    better,
    chance,
    best: bestBeside(first, better, chance),
    ...compareLines(own, better),
    isTooSoon: identitiesAlong(better.start, better.moves).includes(identityOf(blamed)),
    isLong: isVeryLong(better),
    short: later ? undefined : shortLine(adviser, lost, better),
    keyStep: keyStepOf(own.played, steps),
    borrowsGap: borrowsGap(steps),
    borrowed: columnBorrowed(steps, better),
    technique: techniqueOf(steps),
  };
}

interface Explained {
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
