import type { MoveFacts } from '../analysis/facts';
import type { DetailOf, NoteFacts, NoteKind } from '../analysis/notes';
import type { TrapDetail } from '../analysis/notes/mixed-run-trap';
import type { TrapSequel } from '../analysis/trap-sequel';
import type { Note } from '../analysis/types';
import { A_POINT } from '../analysis/verdict';
import { counted } from '../base/english';
import { rankOf, SET_SIZE, SUIT_NAMES, suitOf } from '../rules/card';
import { columnsLabel } from '../rules/column-label';
import { moveText } from '../rules/move';
import { type FaceUp, idsOf } from '../rules/position';
import { lossPoints, pointsText } from './loss-words';
import { effectLabel, joinLabel, pieceLabel, piecesLabel } from './speech';
import { writtenSteps } from './steps';

/** Each off-suit join takes a move of its own to undo. */
const movesToSort = (run: readonly FaceUp[]): number =>
  run.filter(({ card }, at) => at > 0 && suitOf(card) !== suitOf(run[at - 1].card)).length;

function trapHarm({ cause, run, isSplitLater }: TrapDetail): string {
  const isKingToAce = run.length === SET_SIZE && rankOf(run[0].card) === SET_SIZE;
  if (isKingToAce) return 'completes a mixed King-to-Ace, which cannot be collected,';
  if (cause === 'breaks-suit') return 'breaks a suit join';
  return isSplitLater ? 'mixes suits' : `leaves a mixed run of ${run.length} cards`;
}

/** A trap that costs nothing gets one sentence. One that does is followed through the game. */
function trapText(trap: TrapDetail, { hurt }: TrapSequel): string {
  const harm = `${joinLabel(trap.join)} ${trapHarm(trap)} and buys nothing`;
  if (trap.cost !== null && trap.cost < A_POINT) return `${harm}, but here it costs little.`;
  const sequel = hurt
    ? `At move ${hurt.move} it keeps ${pieceLabel(hurt.card)} from going onto ${pieceLabel(hurt.home)}.`
    : `Sorting ${piecesLabel(trap.run)} takes at least ${counted(movesToSort(trap.run), 'move')}.`;
  return `${harm}${trap.cost === null ? '' : `, which costs ${pointsText(lossPoints(trap.cost))}`}. ${sequel}`;
}

interface NoteWords<Kind extends NoteKind> {
  /** Its name as a bad habit. Null for a note that finds no fault. */
  readonly habit: string | null;
  text(detail: DetailOf<Kind>, sequel: TrapSequel): string;
}

export const NOTE_WORDS: { [Kind in NoteKind]: NoteWords<Kind> } = {
  'mixed-run-trap': { habit: 'Building mixed runs for nothing', text: trapText },
  'too-few-cards': {
    habit: 'Taking a set that blocks the deal',
    text: ({ cards, columns }) =>
      `This set leaves ${counted(cards, 'card')} for ${columns} columns: the stock can never be dealt.`,
  },
  'early-deal': {
    habit: 'Dealing too soon',
    text: ({ movesLeft }) =>
      `The deal came too soon: the better line finds ${counted(movesLeft, 'move')} to make first.`,
  },
  'missed-set': {
    habit: 'Missing sets',
    text: ({ suit }) => `A set was within reach: the better line collects ${SUIT_NAMES[suit]}.`,
  },
  'missed-turn': {
    habit: 'Leaving cards unturned',
    text: ({ columns }) => `The better line turns a card in ${columnsLabel(columns)}; yours turns none.`,
  },
  'wasted-empty-column': {
    habit: 'Wasting empty columns',
    text: ({ column, filler }) =>
      `Your line ends with ${pieceLabel(filler)} in the gap in column ${column + 1}, and gets too little for it.`,
  },
  'missed-suit-join': {
    habit: 'Missing suit joins',
    text: ({ join }) => `You could have had ${joinLabel(join)}, in suit.`,
  },
  'long-mixed-run': {
    habit: null,
    text: ({ run }) =>
      `${piecesLabel(run)} is now a mixed run of ${run.length} cards. Sorting takes at least a move for each off-suit join, and it has ${movesToSort(run)}.`,
  },
  'good-find': {
    habit: null,
    text: (line) =>
      `Well found: these ${line.moves.length} moves do much better than any one-move way to a new card. The line ${effectLabel(line)}.`,
  },
  'beyond-sight': {
    habit: null,
    text: ({ sight, loss }) =>
      `The engine saw a line worth ${pointsText(lossPoints(loss))} more. It is beyond a sight of ${counted(sight, 'run move')}, so this is no fault.`,
  },
};

const textOf = <Kind extends NoteKind>({ kind, detail }: NoteFacts<Kind>, sequel: TrapSequel): string =>
  NOTE_WORDS[kind].text(detail, sequel);

export function noteOf({ facts, from, ...sequel }: MoveFacts['notes'][number]): Note {
  const { kind, cards, line, lesson } = facts;
  return {
    kind,
    text: textOf(facts, sequel),
    cards: idsOf(cards),
    line: line?.moves.map(moveText) ?? [],
    steps: line ? writtenSteps(line.start, line.moves) : [],
    from,
    lesson,
    ...(facts.isInReason && { inWhy: true }),
    ...(facts.kind === 'mixed-run-trap' && {
      trap: {
        toSort: movesToSort(facts.detail.run),
        cost: Math.max(0, facts.detail.cost ?? 0),
        hurtsAt: sequel.hurt?.move ?? null,
        undoneAt: sequel.undoneAt ?? null,
      },
    }),
  };
}
