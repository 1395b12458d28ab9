// Checks what the analysis says by reading its sentences and replaying its moves. It shares no code with the modules
// that write them, apart from the rules of play.
import { readAction } from '../../src/formats/read';
import { lineAfter } from '../../src/game/tree';
import { countOf } from '../../src/method/count';
import { cardLabel, rankOf, SUIT_NAMES } from '../../src/rules/card';
import { refusalOf } from '../../src/rules/legal';
import { play, preview } from '../../src/rules/play';
import { isWon, tableKey } from '../../src/rules/position';
import { blind } from '../../src/rules/view';

const CARD = '(?:10|[2-9AJQK])[♣♦♥♠]';
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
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
  check('^Deal a row$|^(?:Fill the gaps?|Tidy) and deal', () => moves.at(-1).move.kind === 'deal');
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

const showing = ({ columns }) => columns.flatMap((column) => labels(column).slice(-1));
const hasHome = (table, card) =>
  showing(table).some((home) => RANKS.indexOf(home.slice(0, -1)) - RANKS.indexOf(card.slice(0, -1)) === 1);

/** What a sentence says that some moves gain, where they lead from `start` to `end`. */
function gainClaims(text, start, end) {
  const claims = [];
  const check = (pattern, holds) =>
    matches(text, pattern).forEach((found) => claims.push([found[0], holds(...found.slice(1))]));
  const each = (holds) => (list) => columnsIn(list).every(holds);
  check(
    `(?:turns (?:a card in )?|to a turn in )${COLUMNS}`,
    each((at) => turned(start, end, at)),
  );
  check(
    `empties ${COLUMNS}`,
    each((at) => isGap(end.columns[at])),
  );
  check(
    `keeps ${COLUMNS} empty`,
    each((at) => isGap(end.columns[at]) && isGap(start.columns[at])),
  );
  check(`uncovers (${CARD})`, (card) => showing(end).includes(card));
  check('(?:collects the|a set of) (\\w+)', (suit) =>
    end.collected.slice(start.collected.length).some((set) => SUIT_NAMES[set] === suit),
  );
  check(
    `sure turn(?: for later)?, in ${COLUMNS}`,
    each((at) => end.columns[at].down.length > 0 && hasHome(end, labels(end.columns[at])[0])),
  );
  check(
    `extra gaps?, in ${COLUMNS}`,
    each((at) => isGap(end.columns[at])),
  );
  check(`(${CARD}) to (${CARD}) all in suit`, (head, last) =>
    end.columns.map(labels).some((up) => {
      const ranks = RANKS.slice(RANKS.indexOf(last.slice(0, -1)), RANKS.indexOf(head.slice(0, -1)) + 1);
      return up.join().includes(
        ranks
          .reverse()
          .map((rank) => rank + head.at(-1))
          .join(),
      );
    }),
  );
  check(`(${CARD}) on (${CARD})`, (child, parent) => timesLying(end, child, parent) > 0);
  check('leaves ([^.]*) free to build on', (list) => cardsIn(list).every((card) => showing(end).includes(card)));
  return claims;
}

/** The sentence is a fault, a colon, the first step and its gain, and perhaps what the whole line comes to. */
function reasonClaims({ text, steps }, start, played, better) {
  const [fault, mend] = text.split(': ');
  const [ofStep, ...rest] = mend.split(/leads|in the end|for a line|starts a line/);
  const ofLine = rest.join(' ');
  const step = better.slice(0, steps[0].moves.length);
  const [playedEnd, end] = [played.at(-1).after, better.at(-1).after];
  const [how] = ofStep.replace(/, and [^,]* can still follow/, '').split(', which');
  const [, more] = /(\d+|one) more suit join/.exec(mend) ?? [];
  const recount = RECOUNTS['suit-joins'];
  return [
    ['at most 35 words in one sentence', text.split(' ').length <= 35 && !text.slice(0, -1).includes('. ')],
    ...(how.includes('deal at once') || how.includes('a swap of') ? [] : stepClaims(how, step)),
    ...(/ (onto|into) /.test(fault) && !fault.startsWith('You dealt') ? stepClaims(fault, played) : []),
    ...gainClaims(ofStep, start, step.at(-1).after),
    ...gainClaims(ofLine, start, end).filter(([claim]) => !mend.includes(`line that ${claim}`)),
    ['an extra gap', !/(an extra gap|extra gaps), in|more gaps than/.test(mend) || gapsOn(end) > gapsOn(playedEnd)],
    ['so many more', !more || recount(end) - recount(playedEnd) === (Number(more) || 1)],
    ...matches(fault, `^You dealt, but (${CARD}).* onto (${CARD}) turns a card`).map(([claim, head, home]) => [
      claim,
      showing(start).includes(home) &&
        start.columns.some((column) => column.down.length > 0 && labels(column)[0] === head),
    ]),
    ...matches(mend, '(\\d+) (sure turn|run)[^,]*, against your (\\d+)').map(([claim, mine, noun, yours]) => {
      const term = { [noun === 'run' ? 'homes' : 'sure-turns']: 1 };
      return [claim, countOf(end, term) === Number(mine) && countOf(playedEnd, term) === Number(yours)];
    }),
    [
      'was not needed',
      !fault.endsWith('was not needed') ||
        shiftsOf(better).every(({ lifted }) => shiftsOf(played).some((own) => own.lifted.includes(lifted[0]))),
    ],
    [
      'after your first move',
      !mend.startsWith('after your first') ||
        step.slice(0, -1).some(({ after }) => played.some((own) => tableKey(own.after) === tableKey(after))),
    ],
    ...matches(mend, 'worth giving up (?:a|(\\d+)) (set|gap|suit join)').map(([claim, extra = 1, kind]) => {
      const count = RECOUNTS[`${kind.replace(' ', '-')}s`];
      return [claim, count(playedEnd) - count(end) === Number(extra)];
    }),
    ...matches(fault, 'turned both column (\\d+) and column (\\d+)').map(([claim, first, second]) => [
      claim,
      turned(start, end, first - 1) && hasHome(end, labels(end.columns[second - 1])[0]),
    ]),
    ...matches(fault, 'Column (\\d+) was nearer.* (\\d+) hidden cards? against (\\d+) in column (\\d+)').map(
      ([claim, column, hidden, yours, own]) => [
        claim,
        turned(start, end, column - 1) &&
          turned(start, playedEnd, own - 1) &&
          `${[column, own].map((at) => start.columns[at - 1].down.length)}` === `${[hidden, yours]}`,
      ],
    ),
    ...matches(fault, '(\\d+) steps away').map(([claim, away]) => [claim, steps.length === Number(away)]),
    ...gainClaims(/^A set of \w+/.exec(fault)?.[0].toLowerCase() ?? '', start, end),
    ...matches(fault, `takes the home that (?:the other )?(${CARD}) needed`).map(([claim, card]) => [
      claim,
      shiftsOf(better).some(({ lifted }) => lifted.includes(card)),
    ]),
    ['to deal', !fault.includes('deal') || fault.includes('too few') || played.at(-1).move.kind === 'deal'],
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
