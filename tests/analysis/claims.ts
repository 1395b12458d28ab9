// Checks what the analysis says by reading its sentences and replaying its moves. It shares no code with the modules
// that write them, apart from the rules of play.
import { readAction } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { countOf } from '../../src/method/count';
import { cardLabel, rankOf, SUIT_NAMES } from '../../src/rules/card';
import { refusalOf } from '../../src/rules/legal';
import { play, preview } from '../../src/rules/play';
import { isWon, tableKey } from '../../src/rules/position';
import { liftsTogether, splitWhere } from '../../src/rules/run';
import { runMovesOf } from '../../src/rules/run-moves';
import { blind } from '../../src/rules/view';

const CARD = '(?:10|[2-9AJQK])[♣♦♥♠]';
const RUN = `(${CARD}(?:(?: to | )${CARD})*)`;
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const COLUMNS = 'columns? (\\d+(?:(?:, | and )\\d+)*)';
const matches = (text, pattern) => [...text.matchAll(new RegExp(pattern, 'g'))];
const checker = (text, claims) => (pattern, holds) =>
  matches(text, pattern).forEach((found) => claims.push([found[0], holds(...found.slice(1))]));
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
  const check = checker(text, claims);
  const isLifted = (card) => shifts.some(({ lifted }) => lifted.includes(card));
  const goes = (run, fits) =>
    cardsIn(run).every(isLifted) && shifts.some((one) => one.lifted[0] === cardsIn(run)[0] && fits(one));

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
  check('^Deal a row$|^(?:Fill the gaps?|Tidy) and deal', () => moves.at(-1).move.kind === 'deal');
  check('^Move the gap', () => gapsOn(after) === gapsOn(before) && shifts.some(({ onto }) => onto === undefined));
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
  check(`[Ss]wap(?:ping)? ${RUN} and ${RUN}(?: in ${COLUMNS})?`, (one, other, list) =>
    [one, other].every((run, at) => goes(run, ({ from }) => !list || from === columnsIn(list)[at])),
  );
  check(
    `[Ss]wap(?:ping)? the two runs headed by (${CARD})`,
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

const showing = ({ columns }) => columns.flatMap((column) => labels(column).slice(-1));
const hasHome = (table, card) =>
  showing(table).some((home) => RANKS.indexOf(home.slice(0, -1)) - RANKS.indexOf(card.slice(0, -1)) === 1);

const rankIn = (label) => label.slice(0, -1);
const RANK_NAMES = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const showsRank = (table, name) => showing(table).some((card) => RANK_NAMES[RANKS.indexOf(rankIn(card))] === name);
const each = (holds) => (list) => columnsIn(list).every(holds);

/** The run ends a column and the card that it fits on ends another. */
function isOpen(table, run, onto) {
  const [head, last] = [cardsIn(run)[0], cardsIn(run).at(-1)];
  const length = RANKS.indexOf(rankIn(head)) - RANKS.indexOf(rankIn(last)) + 1;
  return table.columns.some((column, from) =>
    table.columns.some(
      (other, to) =>
        labels(column).at(-length) === head &&
        labels(other).at(-1) === onto &&
        !refusalOf({ ...table, fresh: false }, { kind: 'shift', from, to, count: length }),
    ),
  );
}

/** What the second half of a sentence says of the first step, and of the table at the end of the line. */
function mendClaims(mend, start, step, played, end) {
  const [ofStep, sequel = ''] = mend.split('; ');
  const [how, ...rest] = ofStep.split(/, which |, to |, on the way /);
  const does = rest.join(', ');
  const { after } = step.at(-1);
  const claims = how.includes('deal at once') ? [] : stepClaims(how, step);
  const check = checker(does, claims);
  check(
    `turns? ${COLUMNS}`,
    each((at) => turned(start, after, at)),
  );
  check(
    `empt(?:y|ies) ${COLUMNS}`,
    each((at) => step.some((one) => isGap(one.after.columns[at])) && !isGap(start.columns[at])),
  );
  check(`uncovers (?:the other )?(${CARD})`, (card) => showing(after).includes(card));
  check('collects? the (\\w+)', (suit) => SUIT_NAMES[after.collected.at(-1)] === suit);
  check('makes (a|\\d+) suit join', (count) =>
    runMovesOf(
      start,
      step.map(({ move }) => move),
    ).some((one) => joinsOn(one.after, true) - joinsOn(one.before, true) === (Number(count) || 1)),
  );
  check(
    `a turn in ${COLUMNS}`,
    each((at) => turned(start, end, at)),
  );
  check('fills the gap', () => gapsOn(after) < gapsOn(start));
  checker(how, claims)('^after your first', () =>
    step.slice(0, -1).some((one) => played.some((own) => tableKey(own.after) === tableKey(one.after))),
  );
  const checkEnd = checker(sequel, claims);
  checkEnd(`${RUN} onto (${CARD}) can still follow`, (run, onto) => isOpen(end, run, onto));
  checkEnd(
    `${COLUMNS} (?:is|are) still empty`,
    each((at) => isGap(end.columns[at]) && isGap(start.columns[at])),
  );
  checkEnd('(.*) (?:is still|will be) free', (list) => cardsIn(list).every((card) => showing(end).includes(card)));
  return claims;
}

/** What the first half says of the player's line, beside the better one. */
function faultClaims(fault, start, played, better) {
  const [own, end] = [played.at(-1).after, better.at(-1).after];
  const claims = [];
  const check = checker(fault, claims);
  const lead = (name) => RECOUNTS[name](end) - RECOUNTS[name](own);
  const isPlayed = (run, onto) =>
    shiftsOf(played).some((one) => one.lifted[0] === cardsIn(run)[0] && one.onto === onto);
  const isOnlyBetters = (at) => turned(start, end, at) && !turned(start, own, at);
  const isSure = (table, at) =>
    table.columns[at].down.length > 0 && hasHome(table, labels(table.columns[at])[0] ?? 'K♠');
  const isOnlySure = (column) =>
    isSure(end, column - 1) && countOf(end, { 'sure-turns': 1 }) > countOf(own, { 'sure-turns': 1 });
  const blocksIn = (column) => splitWhere(start.rules, start.columns[column - 1].up, liftsTogether).length;
  const isChoice = (column, yours) => turned(start, end, column - 1) && turned(start, own, yours - 1);

  check(`^${RUN} onto (${CARD})`, isPlayed);
  check(`^${RUN} takes up a gap`, (run) => isPlayed(run, undefined));
  check(
    `^Your line leaves (${CARD}) on (${CARD})`,
    (child, parent) => timesLying(own, child, parent) > timesLying(end, child, parent),
  );
  check(`the home that (?:the other )?(${CARD}) needed`, (card) =>
    shiftsOf(better).some(({ lifted }) => lifted.includes(card)),
  );
  check('was not needed', () =>
    shiftsOf(better).every(({ lifted }) => shiftsOf(played).some((one) => one.lifted.includes(lifted[0]))),
  );
  check('to deal$|you deal|[Bb]efore (?:dealing|the deal)|^You dealt', () => played.at(-1).move.kind === 'deal');
  check(
    `^You dealt, but ${RUN} onto (${CARD}) turns a card`,
    (run, onto) =>
      isOpen(start, run, onto) &&
      start.columns.some((column) => column.down.length > 0 && labels(column)[0] === cardsIn(run)[0]),
  );
  check(
    'you deal (?:with no card turned|instead)',
    () =>
      lead('turns') > 0 &&
      !played
        .slice(1)
        .some(({ before }) =>
          before.columns.some(
            (column) => column.down.length > 0 && column.up.length === 1 && hasHome(before, labels(column)[0]),
          ),
        ),
  );
  check(
    `(?:(?:miss|had|gives|for) a turn in|could have turned|instead of turning|^Turning) ${COLUMNS}`,
    each(isOnlyBetters),
  );
  check(
    'turned both column (\\d+) and column (\\d+)',
    (first, second) => isChoice(first, second) && isSure(end, second - 1),
  );
  check('(?:a sure turn for later in|covers a sure turn in|needs to turn) column (\\d+)', isOnlySure);
  check(
    `a way to turn ${COLUMNS}`,
    each((at) => turned(start, end, at) && turned(start, own, at)),
  );
  check(`for later in column \\d+ \\(${RUN} onto (${CARD})`, (run, onto) => isOpen(end, run, onto));
  check(
    `(?:by emptying|that you made in) ${COLUMNS}`,
    each((at) => !isGap(start.columns[at]) && better.some(({ after }) => isGap(after.columns[at]))),
  );
  check(
    `${RUN} in column (\\d+)(?=.* make a set)`,
    (run, column) => lead('sets') > 0 && cardsIn(run).every((card) => labels(start.columns[column - 1]).includes(card)),
  );
  check(
    `you could turn ${COLUMNS} and end with that gap`,
    each((at) => turned(start, end, at)),
  );
  check('outweighs your (gap|suit join)', (kind) => lead(`${kind.replace(' ', '-')}s`) < 0);
  check('working through', () => shiftsOf(better).some(({ onto }) => onto === undefined));
  check(`^(${CARD}) gets stuck in the gap`, (king) =>
    own.columns.some((column) => column.down.length === 0 && labels(column)[0] === king),
  );
  check(
    '^All 13 (\\w+) were showing',
    (suit) =>
      new Set(
        start.columns.flatMap(({ up }) => up.map(({ card }) => card)).filter((card) => SUIT_NAMES[card[1]] === suit),
      ).size === 13,
  );
  check(`by getting ${RUN} (?:onto (${CARD})|into a gap)`, (run, onto) =>
    shiftsOf(better).some((one) => one.lifted[0] === cardsIn(run)[0] && one.onto === onto),
  );
  check(
    '^All 13 (\\w+)',
    (suit) => lead('sets') > 0 && end.collected.slice(start.collected.length).some((set) => SUIT_NAMES[set] === suit),
  );
  check(
    `more gaps?, in ${COLUMNS}`,
    each((at) => lead('gaps') > 0 && isGap(end.columns[at]) && !isGap(own.columns[at])),
  );
  check('(one|\\d+) gaps? fewer', (count) => lead('gaps') === (Number(count) || 1));
  check('costs a gap|spends a gap', () => lead('gaps') > 0);
  check(
    '\\b(a|one|\\d+) (?:more )?(suit|off-suit) join',
    (count, kind) => lead(`${kind}-joins`) === (Number(count) || 1),
  );
  check('joins? \\((.*)\\)', (list) =>
    matches(list, `(${CARD}) on (${CARD})`).every(
      ([, child, parent]) =>
        timesLying(end, child, parent) > timesLying(own, child, parent) && timesLying(start, child, parent) === 0,
    ),
  );
  check('^Sort suits before you fill the gap', () => shiftsOf(played).at(-1).onto === undefined);
  check('covers your last (\\w+)', (rank) => !showsRank(own, rank) && showsRank(end, rank));
  check('leaves no (.*) to build on', (list) =>
    list.split(/, | or /).every((rank) => !showsRank(own, rank) && showsRank(end, rank)),
  );
  check(`^${RUN} onto (${CARD}).* can wait until`, (run, onto) => isOpen(end, run, onto));
  check(
    '^Column (\\d+) is nearer.* than column (\\d+)(?:, with (\\d+) hidden cards? against (\\d+))?',
    (column, yours, ...said) => {
      const hidden = [column, yours].map((at) => start.columns[at - 1].down.length);
      return isChoice(column, yours) && hidden[0] < hidden[1] && (!said[0] || `${said}` === `${hidden}`);
    },
  );
  check(
    '^Column (\\d+) is harder to uncover than column (\\d+)',
    (column, yours) => isChoice(column, yours) && blocksIn(column) > blocksIn(yours),
  );
  check('fewer moves open', () => countOf(end, { homes: 1 }) > countOf(own, { homes: 1 }));
  return claims;
}

/** The sentence is a fault, a colon, the first step and its gain, and perhaps what can follow the line. */
function reasonClaims({ text, steps }, start, played, better) {
  const [fault, mend] = text.split(': ');
  return [
    ['at most 35 words in one sentence', text.split(' ').length <= 35 && !text.slice(0, -1).includes('. ')],
    ...faultClaims(fault, start, played, better),
    ...mendClaims(mend, start, better.slice(0, steps[0].moves.length), played, better.at(-1).after),
  ];
}

function falseWhyClaims(start, why) {
  const better = replayed(
    start,
    why.steps.flatMap(({ moves }) => moves),
  );
  const played = replayed(start, why.played);
  const recount = (name, line) => (RECOUNTS[name] ?? ((table) => countOf(table, { [name]: 1 })))(line.at(-1).after);
  const { fresh, sets } = better.at(-1).result;
  const claims = [
    ...[...why.counts, ...why.against].map((count) => [
      `the count of ${count.name}`,
      count.played !== count.better &&
        count.played === recount(count.name, played) &&
        count.better === recount(count.name, better),
    ]),
    ['the line ends as a plan does', fresh || sets.length > 0],
    ['the line is within sight', why.steps.length <= 5 && why.steps.every(({ runMoves }) => runMoves <= why.sight)],
    ...reasonClaims(why, start, played, better),
  ];
  return [
    ...claims.filter(([, holds]) => !holds).map(([claim]) => `"${claim}" in "${why.text}"`),
    ...[why.steps, why.playedSteps].flatMap((steps) => falseStepClaims(start, steps)),
  ];
}

/** Every false claim in the marks of an analysis, each with its move. */
export function falseClaims(game, { moves }) {
  const nodes = [game.root, ...lineAfter(game.root)];
  return moves.flatMap(({ why, notes }, at) => {
    const wrong = notes.flatMap(({ from, steps }) => falseStepClaims(blind(nodes[from].position), steps));
    // A move that is played again after an undo is judged on what was known the first time.
    const first = why && nodes.find(({ position }) => tableKey(position) === tableKey(nodes[why.from].position));
    if (why) wrong.push(...falseWhyClaims(blind(first.position), why));
    return wrong.map((claim) => `move ${at + 1}: ${claim}`);
  });
}
