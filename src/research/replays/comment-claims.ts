// Checks a game's comments against its boards. A comment speaks of the stretch that it stands in, so each claim must
// hold on some table of that stretch. Cards that have not shown by then count as absent: a comment cannot peek.
import { NUMBER_WORD, numberOf } from '../../formats/typed/vocabulary';
import { stretchesOf } from '../../game/stretch';
import { type Game, type GameNode, lineAfter } from '../../game/tree';
import { CARD_NAME } from '../../lessons/card-name';
import { type Card, rankOf } from '../../rules/card';
import { turningColumns } from '../../rules/counts';
import type { Move } from '../../rules/move';
import { preview } from '../../rules/play';
import { cardsOf, emptyColumns, hiddenCount, isEmpty, type Position, rowsLeft } from '../../rules/position';
import { runsOf } from '../../rules/run';
import { readCard } from '../../rules/spelling';

interface CommentClaim {
  readonly pattern: RegExp;
  readonly holds: (table: Position, parts: readonly string[]) => boolean;
  /** What must hold instead in a sentence about what did not happen. With none, such a sentence is passed over. */
  readonly couldHold?: (table: Position, parts: readonly string[]) => boolean;
}

const CARD = CARD_NAME.source;
const NUMBER = `(${NUMBER_WORD}|no|\\d+)`;
const IMAGINED = /\b(could|would|should|cannot|if|unless|instead|rather than)\b/i;
/** A sentence with one of these may name a card that is nowhere to be seen. */
const WANTING = /\b(unseen|missing|lacks?|waits? for|waiting for)\b/i;

const pattern = (source: string): RegExp => new RegExp(source, 'gi');
const card = (name: string): Card => readCard(name) as Card;
const piles = ({ columns }: Position): string[] => columns.map(({ up }) => cardsOf(up).join(''));
const written = (cards: string): string => cards.split(' ').map(card).join('');
const isOnTable = (table: Position, cards: string): boolean => piles(table).some((pile) => pile.includes(cards));

const lieInOrder: CommentClaim['holds'] = (table, [cards]) => isOnTable(table, written(cards));

const FACE_UP: CommentClaim = { pattern: pattern(`(${CARD}(?: ${CARD})*)`), holds: lieInOrder, couldHold: lieInOrder };
const CLAIMS: readonly CommentClaim[] = [
  {
    pattern: pattern(`(${CARD})(?: ${CARD})*(?: to ${CARD})?(?: \\w+){0,2}? (?:on|onto|joins) (?:the )?(${CARD})`),
    holds: (table, [child, parent]) => isOnTable(table, card(parent) + card(child)),
    couldHold: (_, [child, parent]) => rankOf(card(parent)) === rankOf(card(child)) + 1,
  },
  {
    pattern: pattern(`(${CARD}) to (${CARD})`),
    holds: ({ rules, columns }, ends) =>
      columns.some(({ up }) => runsOf(rules, up).some((run) => ends.every((end) => cardsOf(run).includes(card(end))))),
  },
  {
    pattern: pattern(`(${CARD}) (?:\\w+ )?(?:in|into|of|from) column (\\d+)`),
    holds: (table, [name, column]) => piles(table)[Number(column) - 1].includes(card(name)),
  },
  {
    pattern: pattern('(?:empties|emptying|to empty) column (\\d+)|column (\\d+) (?:is|stands|falls) empty'),
    holds: (table, [one, other]) => isEmpty(table.columns[Number(one ?? other) - 1]),
  },
  {
    pattern: pattern('(?:turns?|turning|opens?|opening)(?: a card in| the last card of)? column (\\d+)'),
    holds: (table, [column]) => turningColumns(table).includes(Number(column) - 1),
  },
  {
    pattern: pattern(`column (\\d+),? (?:which )?(?:still )?hides (?:only |just )?(?:${NUMBER}|nothing)\\b`),
    holds: (table, [column, count = 'no']) => table.columns[Number(column) - 1].down.length === numberOf(count),
  },
  {
    pattern: pattern(`\\b${NUMBER} cards? (?:is |are )?(?:still )?face down`),
    holds: (table, [count]) => hiddenCount(table) === numberOf(count),
  },
  {
    pattern: pattern('\\b(no|two|three|four|five) gaps?\\b'),
    holds: (table, [count]) => emptyColumns(table).length === numberOf(count),
  },
  {
    pattern: pattern(`\\b${NUMBER} rows? (?:is |are )?(?:still )?(?:left|to come)`),
    holds: (table, [count]) => rowsLeft(table) === numberOf(count),
  },
];

/** A move's table before any card turns, and again before any set leaves. */
function tablesOf({ parent, action }: GameNode): Position[] {
  if (!parent) return [];
  const { position } = parent;
  const keepingSets: Position = { ...position, rules: { ...position.rules, collect: 'manual' } };
  return [position, keepingSets].map((table) => preview(table, action as Move).position);
}

interface CheckedClaim {
  readonly ply: number;
  readonly words: string;
  readonly isTrue: boolean;
}

function checkSentence(sentence: string, tables: readonly Position[], ply: number): CheckedClaim[] {
  const claims = WANTING.test(sentence) ? CLAIMS : [FACE_UP, ...CLAIMS];
  return claims.flatMap((claim) => {
    const holds = IMAGINED.test(sentence) ? claim.couldHold : claim.holds;
    if (!holds) return [];
    return [...sentence.matchAll(claim.pattern)].map(([words, ...parts]) => ({
      ply,
      words,
      isTrue: tables.some((table) => holds(table, parts)),
    }));
  });
}

/** Every claim about the board that the comments on a game's moves make. The game must hold no undo. */
export function claimsOf({ root }: Game): CheckedClaim[] {
  return stretchesOf(root, lineAfter(root)).flatMap(({ start, nodes }) =>
    nodes.flatMap((node) => {
      const sentences = node.comments.flatMap((comment) => comment.replace(/\s+/g, ' ').split(/(?<=[.?!]) /));
      const tables = sentences.length > 0 ? [start.position, node.position, ...nodes.flatMap(tablesOf)] : [];
      return sentences.flatMap((sentence) => checkSentence(sentence, tables, node.ply));
    }),
  );
}
