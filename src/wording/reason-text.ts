// A reason in words: what the player's line did, what the better one has instead, and why that matters.
import type { Difference } from '../analysis/reasons/compare';
import { isAimInItself } from '../analysis/reasons/idea';
import type { Obstruction } from '../analysis/reasons/obstruction';
import type { Reason, ShortLine } from '../analysis/reasons/reason';
import { counted, listed } from '../base/english';
import { columnsLabel } from '../rules/column-label';
import { type CountName, sureTurnColumns } from '../rules/counts';
import type { Line } from '../rules/line';
import { tableCount } from '../rules/position';
import { runMovesOf } from '../rules/run-moves';
import { ADVANTAGE_WORDS } from './advantages';
import { IDEA_WORDS } from './ideas';
import { firstGainText, hardToSee, keyStepHabit, keyStepText, setKeyStep } from './key-step-words';
import { joinLabel, pieceLabel } from './speech';
import { howPhrase } from './steps';

/** A second count is named only if it weighs at least this share of the main one. */
const WORTH_NAMING = 0.4;

/** A player who is ahead on one of these will have noticed, and wants to know why it was not enough. */
const PLAIN_TO_SEE: readonly CountName[] = ['gaps', 'turns', 'sets'];

/** A set that takes more moves than this has to be dug out, and the reason says where its pieces lie. */
const SET_IN_PLAIN_SIGHT = 5;

const FEW_RUN_MOVES = 4;

export const leadOf = (difference: Difference): string => ADVANTAGE_WORDS[difference.name].lead(difference);
const weighsBeside = (main: Difference, other: Difference): boolean =>
  Math.abs(other.points) >= WORTH_NAMING * main.points;

/** What the better line does as well as the player's, so that the reader knows that nothing is given up for it. */
function alsoDoes({ played, better }: Reason, main: Difference): string | undefined {
  if (played.deals > 0 && better.deals > 0) return 'deals too, but';
  const isAboutTheTurn = ['turns', 'hidden-cards', 'cards-under', 'sets'].includes(main.name);
  if (isAboutTheTurn || played.turns.length === 0 || better.turns.length === 0) return undefined;
  if (played.turns.join() === better.turns.join()) return 'turns the same card, but';
  return `turns ${columnsLabel(better.turns)} instead, and`;
}

const outcomeOf = (reason: Reason, main: Difference): string =>
  [alsoDoes(reason, main), ADVANTAGE_WORDS[main.name].does(main, reason)].filter(Boolean).join(' ');

const contrast = (reason: Reason, main: Difference): string => `The better line ${outcomeOf(reason, main)}.`;

/** One reason teaches more than several, so other counts are named only where the main one would mislead by itself. */
function balance({ count, advantages, against }: Reason, main: Difference): string[] {
  if (count !== 'level' && !against.some(({ name }) => PLAIN_TO_SEE.includes(name))) return [];
  const besides = advantages.filter((other) => other !== main && weighsBeside(main, other));
  const outweighed = against.filter((other) => weighsBeside(main, other)).slice(0, 2);
  if (outweighed.length === 0) return [];
  const sentences = besides.length > 0 ? [`It also has ${listed(besides.map(leadOf))}.`] : [];
  const yours = `Yours has ${listed(outweighed.map(leadOf))}`;
  return [
    ...sentences,
    count === 'level' ? `${yours}, so it is a close call.` : `${yours}, but that is worth less here.`,
  ];
}

/** What the better line's turn has over the player's, whatever the main count. A player can check either at a glance. */
function turnBonus({ played, better }: Reason, main: Difference): string | undefined {
  const [[ours], [theirs]] = [played.turns, better.turns];
  if (ours === undefined || theirs === undefined || ours === theirs) return undefined;
  const keepsBoth = sureTurnColumns(better.end).includes(ours) && !sureTurnColumns(played.end).includes(theirs);
  if (keepsBoth && main.name !== 'sure-turns')
    return `And your turn in column ${ours + 1} can still be had afterwards: two turns, not one.`;
  const isLastHidden = (column: number): boolean => played.start.columns[column].down.length === 1;
  if (isLastHidden(theirs) && !isLastHidden(ours) && main.name !== 'cards-under')
    return `And it turns the last hidden card in column ${theirs + 1}, which can then become a gap.`;
  return undefined;
}

function unexplained(reason: Reason): string[] {
  const { better, advantages, against } = reason;
  if (better.moves.length === 0)
    return ['The engine rates the table lower after this move, but found no line to show.'];
  const sentences = ['No simple count explains this one, so do not take it to heart.'];
  if (advantages.length === 0)
    sentences.push(
      `The engine prefers another way, which starts: ${howPhrase(runMovesOf(better.start, better.moves).slice(0, 1))}.`,
    );
  else sentences.push(`The engine prefers a line with ${listed(advantages.map(leadOf))}.`);
  if (against.length > 0) sentences.push(`Yours has ${listed(against.map(leadOf))}, which is usually worth more.`);
  return sentences;
}

function obstructionText(obstruction: Obstruction): string {
  const moved = pieceLabel(obstruction.moved);
  if (obstruction.kind === 'will-keep') return `${moved} onto ${pieceLabel(obstruction.home)} could have waited.`;
  if (obstruction.kind === 'covers')
    return `${moved} covers ${pieceLabel(obstruction.card)}, which the better line needs to move.`;
  if (!obstruction.wantedBy) return `${moved} fills the gap before it has done its work.`;
  const wanted = pieceLabel(obstruction.wantedBy);
  const taken = obstruction.kind === 'fills-gap' ? 'gap' : pieceLabel(obstruction.home);
  return `${moved} takes the ${taken} that ${wanted === moved ? 'the other ' : ''}${wanted} needed.`;
}

/** What the blamed move did wrong. */
function harmOf(reason: Reason, main: Difference): string | undefined {
  const { played, obstruction, on, from } = reason;
  // A move that will keep does harm only by what it covers, which is another idea.
  const obstructing = obstruction && obstruction.kind !== 'will-keep' ? obstructionText(obstruction) : undefined;
  const endsTheLine = on - from === played.moves.length - 1;
  if (reason.isTooSoon && played.deals === 0) return 'The right move, but too soon.';
  // What the whole line left undone says nothing of an early move in it, where an obstruction does.
  const isAboutTheEnd = ['turns', 'hidden-cards', 'sets'].includes(main.name);
  if (isAboutTheEnd && !endsTheLine && obstructing)
    return main.name === 'turns' && played.deals > 0
      ? `${obstructing} After that you deal with a turn lost.`
      : obstructing;
  const harm = ADVANTAGE_WORDS[main.name].harm?.(main, reason);
  // That a turn is spoilt means little without the card that blocks it.
  if (main.name === 'sure-turns' && harm && obstruction?.kind === 'takes-home') return `${obstructing} ${harm}`;
  return harm ?? obstructing;
}

function premature(reason: Reason, obstruction: Obstruction): string[] {
  const main = reason.count === 'differs' ? undefined : reason.advantages[0];
  return [
    obstructionText(obstruction),
    main ? contrast(reason, main) : `The better line turns ${columnsLabel(reason.better.turns)} without it.`,
    'Your move can still be played afterwards, so see the new card first: it may need the card that you covered.',
  ];
}

function stranding({ played: { end } }: Reason): string {
  const left = `${counted(tableCount(end), 'card')} for ${end.columns.length} columns`;
  return `Taking this set leaves only ${left}, so the stock can never be dealt. Deal first: the set will keep.`;
}

/** The reason told from how the better line starts, and not from the move that was made. */
function byTheKeyStep(reason: Reason, main: Difference): (string | undefined)[] {
  const { keyStep } = reason;
  const { harm, matters } = ADVANTAGE_WORDS[main.name];
  if (main.name === 'sets') return [harm?.(main, reason), setKeyStep(reason), matters(main, reason)];
  // After a step that sorts, the joins are the gain that follows from it, whatever else weighs more.
  const joins = keyStep?.kind === 'sorts' ? reason.advantages.find(({ name }) => name === 'suit-joins') : undefined;
  const gain = joins && !isAimInItself(main.name) ? joins : main;
  const habit = keyStep && main.name !== 'sure-turns' ? keyStepHabit(keyStep, reason) : matters(main, reason);
  return [
    main.name === 'turns' ? harm?.(main, reason) : undefined,
    keyStep ? keyStepText(keyStep) : firstGainText(reason),
    // The key step has told of the column that is borrowed.
    contrast({ ...reason, borrowed: undefined }, gain),
    ...balance(reason, gain),
    habit,
  ];
}

function isToldByTheKeyStep({ isLong, keyStep, better }: Reason, { name }: Difference): boolean {
  if (name === 'sets') return better.moves.length > SET_IN_PLAIN_SIGHT;
  if (name === 'gaps') return isLong && keyStep?.kind === 'empties';
  return isLong || (keyStep !== undefined && !isAimInItself(name));
}

/** The short line leads only if that does not set one lesson against another, or if the other is too long to learn. */
function leadingShortLine({ short, isLong, advantages, idea }: Reason): ShortLine | undefined {
  if (['see-the-set', 'mixed-run-trap', 'leave-cards-to-deal-on'].includes(idea)) return undefined;
  return isLong || short?.gain.name === advantages.at(0)?.name ? short : undefined;
}

function explanation(reason: Reason): (string | undefined)[] {
  const { trapJoin, count, advantages, idea, obstruction } = reason;
  if (count === 'differs' && trapJoin) return ['It only has to be taken apart again.'];
  if (idea === 'put-it-off' && obstruction) return premature(reason, obstruction);
  if (count === 'differs') return unexplained(reason);
  const [main] = advantages;
  if (isToldByTheKeyStep(reason, main)) return byTheKeyStep(reason, main);
  const harm = trapJoin ? undefined : harmOf(reason, main);
  const matters = ADVANTAGE_WORDS[main.name].matters(main, reason);
  return [harm, contrast(reason, main), matters, turnBonus(reason, main), ...balance(reason, main)];
}

/** A short line's moves, unless they would make too long a sentence. */
function shortLineText({ start, moves }: Line): string {
  const runMoves = runMovesOf(start, moves);
  if (runMoves.length > FEW_RUN_MOVES) return `A shorter line was already better, in ${moves.length} moves.`;
  return `A simple line was better: ${howPhrase(runMoves)}.`;
}

/** What the player could have found comes first, and the line to learn is then told in brief. */
function afterShortLine(reason: Reason, { line, gain }: ShortLine): (string | undefined)[] {
  const asReason = { ...reason, better: line, borrowed: undefined, borrowsGap: false };
  const [main] = reason.count === 'differs' ? [] : reason.advantages;
  const gainsOtherwise = main !== undefined && main.name !== gain.name;
  const further = `The full line gains more still${gainsOtherwise ? `, and has ${leadOf(main)}` : ''}`;
  return [
    gain.name === 'turns' ? ADVANTAGE_WORDS.turns.harm?.(gain, asReason) : undefined,
    shortLineText(line),
    `It ${outcomeOf(asReason, gain)}.`,
    ADVANTAGE_WORDS[gain.name].matters(gain, asReason),
    reason.isLong ? `${further}, but at ${reason.better.moves.length} moves it was hard to see.` : `${further}.`,
  ];
}

const trapText = ({ trapJoin }: Reason): string | undefined =>
  trapJoin && `${joinLabel(trapJoin)} mixes suits when there was no need.`;

const joined = (...said: (string | false | undefined)[]): string => said.filter(Boolean).join(' ');

/** The reason as told of the line to learn alone. */
export function lineText(reason: Reason): string {
  if (reason.idea === 'leave-cards-to-deal-on') return stranding(reason);
  return joined(trapText(reason), ...explanation(reason), reason.isLong && hardToSee(reason));
}

export function reasonText(reason: Reason): string {
  const short = leadingShortLine(reason);
  return short ? joined(trapText(reason), ...afterShortLine(reason, short)) : lineText(reason);
}

/** What is wrong with a try, and what there is to be had, but not the moves that get it. */
export function nudgeText(reason: Reason): string {
  const { idea, count, advantages } = reason;
  if (idea === 'leave-cards-to-deal-on') return stranding(reason);
  if (count === 'differs') return trapText(reason) ?? 'No simple count says why, so try another idea.';
  const [main] = advantages;
  const harm = trapText(reason) ?? harmOf(reason, main);
  return joined(harm, `A better line ends with ${leadOf(main)}.`, IDEA_WORDS[idea].habit);
}
