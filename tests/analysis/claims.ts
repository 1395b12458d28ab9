// Checks what the analysis says by reading its sentences and replaying its moves. It shares no code with the modules
// that write them, apart from the rules of play.
import { readAction } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { cardLabel, rankOf, SUIT_NAMES } from '../../src/rules/card';
import { countsOf } from '../../src/rules/counts';
import { legalShifts, refusalOf } from '../../src/rules/legal';
import { play, preview } from '../../src/rules/play';
import { isWon } from '../../src/rules/position';
import { blind } from '../../src/rules/view';

const CARD = '(?:10|[2-9AJQK])[♣♦♥♠]';
const COLUMNS = 'columns? (\\d+(?:(?:, | and )\\d+)*)';
const matches = (text, pattern) => [...text.matchAll(new RegExp(pattern, 'g'))];
const cardsIn = (text) => matches(text, CARD).map(([card]) => card);
const columnsIn = (list) => list.match(/\d+/g).map((number) => number - 1);
const labels = ({ up }) => up.map(({ card }) => cardLabel(card));
const isGap = ({ down, up }) => down.length + up.length === 0;
const gapsOn = ({ columns }) => columns.filter(isGap).length;
const isTurning = ({ down, up }) => down.length > 0 && up.length === 0;
const pairsOn = ({ columns }) => columns.flatMap(({ up }) => up.slice(1).map((child, at) => [up[at].card, child.card]));
const timesLying = (table, child, parent) =>
  pairsOn(table).filter((pair) => cardLabel(pair[0]) === parent && cardLabel(pair[1]) === child).length;
const descends = ({ wraps }, [parent, child]) =>
  rankOf(parent) - rankOf(child) === 1 || (wraps && rankOf(child) - rankOf(parent) === 12);
const joinsOn = (table, suited) =>
  pairsOn(table).filter((pair) => descends(table.rules, pair) && (pair[0][1] === pair[1][1]) === suited).length;
const turned = (before, after, column) =>
  isTurning(after.columns[column]) || after.columns[column].down.length < before.columns[column].down.length;

/** The counts that need no search, counted afresh. */
const RECOUNTS = {
  turns: ({ columns }) => columns.filter(isTurning).length,
  gaps: gapsOn,
  sets: ({ collected }) => collected.length,
  'suit-joins': (table) => joinsOn(table, true) + 12 * table.collected.length,
  'off-suit-joins': (table) => joinsOn(table, false),
  breaks: (table) => pairsOn(table).filter((pair) => !descends(table.rules, pair)).length,
  'ranks-showing': ({ columns }) =>
    new Set(columns.flatMap(({ up }) => up.slice(-1).map(({ card }) => card[0])).filter((rank) => rank !== 'A')).size,
};

/** Plays moves given as text. `goesOn` lets a line run past a new card. */
export function replayed(start, line, goesOn = false) {
  let table = start;
  return line.map((text, at) => {
    const move = readAction(table, text);
    if (refusalOf(table, move)) throw new Error(`${text} is illegal`);
    const result = preview(table, move);
    if (result.fresh && at < line.length - 1 && !goesOn)
      throw new Error(`The line goes on past the card that ${text} shows`);
    const entry = { move, before: table, after: result.position, result };
    table = result.fresh && at < line.length - 1 ? play(table, move).position : result.position;
    return entry;
  });
}

function shiftsOf(moves) {
  return moves
    .filter(({ move }) => move.kind === 'shift')
    .map(({ move, before }) => ({
      lifted: labels(before.columns[move.from]).slice(-move.count),
      onto: labels(before.columns[move.to]).at(-1),
      from: move.from,
      to: move.to,
    }));
}

/** Each claim of a step's sentence, with whether its moves bear it out. */
function stepClaims(text, moves) {
  const [{ before }, { after }] = [moves[0], moves.at(-1)];
  const shifts = shiftsOf(moves);
  const claims = [];
  const check = (pattern, holds) =>
    matches(text, pattern).forEach((found) => claims.push([found[0], holds(...found.slice(1))]));
  const isLifted = (card) => shifts.some(({ lifted }) => lifted.includes(card));
  const goes = (run, fits) =>
    cardsIn(run).every(isLifted) && shifts.some((one) => one.lifted[0] === cardsIn(run)[0] && fits(one));
  const RUN = `(${CARD}(?:(?: to | )${CARD})*)`;

  check(`^Turn ${COLUMNS}`, (list) => columnsIn(list).every((column) => turned(before, after, column)));
  check(
    `^Empty ${COLUMNS}`,
    (list) =>
      columnsIn(list).every((at) => isGap(after.columns[at]) && !isGap(before.columns[at])) &&
      gapsOn(after) > gapsOn(before),
  );
  check('^Collect the (\\w+)', (suit) =>
    after.collected.slice(before.collected.length).some((set) => SUIT_NAMES[set] === suit),
  );
  check(' and win:', () => isWon(after));
  check('^Deal a row$|^Fill the gaps? and deal', () => moves.at(-1).move.kind === 'deal');
  check('^Borrow the gap', () => shifts.some(({ onto }) => onto === undefined));
  check('^Fill the gap', () => gapsOn(moves.at(-1).before) < gapsOn(before));
  check('^Join|, to join', () => joinsOn(after, true) > joinsOn(before, true));
  check(`(?:^Join|, to join) ((?:${CARD} to ${CARD}(?:, | and )?)+)`, (list) =>
    matches(list, `(${CARD}) to (${CARD})`).every(
      ([, child, parent]) => timesLying(after, child, parent) > timesLying(before, child, parent),
    ),
  );
  check(`^Uncover (?:the other )?(${CARD})`, (card) => after.columns.some((column) => labels(column).at(-1) === card));
  const isAt = (column, at) => !column || at === column - 1;
  check(`${RUN} from column (\\d+)`, (run, column) => goes(run, ({ from }) => isAt(column, from)));
  check(`${RUN}(?: from column \\d+)? onto (${CARD})(?: in column (\\d+))?`, (run, card, column) =>
    goes(run, ({ onto, to }) => onto === card && isAt(column, to)),
  );
  check(`${RUN}(?: from column \\d+)? into the gap(?: in column (\\d+))?`, (run, column) =>
    goes(run, ({ onto, to }) => onto === undefined && isAt(column, to)),
  );
  check(`[Ss]wap (${CARD}) and (${CARD})`, (one, other) => isLifted(one) && isLifted(other));
  check(
    `[Ss]wap the two runs headed by (${CARD})`,
    (card) => shifts.filter(({ lifted }) => lifted[0] === card).length > 2,
  );
  check('(?:through|using) (?:the|a|another) gap', () => shifts.some(({ onto }) => onto === undefined));
  check(`the spare (${CARD})`, (card) => shifts.some(({ onto }) => onto === card));
  check(
    'you have (?:the gap back|a gap again)',
    () => gapsOn(after) === gapsOn(before) && moves.some((one) => gapsOn(one.after) < gapsOn(before)),
  );
  check(`move (${CARD}) away and back`, isLifted);
  check('take the set off column (\\d+)', (column) => moves.some(({ move }) => move.column === column - 1));
  return claims.length > 0 ? claims : [['anything that can be checked', false]];
}

/** What a step promises of later ones. */
function promises(text, later) {
  const laterText = later.map((step) => step.text).join('\n');
  const gain = /^Get ready to (\w+)/.exec(text)?.[1];
  const wanted = new RegExp(`^Uncover (?:the other )?(${CARD}) for (?:the other )?(${CARD})`).exec(text);
  if (gain) return [[`to ${gain}`, laterText.toLowerCase().includes(gain)]];
  if (text.startsWith('Borrow the gap')) return [['to give it back', laterText.includes('Empty column')]];
  if (!wanted) return [];
  const lands = ({ lifted, onto }) => lifted[0] === wanted[2] && onto === wanted[1];
  return [[wanted[0], later.some((step) => shiftsOf(step.played).some(lands))]];
}

/** The false claims in some steps, each with its sentence. */
export function falseStepClaims(start, steps, goesOn = false) {
  const moves = replayed(
    start,
    steps.flatMap((step) => step.moves),
    goesOn,
  );
  const played = steps.map(({ text, moves: own }) => ({ text, played: moves.splice(0, own.length) }));
  return played.flatMap(({ text, played: own }, at) =>
    [...stepClaims(text, own), ...promises(text, played.slice(at + 1))]
      .filter(([, holds]) => !holds)
      .map(([claim]) => `"${claim}" in "${text}"`),
  );
}

/** The claims of a reason's sentences that name cards or columns. */
function reasonClaims(text, start, played, line) {
  const better = line.at(-1).after;
  const claims = [];
  const check = (pattern, holds) =>
    matches(text, pattern).forEach((found) => claims.push([found[0], holds(...found.slice(1))]));
  const more = (name) => (count) =>
    RECOUNTS[name](better) - RECOUNTS[name](played) === (count === 'one' ? 1 : Number(count));
  check(`(?:keeps|ends with) ${COLUMNS} empty`, (list) =>
    columnsIn(list).every((at) => isGap(better.columns[at]) && !isGap(played.columns[at])),
  );
  check(`(?:better line|[Ii]t) turns (?:a card in |cards in )?${COLUMNS}`, (list) =>
    columnsIn(list).every((at) => turned(start, better, at)),
  );
  check('turns the same card', () =>
    start.columns.every((_, at) => turned(start, better, at) === turned(start, played, at)),
  );
  check(`(?:You spent|Your line spends) (?:your|a) gap on (${CARD})`, (card) =>
    played.columns.some((column, at) => isGap(start.columns[at]) && labels(column)[0] === card),
  );
  check('ends with (\\d+|one) more suit join', more('suit-joins'));
  check('more suit joins?[,:] ([^.]*)', (list) =>
    matches(list, `(${CARD}) on (${CARD})`).every(
      ([, child, parent]) => timesLying(better, child, parent) > timesLying(played, child, parent),
    ),
  );
  check(`(?:You put|Your line puts) (${CARD}) on (${CARD})`, (child, parent) => timesLying(played, child, parent) > 0);
  check(
    `(?:You took|Your line takes) (${CARD}) off (${CARD})`,
    (child, parent) =>
      timesLying(start, child, parent) > 0 && timesLying(played, child, parent) < timesLying(better, child, parent),
  );
  check('by emptying column (\\d+) first', (column) => line.some(({ after }) => isGap(after.columns[column - 1])));
  check(`takes the (${CARD}) that (?:the other )?(${CARD}) needed`, (home, card) =>
    shiftsOf(line).some(({ lifted, onto }) => lifted[0] === card && onto === home),
  );
  check(`takes the gap that (?:the other )?(${CARD}) needed`, (card) =>
    shiftsOf(line).some(({ lifted, onto }) => lifted.includes(card) && onto === undefined),
  );
  check(`(${CARD}) onto (${CARD}) could have waited`, (card, home) =>
    legalShifts(better).some(
      ({ from, to, count }) =>
        labels(better.columns[from]).at(-count) === card && labels(better.columns[to]).at(-1) === home,
    ),
  );
  check(`covers (${CARD}), which the better line needs to move`, (card) =>
    shiftsOf(line).some(({ lifted }) => lifted.includes(card)),
  );
  const showing = ({ columns }) => columns.flatMap((column) => labels(column).slice(-1));
  check('leaves ([^.]*) free to build on', (list) =>
    cardsIn(list).every(
      (card) =>
        showing(better).includes(card) && showing(played).every((other) => other.slice(0, -1) !== card.slice(0, -1)),
    ),
  );
  check('lay face up: ([^.]*)', (list) =>
    matches(list, `([^,]*?) in column (\\d+)`).every(([, run, column]) =>
      cardsIn(run).every((card) => labels(start.columns[column - 1]).includes(card)),
    ),
  );
  check('The way in is to empty column (\\d+)', (column) => line.some(({ after }) => isGap(after.columns[column - 1])));
  check(`it could join (${CARD}) to (${CARD})`, (child, parent) =>
    line.some(({ before, after }) => timesLying(after, child, parent) > timesLying(before, child, parent)),
  );
  check(
    `since (${CARD})[^.]* can go onto (${CARD})`,
    (card, home) => showing(better).includes(home) && better.columns.some((column) => labels(column)[0] === card),
  );
  check(
    'the last hidden card in column (\\d+)',
    (column) => start.columns[column - 1].down.length === 1 && turned(start, better, column - 1),
  );
  check(
    'turns column (\\d+), which hides only (\\d+) cards',
    (column, count) => start.columns[column - 1].down.length === Number(count),
  );
  check(
    `(${CARD}) needs a home, so dig out (${CARD}) in column (\\d+)`,
    (card, home, column) =>
      labels(start.columns[column - 1])
        .slice(0, -1)
        .includes(home) && shiftsOf(line).some(({ lifted, onto }) => lifted[0] === card && onto === home),
  );
  check('(?:in hand, in|afterwards still turn) columns? ([^.]*\\))', (list) =>
    matches(list, `(\\d+) \\((${CARD})[^)]* onto (${CARD})\\)`).every(
      ([, column, card, home]) => labels(better.columns[column - 1])[0] === card && showing(better).includes(home),
    ),
  );
  check('[Aa]t (\\d+) moves', (count) => line.length === Number(count));
  check(
    `(?:You covered|Your line covers) (${CARD}) with (${CARD})`,
    (parent, child) => timesLying(played, child, parent) > 0,
  );
  return claims;
}

/** The sentences about a short line, which are checked against that line. */
const SHORT_LINE = /A (simple|shorter) line was (?:already )?better[:,] ([^.]*)\. (It [^.]*\.)/;

function shortLineClaims(start, { text, short }, playedEnd) {
  const [, kind, how, outcome] = SHORT_LINE.exec(text) ?? [];
  if (!how) return [];
  const line = replayed(
    start,
    short.steps.flatMap(({ moves }) => moves),
  );
  const told = kind === 'simple' ? stepClaims(how, line) : [[how, how === `in ${line.length} moves`]];
  return [...told, ...reasonClaims(outcome, start, playedEnd, line)];
}

function falseWhyClaims(start, why) {
  const better = replayed(
    start,
    why.steps.flatMap(({ moves }) => moves),
  );
  const [playedEnd, betterEnd] = [replayed(start, why.played).at(-1).after, better.at(-1).after];
  const recount = (name, table) => (RECOUNTS[name] ?? ((each) => countsOf(each)[name]))(table);
  const { fresh, sets } = better.at(-1).result;
  const claims = [
    ...[...why.counts, ...why.against].map(({ name, played, better: theirs }) => [
      `the count of ${name}`,
      played !== theirs && played === recount(name, playedEnd) && theirs === recount(name, betterEnd),
    ]),
    ['the line ends as a plan does', fresh || sets.length > 0],
    ...reasonClaims(why.text.replace(SHORT_LINE, ''), start, playedEnd, better),
    ...reasonClaims(why.lineText ?? '', start, playedEnd, better),
    ...shortLineClaims(start, why, playedEnd),
  ];
  return [
    ...claims.filter(([, holds]) => !holds).map(([claim]) => `"${claim}" in "${why.text}"`),
    ...[why.steps, why.playedSteps, why.best?.steps ?? [], why.short?.steps ?? []].flatMap((steps) =>
      falseStepClaims(start, steps),
    ),
  ];
}

/** Every false claim in the marks of an analysis, each with its move. */
export function falseClaims(game, { moves }) {
  const nodes = [game.root, ...lineAfter(game.root)];
  return moves.flatMap(({ why, notes }, at) => {
    const wrong = notes.flatMap(({ from, steps }) => falseStepClaims(blind(nodes[from].position), steps));
    if (why) wrong.push(...falseWhyClaims(blind(nodes[why.from].position), why));
    return wrong.map((claim) => `move ${at + 1}: ${claim}`);
  });
}
