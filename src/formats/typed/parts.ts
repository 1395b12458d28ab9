// Sorts the lines of a typed game into its parts: tags, facts in words, the lines of its table, and its moves.
import { quoted } from '../../base/english';
import { tagName } from '../../game/tags';
import type { Places } from '../places';
import { Scanner } from '../scanner';
import { tagOf } from '../sections';
import type { TagToken } from '../tokens';
import { type Cell, cellsIn, holdsCards } from './cells';
import { orderStatedIn, type StatedOrder } from './column-order';
import { type Facts, factsIn, statesStock, STOCK_ROW } from './stated-facts';
import { headingsOf, withoutRowLabel } from './grid';
import { blanked, type TypedLine, linesOf, withoutComments } from './lines';
import { isMoveItem, isProse, type MoveItem, moveItemsIn } from './move-words';
import { labelOf } from './rows';
import { COLUMN_WORD, END, pattern } from './vocabulary';

export interface Parts {
  readonly tags: TagToken[];
  readonly facts: Facts;
  order?: StatedOrder;
  /** What the lines above the moves say besides their facts and their cards. */
  readonly prose: string[];
  /** Comments on the start. */
  readonly comments: string[];
  readonly table: TypedLine[];
  readonly moves: MoveItem[];
  /** It opens as the output of `spinneret show` does, so its table has all its columns, however few. */
  isShown?: boolean;
  /** How many cards stood in lines that were taken for prose. */
  cardsInProse: number;
  readonly warnings: string[];
}

const TAG = pattern(`^[\\s,;]*\\[\\s*(?:[a-z][\\w-]*\\s*[:=]?\\s*["“”„'‘’]|(?:variant|deal|title|suits|lift)${END})`);
const TAG_IN_WORDS = pattern('^\\s*(variant|lift|title|player)\\s*[:=,;\\t][\\s,;]*(.*[^\\s,;])');
const SHOW_HEADING = /^\s*(.+), after [\d,]+ moves?: (?:playing|won|stuck)/;
/** Lines that say nothing about the cards: rules, a game's score, and the headings of a spreadsheet or a section. */
const IDLE_LINES = [
  '^[\\s|:+]*[-=_─━~]{3}[-=_─━~\\s|:+┼]*$',
  '^\\s*legal moves:',
  '^(?:[\\s,;|]*(?:score|time|moves|undos|hints)[\\s:=,]+[\\d:]+)+[\\s,;.]*$',
  `^(?:[\\s,;|:]|(?:${COLUMN_WORD}|position|layout|table|board|hidden|face[- ]?(?:down|up)|down|up|cards?|visible|showing)${END})*$`,
].map((source) => pattern(source));
/** Several columns on one line, each with its label. */
const NEXT_LABEL = pattern(`(?<=[\\s,;/])(?:${COLUMN_WORD} ?)?\\d\\d?:`, 'g');

/** Past these, a line is no part of a table, and a text has no table at all. */
const LONGEST_TABLE_LINE = 1500;
const MOST_LINES_BEFORE_MOVES = 300;
const MOST_COLUMNS = 13;
const MOST_UNREAD_WARNINGS = 3;

const isUnknown = ({ kind }: Cell | MoveItem): boolean => kind === 'unknown';
const isNearlyCard = ({ kind, text }: Cell): boolean => kind === 'unknown' && /^[\dajqkt].{0,2}$/i.test(text);

function cellsAfterLabel({ at, text }: TypedLine): Cell[] {
  const label = labelOf(text);
  return cellsIn({ at, text: label?.isSure ? text.replace(label.text, blanked) : withoutRowLabel(text) });
}

function isTableLine(line: TypedLine): boolean {
  const label = labelOf(line.text);
  const cells = cellsAfterLabel(line);
  const cards = cells.filter(holdsCards).length;
  const unknown = cells.filter(isUnknown).length;
  if (unknown === 0) return cells.length > 0 || label !== undefined;
  if (label?.isSure) return cards > 0 || unknown < 3;
  // A column with one card mistyped must not pass for prose.
  const isCounted = cards > 0 && cells.some(({ kind }) => kind === 'bar' || kind === 'count');
  const isMistyped = unknown === 1 && holdsCards(cells[0]) && cells.some(isNearlyCard);
  return cards > unknown || (isCounted && unknown < 3) || isMistyped;
}

function splitAtLabels(line: TypedLine): TypedLine[] {
  if (!labelOf(line.text)?.isSure) return [line];
  const firstLabelEnd = line.text.indexOf(':');
  const starts = [...line.text.matchAll(NEXT_LABEL)].map(({ index }) => index).filter((at) => at > firstLabelEnd);
  return [0, ...starts].map((start, index) => ({
    ...line,
    at: line.at + start,
    text: line.text.slice(start, starts[index]),
  }));
}

/**
 * Undefined for a text that goes on too long with nothing like a table. With `dealsAreStock`, a line such as
 * "Deal 1: 6D 3C" above the moves is a row of the stock, and else it is the first move.
 */
export function partsOf(text: string, places: Places, dealsAreStock: boolean): Parts | undefined {
  const parts: Parts = {
    tags: [],
    facts: {},
    prose: [],
    comments: [],
    table: [],
    moves: [],
    warnings: [],
    cardsInProse: 0,
  };
  let section = 'opening' as 'opening' | 'table' | 'stock' | 'after-table' | 'moves';
  /** It has a Variant tag, so its writer knows the log's format, and stray words are a fault and not chatter. */
  let isLog = false;
  let hasSuits = false;

  function add(whole: TypedLine): void {
    if (section === 'moves') return addMoves(whole);
    const untagged = withoutTags(whole);
    if (dealsAreStock && takeStockRow(untagged)) return;
    if (startsMoves(untagged)) {
      section = 'moves';
      return addMoves(untagged);
    }
    if (untagged.text.length > LONGEST_TABLE_LINE) return addProse(untagged);
    const { line, comments } = withoutComments(untagged);
    parts.comments.push(...comments);
    if (takeTagInWords(line)) return;
    const order = /^\W*(stock|deck|talon)/i.test(line.text) ? undefined : orderStatedIn(untagged.text);
    parts.order ??= order;
    parts.prose.push(untagged.text.slice(line.text.length));
    const isSignature = section === 'after-table' && line.text === '--';
    if (isSignature || IDLE_LINES.some((idle) => idle.test(line.text))) return;
    const rest = withoutFacts(line);
    parts.prose.push(rest.text);
    const hadFacts = rest.text !== line.text;
    const isLeftOver = hadFacts && !labelOf(rest.text)?.isSure;
    if (!isLeftOver && (isTableLine(rest) || headingsOf(rest))) addTableLine(rest);
    else if (!(hadFacts || order) || cellsIn(rest).some(({ kind }) => kind === 'card' || kind === 'number'))
      addProse(line);
  }

  function takeStockRow(line: TypedLine): boolean {
    const label = STOCK_ROW.exec(line.text)?.[0];
    if (label === undefined || line.text.length > LONGEST_TABLE_LINE) return false;
    const { facts } = parts;
    facts.stockList ??= { at: line.at, cells: [] };
    facts.stockList.cells.push(...cellsIn({ ...line, text: line.text.replace(label, blanked) }));
    return true;
  }

  const hasTag = (name: string): boolean => tagOf(parts, name) !== undefined;

  function addTag(tag: TagToken): void {
    if (hasTag(tag.name)) throw places.error(tag.at, 'bad-tag', `This game has a ${tag.name} tag already`);
    parts.tags.push(tag);
  }

  function withoutTags(line: TypedLine): TypedLine {
    const scanner = new Scanner(line.text);
    while (TAG.test(line.text.slice(scanner.at, scanner.at + 100))) {
      const token = scanner.next();
      if (token?.kind === 'error') throw places.error(line.at + token.at, token.code, token.message);
      if (token?.kind !== 'tag') break;
      addTag({ ...token, at: line.at + token.at });
      if (token.name === 'Variant') isLog = true;
    }
    return { ...line, at: line.at + scanner.at, text: line.text.slice(scanner.at) };
  }

  function takeTagInWords({ at, text }: TypedLine): boolean {
    const shown = SHOW_HEADING.exec(text);
    const [name, value] = shown ? ['Variant', shown[1]] : (TAG_IN_WORDS.exec(text)?.slice(1) ?? []);
    if (!name) return false;
    if (shown) parts.isShown = true;
    if (!shown || !isLog) addTag({ kind: 'tag', at, name: tagName(name), value, isQuoted: true });
    return true;
  }

  function withoutFacts(line: TypedLine): TypedLine {
    const { facts, rest } = factsIn(line);
    const known = parts.facts;
    for (const name of ['stockCards', 'stockNumber', 'dealsLeft', 'sets'] as const) {
      if (known[name] && facts[name] && known[name].value !== facts[name].value)
        throw places.error(line.at, 'bad-layout', 'This line disagrees with an earlier one');
    }
    if (known.stockList && facts.stockList) throw places.error(line.at, 'bad-layout', 'The stock is given twice');
    Object.assign(known, facts);
    if (parts.table.length > 0 && (statesStock(facts) || facts.sets))
      section = facts.stockList ? 'stock' : 'after-table';
    return { ...line, text: rest };
  }

  function addTableLine(line: TypedLine): void {
    const { stockList } = parts.facts;
    if (section === 'stock' && stockList && !isNextColumn(line)) {
      stockList.cells.push(...cellsAfterLabel(line));
      return;
    }
    parts.table.push(...splitAtLabels(line));
    hasSuits ||= cellsIn(line).some(({ kind }) => kind === 'card');
    section = 'table';
  }

  /** Some moves look like a column: `9-8`, `5 8`, `ad`. They are moves only where a column cannot be. */
  function startsMoves(line: TypedLine): boolean {
    const { table, facts } = parts;
    if (table.length === 0 && !hasTag('Deal') && !facts.dealNumber) return false;
    const opening = { ...line, text: line.text.slice(0, LONGEST_TABLE_LINE) };
    const items = moveItemsIn(opening).filter(({ kind }) => kind !== 'comment');
    const [first] = items;
    if (!first) return /^\W*(my )?moves/i.test(line.text);
    // "7-6 looks good" is a remark.
    if (!isMoveItem(first) || isProse(items) || items.slice(1, 3).filter(isUnknown).length === 2) return false;
    // "Col 2 - 3 hidden - 7D" opens as a move does.
    const isOnlyColumn =
      items.some(isUnknown) && !cellsAfterLabel(opening).some(isUnknown) && items.some(({ kind }) => kind === 'card');
    if (isOnlyColumn || (section === 'table' && isNextColumn(line) && isTableLine(opening))) return false;
    if (first.kind === 'deal') return table.length > 0 || hasTag('Deal') || !factsIn(opening).facts.dealNumber;
    if (first.kind !== 'shift' || first.form === 'words') return true;
    if (section === 'stock' && first.asCard) return false;
    if (section !== 'table' && (table.length > 0 || hasTag('Deal'))) return true;
    if (first.form === 'letters') return !isTableLine(opening);
    return hasSuits || table.length === 0 || !isTableLine(opening) || endsLabels(line);
  }

  /** Each line of the table so far is numbered as a column, and this one has the next number. */
  function isNextColumn(line: TypedLine): boolean {
    const numbers = [...parts.table, line].map(({ text }) => labelOf(text)?.number);
    return numbers.length <= MOST_COLUMNS && numbers.every((number, index) => number === (numbers[0] ?? NaN) + index);
  }

  /** The columns had labels, and this line has none or begins to count again. */
  function endsLabels({ text }: TypedLine): boolean {
    const last = labelOf(parts.table[parts.table.length - 1].text);
    const label = labelOf(text);
    return Boolean(last?.isSure) && (!label?.isSure || label.number === 1);
  }

  function addMoves(line: TypedLine): void {
    const items = moveItemsIn(line);
    if (isProse(items) && !isLog) addProse(line);
    else for (const item of items) parts.moves.push(item);
  }

  function addProse(line: TypedLine): void {
    const cells = cellsIn({ at: 0, text: line.text.slice(0, LONGEST_TABLE_LINE) });
    const cards = cells.filter(({ kind }) => kind === 'card').length;
    parts.cardsInProse += cards;
    if (isLog && (section !== 'opening' || hasTag('Deal'))) {
      section = 'moves';
      return addMoves(line);
    }
    // A title, a greeting or a word of thanks needs no warning. A line that might have meant something does.
    const isTitle = section === 'opening' && cards < 2;
    const isChatter = section !== 'moves' && !/\d|stock|deal|set|suit/i.test(line.text) && cards === 0;
    if (isTitle || isChatter || parts.warnings.length === MOST_UNREAD_WARNINGS) return;
    parts.warnings.push(`Line ${places.of(line.at).line} was not read: ${quoted(line.text.trim())}.`);
  }

  for (const [count, line] of linesOf(text).entries()) {
    if (count > MOST_LINES_BEFORE_MOVES && section !== 'moves') {
      if (parts.table.length === 0) return undefined;
      const message = `This typed game is past the limit of ${MOST_LINES_BEFORE_MOVES} lines before its first move`;
      throw places.error(line.at, 'too-large', message);
    }
    add(line);
  }
  return parts;
}
