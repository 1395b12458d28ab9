// The forms of words in which a commentary speaks of the table and the method, each with what must then be true.
import { NUMBER_WORD, numberOf } from '../formats/typed/vocabulary';
import type { GameNode } from '../game/tree';
import { countOf } from '../method/count';
import { methodLine } from '../method/plan';
import type { TermId } from '../method/terms';
import { type Card, SUIT_NAMES, suitOf } from '../rules/card';
import { carry } from '../rules/carry';
import { turnedColumns } from '../rules/counts';
import { endKey } from '../rules/line';
import { type Move, shift } from '../rules/move';
import { playEach, preview } from '../rules/play';
import { cardsLifted, cardsOf, hiddenCount, isEmpty, type Position, rowsLeft, topOf } from '../rules/position';
import { runsOf } from '../rules/run';
import { transfersIn } from '../rules/run-moves';
import { readCard } from '../rules/spelling';
import { CARD_NAME } from './card-name';

/** What a sentence may speak of. */
export interface Scene {
  /** The table before the comment's move. */
  readonly start: Position;
  /** That move, and any later ones that the sentence covers. */
  readonly nodes: readonly GameNode[];
  /** The moves from `start` to the next new card. */
  readonly line: readonly Move[];
}

type Test = (scene: Scene, parts: readonly string[]) => boolean;

export interface ClaimForm {
  readonly pattern: RegExp;
  readonly holds: Test;
  /** What must hold instead in a sentence about what did not happen. With none, such a sentence is passed over. */
  readonly couldHold?: Test;
}

const CARD = CARD_NAME.source;
/** A run, by its first card. */
const RUN = `(${CARD})(?: ${CARD})*(?: to ${CARD})?`;
const NUMBER = `(${NUMBER_WORD}|no|\\d+)`;

const pattern = (source: string): RegExp => new RegExp(source, 'gi');
const card = (name: string): Card => readCard(name) as Card;
const piles = ({ columns }: Position): string[] => columns.map(({ up }) => cardsOf(up).join(''));
const runs = ({ rules, columns }: Position): Card[][] => columns.flatMap(({ up }) => runsOf(rules, up).map(cardsOf));
const termOf = (table: Position, term: TermId): number => countOf(table, { [term]: 1 });

const before = (node: GameNode): Position => (node.parent ?? node).position;
/** A move's table before any card turns. */
const after = (node: GameNode): Position => preview(before(node), node.action as Move).position;

/** Each move's table is also taken before any set leaves it, and after its new cards have shown. */
function tablesOf({ start, nodes }: Scene): Position[] {
  const withSets = (node: GameNode): Position =>
    preview({ ...before(node), rules: { ...start.rules, collect: 'manual' } }, node.action as Move).position;
  return [start, ...nodes.flatMap((node) => [after(node), withSets(node)]), nodes[0].position];
}

const onSomeTable =
  (test: (table: Position, parts: readonly string[]) => boolean): Test =>
  (scene, parts) =>
    tablesOf(scene).some((table) => test(table, parts));

const amounts = (source: string, amountOn: (table: Position) => number): ClaimForm => ({
  pattern: pattern(source),
  holds: onSomeTable((table, [count]) => amountOn(table) === numberOf(count)),
});

const rises = (source: string, amountOn: (table: Position) => number): ClaimForm => ({
  pattern: pattern(source),
  holds: ({ start, nodes }, [count]) =>
    nodes.some((node) => amountOn(after(node)) - amountOn(start) === numberOf(count)),
});

const lieInOrder = onSomeTable((table, [cards]) =>
  piles(table).some((pile) => pile.includes(cards.split(' ').map(card).join(''))),
);

/** With no `home`, it goes into a gap. */
const isMoved: Test = ({ nodes }, [head, home]) =>
  nodes.some((node) => {
    const [{ action }, table] = [node, before(node)];
    if (action?.kind !== 'shift' || cardsLifted(table, action)[0].card !== card(head)) return false;
    return topOf(table.columns[action.to])?.card === (home ? card(home) : undefined);
  });

const canBeCarried = onSomeTable((table, [head, home]) =>
  table.columns.some(({ up }, from) =>
    table.columns.some((target, to) => {
      const count = up.length - cardsOf(up).lastIndexOf(card(head));
      return count <= up.length && topOf(target)?.card === card(home) && carry(table, shift(from, to, count));
    }),
  ),
);

const startsMethod: Test = ({ start }, [head, home]) => {
  const [first] = methodLine(start).steps;
  return transfersIn(first?.runMoves.slice(0, 1) ?? []).some(
    ({ cards, onto }) => cards[0].card === card(head) && onto?.card === (home ? card(home) : undefined),
  );
};

export const FACE_UP: ClaimForm = {
  pattern: pattern(`(${CARD}(?: ${CARD})*)`),
  holds: lieInOrder,
  couldHold: lieInOrder,
};

const OF_CARDS: readonly ClaimForm[] = [
  {
    pattern: pattern(`${RUN} (?:(?:is|are|lies?) )?on (${CARD})`),
    holds: (scene, [child, parent]) => lieInOrder(scene, [`${parent} ${child}`]),
  },
  {
    pattern: pattern(`${RUN}(?: \\w+){0,3}? (?:go(?:es)? on|onto|joins?) (?:the other )?(${CARD})`),
    holds: isMoved,
    couldHold: canBeCarried,
  },
  { pattern: pattern(`${RUN}(?: \\w+){0,2}? into (?:the|a) gap`), holds: isMoved },
  {
    pattern: pattern(`(${CARD}) to (${CARD})`),
    holds: onSomeTable((table, ends) => runs(table).some((run) => ends.every((end) => run.includes(card(end))))),
  },
  {
    pattern: pattern(`(${CARD}) (?:\\w+ )?(?:in|into|of|from) column (\\d+)`),
    holds: onSomeTable((table, [name, column]) => piles(table)[Number(column) - 1]?.includes(card(name))),
  },
  {
    pattern: pattern(`mixed run of ${NUMBER}\\b`),
    holds: onSomeTable((table, [count]) =>
      runs(table).some((run) => run.length === numberOf(count) && new Set(run.map(suitOf)).size > 1),
    ),
  },
  {
    pattern: pattern('the (clubs|diamonds|hearts|spades) leave the table'),
    holds: ({ nodes }, [name]) =>
      nodes.some(({ sets }) => sets.some(({ suit }) => SUIT_NAMES[suit] === name.toLowerCase())),
  },
];

const OF_COLUMNS: readonly ClaimForm[] = [
  {
    pattern: pattern('(?:empties|emptying|to empty) column (\\d+)|column (\\d+) is (?:now )?(?:empty|a gap)'),
    holds: onSomeTable(({ columns }, [one, other]) =>
      columns.some((column, at) => at + 1 === Number(one ?? other) && isEmpty(column)),
    ),
  },
  {
    pattern: pattern('(?:turns?|turning)(?: a card in| the last card of)? column (\\d+)'),
    holds: ({ nodes }, [column]) =>
      nodes.some((node) => turnedColumns(before(node), after(node)).includes(Number(column) - 1)),
  },
  {
    pattern: pattern(`column (\\d+),? (?:which )?(?:still |now )?hides (?:only |just )?(?:${NUMBER}|nothing)\\b`),
    holds: onSomeTable(
      (table, [column, count = 'no']) => table.columns[Number(column) - 1]?.down.length === numberOf(count),
    ),
  },
  amounts(`\\b${NUMBER} cards? (?:is |are )?(?:still )?face down`, hiddenCount),
  amounts('\\b(no|two|three|four|five) gaps?\\b', (table) => termOf(table, 'gaps')),
  amounts(`\\b${NUMBER} rows? (?:is |are )?(?:still )?(?:left|to come)`, rowsLeft),
];

/** The method is taken at the default sight. */
const OF_THE_METHOD: readonly ClaimForm[] = [
  amounts(`\\b${NUMBER} sure turns?`, (table) => termOf(table, 'sure-turns')),
  amounts(`\\b${NUMBER} (?:different )?ranks (?:are )?show`, (table) => termOf(table, 'ranks-showing')),
  rises(`(?:makes?|gains?) ${NUMBER} suit joins?`, (table) => termOf(table, 'suit-joins')),
  rises(`(?:the count rises|raises the count) by ${NUMBER}`, (table) => countOf(table)),
  {
    pattern: pattern('(?:^|is )(?:a|another|one more) safe step'),
    holds: ({ start, line }) =>
      playEach(start, line).some(({ fresh, position }) => !fresh && countOf(position) > countOf(start)),
  },
  {
    pattern: pattern('no safe step'),
    holds: ({ start }) => methodLine(start).steps.at(0)?.kind !== 'safe',
  },
  {
    pattern: pattern('the method (?:agrees|does the same)'),
    holds: ({ start, line }) => endKey(methodLine(start)) === endKey({ start, moves: line }),
  },
  {
    pattern: pattern(`the method would start with ${RUN} (?:onto (${CARD})|into (?:the|a) gap)`),
    holds: startsMethod,
    couldHold: startsMethod,
  },
];

export const FORMS: readonly ClaimForm[] = [...OF_CARDS, ...OF_COLUMNS, ...OF_THE_METHOD];
