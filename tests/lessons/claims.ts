// Checks what a board's comments and hints say against the board itself. It knows the few forms of words in which the
// course speaks of cards and columns.
import { cardLabel } from '../../src/rules/card';
import { isEmpty, topOf } from '../../src/rules/position';

const CARD = '(?:10|[2-9AJQK])[♣♦♥♠]';
const RUN = `(${CARD})(?: ${CARD})*`;

export const namedCards = (text) => text.match(new RegExp(CARD, 'g')) ?? [];

const labels = (column) => column.up.map(({ card }) => cardLabel(card));

/** The moves of some nodes, each as its leading card and the card that it lands on. */
const hopsOf = (nodes) =>
  nodes
    .filter(({ action }) => action?.kind === 'shift')
    .map(({ action, parent: { position } }) => {
      const target = topOf(position.columns[action.to]);
      return { head: labels(position.columns[action.from]).at(-action.count), onto: target && cardLabel(target.card) };
    });

const anyColumn = (tables, number, test) =>
  tables.some(({ columns }) => columns[number - 1] && test(columns[number - 1]));
const lies = (column, child, parent) => labels(column).join(' ').includes(`${parent} ${child}`);

/** Each form of words, with what must hold of the step's tables and moves. */
const CLAIMS = [
  [
    `${RUN}(?: in column \\d+)? (?:goes|moves|comes back|steps aside|goes across) onto (${CARD})`,
    ([, head, onto], { hops }) => hops.some((hop) => hop.head === head && hop.onto === onto),
  ],
  [
    `(?:Park|Fetch|Move|park|fetch|move) ${RUN} on(?:to)? (${CARD})`,
    ([, head, onto], { hops }) => hops.some((hop) => hop.head === head && hop.onto === onto),
  ],
  [
    `${RUN} (?:goes|moves) into the gap`,
    ([, head], { hops }) => hops.some((hop) => hop.head === head && hop.onto === undefined),
  ],
  [
    `(${CARD}),? (?:is |lies )?in column (\\d+)`,
    ([, card, number], { tables }) => anyColumn(tables, number, (column) => labels(column).includes(card)),
  ],
  [
    `${RUN} (?:lies|is) on (${CARD})`,
    ([, child, parent], { tables }) => tables.some(({ columns }) => columns.some((each) => lies(each, child, parent))),
  ],
  [`[Cc]olumn (\\d+) is (?:still )?(?:empty|a gap)`, ([, number], { tables }) => anyColumn(tables, number, isEmpty)],
  [`empties column (\\d+)`, ([, number], { tables }) => anyColumn(tables, number, isEmpty)],
  [
    `[Cc]olumn (\\d+) (?:now )?(?:hides nothing|has nothing more to hide)`,
    ([, number], { tables }) => anyColumn(tables, number, ({ down }) => down.length === 0),
  ],
  [
    `[Cc]olumn (\\d+) is (?:now )?a (?:lone|single)`,
    ([, number], { tables }) => anyColumn(tables, number, ({ up }) => up.length === 1),
  ],
];

function faultsIn(text, nodes) {
  const step = {
    hops: hopsOf(nodes),
    tables: nodes.flatMap((node) => [node.position, node.parent?.position ?? []]).flat(),
  };
  return CLAIMS.flatMap(([pattern, holds]) =>
    [...text.matchAll(new RegExp(pattern, 'g'))].filter((match) => !holds(match, step)).map(([words]) => words),
  );
}

/** A comment speaks of the moves since the comment before it. */
function faultsFrom(node, since) {
  const step = [...since, node];
  const faults = node.comments.flatMap((comment) => faultsIn(comment, step));
  return [...faults, ...node.children.flatMap((child) => faultsFrom(child, node.comments.length > 0 ? [] : step))];
}

const mainLine = (node) => [node, ...(node.children[0] ? mainLine(node.children[0]) : [])];

/** The words in a board's comments and hints that its cards do not bear out. */
export function falseClaims({ root, tags }) {
  const hints = tags.filter(({ name }) => name.startsWith('Hint'));
  return [...faultsFrom(root, []), ...hints.flatMap(({ value }) => faultsIn(value, mainLine(root)))];
}
