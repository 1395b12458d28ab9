// The end of a mark's sentence: what the line's first step does, and how the line beats the player's.
import type { Reason } from '../analysis/reason';
import type { SightStep } from '../method/steps';
import { columnsLabel } from '../rules/column-label';
import { turningColumns } from '../rules/counts';
import { tablesOf } from '../rules/play';
import { emptyColumns, isEmpty } from '../rules/position';
import { suitJoinCount } from '../rules/run';
import { transfersIn } from '../rules/run-moves';
import { isWeighty, leadPhrase, longRunPhrase, outcomePhrase, pricePhrase } from './leads';
import { moveLabel, pieceLabel } from './speech';
import { turnChoice } from './turn-choice';

/** What a step that shows no card plainly does. The sentence has just named its moves, so its joins need no naming. */
function stepPhrase([{ before, after, aim, kind }, ...later]: readonly SightStep[]): string {
  const emptied = emptyColumns(after).filter((column) => !emptyColumns(before).includes(column));
  if (emptyColumns(after).length > emptyColumns(before).length) return `empties ${columnsLabel(emptied)}`;
  const joins = suitJoinCount(after) - suitJoinCount(before);
  if (joins > 0) return joins === 1 ? 'makes a suit join' : `makes ${joins} suit joins`;
  if (kind === 'fill') return 'fills the gap';
  if (aim.kind !== 'uncover') return '';
  const use = transfersIn(later.flatMap(({ runMoves }) => runMoves)).find(({ onto }) => onto?.id === aim.card.id);
  return use ? `uncovers ${pieceLabel(aim.card)} for ${pieceLabel(use.cards[0])}` : '';
}

/** The player's line empties the same column, so saying that the first step does would be no reason. */
function isPlayedToo({
  line: {
    steps: [{ before, after }],
  },
  played,
}: Reason): boolean {
  const emptied = emptyColumns(after).filter((column) => !emptyColumns(before).includes(column));
  const tables = tablesOf(played);
  return emptied.length > 0 && emptied.every((column) => tables.some((table) => isEmpty(table.columns[column])));
}

function plainGainsOf(reason: Reason): string[] {
  const { line, leads, keeps, played } = reason;
  const [first] = line.steps;
  const whole = { before: line.start, after: line.steps[line.steps.length - 1].after };
  const weighty = leads.find(isWeighty);
  const [lead] = [...(weighty ? [weighty] : []), ...leads].flatMap((each) => leadPhrase(each, whole) ?? []);
  // The fault has said what the line is for.
  const isNamed = turnChoice(reason) !== undefined;
  if (line.steps.length === 1) {
    if (first.kind !== 'turn' || weighty?.name === 'turns') return [lead ?? ''];
    const turn = `turns ${columnsLabel(first.runMoves.flatMap(({ turns }) => turns))}`;
    if (isNamed && keeps) return [`${turn}, and ${moveLabel(whole.after, keeps)} can still follow`, turn];
    if (isNamed || !lead) return [turn];
    return [`${turn} and ${lead}`, weighty ? lead : turn];
  }
  if (weighty?.name === 'sets' && played.sets.length === 0) return [''];
  const turns = `leads to a turn in ${columnsLabel(turningColumns(whole.after))}`;
  if (isNamed)
    return [...(keeps ? [`${turns}, and ${moveLabel(whole.after, keeps)} can still follow`] : []), turns, ''];
  const ofStep = lead && isPlayedToo(reason) ? '' : stepPhrase(line.steps);
  if (!weighty && !lead) return [ofStep];
  if (!weighty) return [...(ofStep ? [`${ofStep}, and in the end ${lead}`] : []), `in the end ${lead}`, ofStep];
  if (weighty.name === 'gaps' && ofStep === `empties ${columnsLabel(weighty.columns)}`)
    return [`${ofStep}, and ends with more gaps than your line`, ofStep];
  const keepsGap = weighty.name === 'gaps' && lead?.startsWith('keeps');
  const ofLine = keepsGap
    ? `in the end ${lead}`
    : `leads to ${longRunPhrase(weighty, whole) ?? outcomePhrase(weighty, whole)}`;
  // Two counts of joins in one sentence would be added up.
  const saysTwice = weighty.name === 'suit-joins' && ofStep.startsWith('makes');
  const isFromStep = suitJoinCount(first.after) - suitJoinCount(first.before) >= weighty.more - weighty.fewer;
  if (saysTwice) return isFromStep ? [ofLine] : [ofLine.replace('leads to', 'starts a line that ends with'), ofLine];
  return ofStep ? [`${ofStep}, and ${ofLine}`, ofLine] : [ofLine];
}

/**
 * From the fullest account to the barest. Each follows "which". Where the player's line has something that the count
 * values more than the gain, the sentence owns up to the trade, or it would seem to go against the lessons.
 */
export function gainsOf(reason: Reason): string[] {
  const gains = plainGainsOf(reason);
  const [lead, price] = [reason.leads.at(0), reason.against.at(0)];
  const given = price && price.points > (lead?.points ?? 0) && pricePhrase(price);
  return given && gains[0] ? [`${gains[0]}; here that is worth giving up ${given}`, ...gains] : gains;
}
