import type { Adviser } from '../engine/adviser';
import type { Worth } from '../engine/chance';
import type { GameNode } from '../game/tree';
import { runLabel, SUIT_NAMES } from '../rules/card';
import { type Effect, effectOf } from '../rules/effect';
import { legalMoves } from '../rules/legal';
import { type Move, moveText } from '../rules/move';
import { preview } from '../rules/play';
import { cardsOf, emptyColumns, type FaceUp, isStranded, liftedBy, type Position, tableCount } from '../rules/position';
import { isMixed, joinsOf, runsOf } from '../rules/run';
import { effectLabel, joinLabel, moveLabel } from '../wording/speech';
import { blind, sightOf } from '../rules/view';
import { capitalised, counted } from '../base/english';
import { type Choice, keepsTo, THRESHOLDS } from './judge';
import { makerOf, runHolding, type Trap, trapsIn, worthOfLine } from './traps';
import type { Note, NoteKind } from './types';
import { columnsLabel } from '../rules/column-label';

const LESSONS: Record<NoteKind, string> = {
  'mixed-run-trap': 'mixed-run-trap',
  'long-mixed-run': 'swap-tails',
  'missed-suit-join': 'sort-suits',
  'missed-turn': 'expose-hidden-cards',
  'missed-set': 'when-to-take-a-set',
  'early-deal': 'tidy-before-the-deal',
  'wasted-empty-column': 'empty-a-column',
  'too-few-cards': 'when-to-take-a-set',
  'better-plan': 'count-sure-turns',
  'good-find': 'count-sure-turns',
};

/** A gap in log-odds that is worth a note even when little win chance is left to lose. */
const TELLING_GAP = 0.1;
const LONG_MIXED_RUN = 8;
const WELL_FOUND = 0.05;

const ids = (pieces: readonly (FaceUp | undefined)[]): number[] => pieces.flatMap((piece) => (piece ? [piece.id] : []));

function noteOf(kind: NoteKind, text: string, cards: number[], from: Choice, line: readonly Move[]): Note {
  return { kind, text, cards, line: line.map(moveText), from: from.node.ply - 1, lesson: LESSONS[kind] };
}

/** Each off-suit join takes a move of its own to undo. */
const movesToSort = (run: readonly FaceUp[]): number =>
  run.filter((piece, at) => at > 0 && piece.card[1] !== run[at - 1].card[1]).length;

/** A line as the subject of a sentence. */
function lineLabel(start: Position, line: readonly Move[]): string {
  if (line[0].kind === 'deal') return 'dealing now';
  return line.length === 1 ? moveLabel(start, line[0]) : `the line that starts with ${moveLabel(start, line[0])}`;
}

function trapNote({ choice, join, run, cause, without }: Trap, choices: readonly Choice[]): Note {
  const harm = {
    'king-to-ace': 'completes a mixed King-to-Ace, which cannot be collected,',
    'breaks-suit': 'breaks a suit join',
    long: `leaves a mixed run of ${run.length} cards`,
  }[cause];
  const toSort = movesToSort(run);
  const text = `${joinLabel(join)} ${harm} and buys nothing: you could do as much without it. Sorting ${runLabel(cardsOf(run))} will take at least ${counted(toSort, 'move')}.`;
  let undoneAt: number | null = null;
  for (let node: GameNode | undefined = choice.node; node && undoneAt === null; node = node.children[0]) {
    const stands = joinsOf(node.position).some(
      ({ parent, child }) => parent.id === join.parent.id && child.id === join.child.id,
    );
    if (!stands) undoneAt = node.ply;
  }
  // Where doing nothing would have done as much, the engine's plan is the line to show.
  const line = without.length > 0 ? without : choices[0].plan.moves;
  return { ...noteOf('mixed-run-trap', text, ids(run), choices[0], line), trap: { toSort, undoneAt } };
}

function longRunNotes(choices: readonly Choice[], played: Effect, traps: readonly Trap[]): [Choice, Note][] {
  const { before } = choices[0];
  const isLong = (run: readonly FaceUp[]): boolean => run.length >= LONG_MIXED_RUN && isMixed(run);
  const old = [
    ...before.columns.flatMap(({ up }) => runsOf(before.rules, up).filter(isLong).flat()),
    ...traps.flatMap(({ run }) => (isLong(run) ? run : [])),
  ];
  const noted = new Set(ids(old));
  const made = played.made.flatMap((join) => {
    const choice = makerOf(choices, join);
    return choice ? [{ choice, run: runHolding(played.end, join) }] : [];
  });
  return made
    .sort((a, b) => b.choice.node.ply - a.choice.node.ply)
    .flatMap(({ choice, run }): [Choice, Note][] => {
      if (!isLong(run) || run.filter(({ id }) => noted.has(id)).length * 2 > run.length) return [];
      for (const { id } of run) noted.add(id);
      const text = `${runLabel(cardsOf(run))} is now a mixed run of ${run.length} cards. Sorting it will take at least ${counted(movesToSort(run), 'move')}, one for each off-suit join.`;
      return [[choice, noteOf('long-mixed-run', text, ids(run), choice, [])]];
    });
}

/** What the engine's plan does that the rest of the player's stretch did not. */
function missedNotes(choice: Choice, rest: readonly Move[]): Note[] {
  const start = blind(choice.before);
  const { moves } = choice.plan;
  const [best, played] = [effectOf(start, moves), effectOf(start, rest)];
  const first = liftedBy(start, moves[0]);
  const notes: Note[] = [];
  const subject = (): string => (notes.length === 0 ? capitalised(lineLabel(start, moves)) : 'The better line');
  const add = (kind: NoteKind, text: string, cards = first): unknown =>
    notes.push(noteOf(kind, text, cards, choice, moves));

  if (played.deals > 0 && (best.deals === 0 || (rest.length === 1 && moves.length > 1))) {
    const fault = rest.length === 1 ? 'The deal came too soon, and covers' : 'This leads to a deal that covers';
    add('early-deal', `${fault} work that was still there to do. ${subject()} ${effectLabel(best)}.`);
  }
  if (best.sets.length > played.sets.length)
    add('missed-set', `A set was within reach. ${subject()} collects ${SUIT_NAMES[best.sets[0]]}.`);
  if (best.turns.length > 0 && played.turns.length === 0)
    add('missed-turn', `${subject()} turns a card in ${columnsLabel(best.turns)}; your line turns none.`);
  const filled = played.gapsBefore.filter((column) => !played.gapsAfter.includes(column));
  if (played.deals === 0 && filled.length > 0 && best.gapsAfter.length > played.gapsAfter.length) {
    const filler = played.end.columns[filled[0]].up;
    const text = `${runLabel(cardsOf(filler))} uses up empty column ${filled[0] + 1} for too little. ${subject()} ${effectLabel(best)}.`;
    add('wasted-empty-column', text, ids(filler));
  }
  const standing = joinsOf(played.end);
  const join = best.made.find(
    (made) => made.suited && !standing.some((kept) => kept.suited && kept.child.id === made.child.id),
  );
  if (join && best.suitJoins > played.suitJoins && best.sets.length === 0) {
    add(
      'missed-suit-join',
      `You could have had ${joinLabel(join)}, in suit.${notes.length === 0 ? ` ${subject()} ${effectLabel(best)}.` : ''}`,
      ids([join.parent, join.child]),
    );
  }
  if (notes.length === 0 && choice.loss >= THRESHOLDS.inaccuracy) {
    const [theirs, ours] = [effectLabel(played), effectLabel(best)];
    const contrast =
      theirs === ours ? 'as yours does, but leaves a better table' : `which is worth more than a line that ${theirs}`;
    add('better-plan', `${subject()} ${ours}, ${contrast}.`);
  }
  return notes;
}

/** Praise for a stretch of several moves that loses nothing, where every one-move way to a new card loses a lot. */
function praise(adviser: Adviser, choices: readonly Choice[], played: Effect): Note | undefined {
  const [first] = choices;
  if (
    choices.length < 4 ||
    !choices[choices.length - 1].node.fresh ||
    choices.some(({ loss }) => loss >= THRESHOLDS.good)
  )
    return undefined;
  const start = blind(first.before);
  const easy = legalMoves(start).filter((move) => preview(start, move).fresh);
  if (easy.length === 0) return undefined;
  const moves = choices.map(({ move }) => move);
  const found = { ...worthOfLine(adviser, start, moves), moves };
  const leadOver = ({ chance }: Worth): number => (found.chance ?? 0) - (chance ?? 0);
  let nearest = { move: easy[0], lead: Infinity };
  for (const move of easy) {
    const lead = leadOver(adviser.after(sightOf(start), move));
    if (lead < WELL_FOUND) return undefined;
    if (lead < nearest.lead) nearest = { move, lead };
  }
  const margin = leadOver(adviser.against(sightOf(start), nearest.move, found));
  if (margin < WELL_FOUND) return undefined;
  const text = `Well found: these ${choices.length} moves are worth ${Math.round(margin * 100)} points more than any one-move way to a new card. The line ${effectLabel(played)}.`;
  return noteOf('good-find', text, liftedBy(start, first.move), first, []);
}

/** Notes on the moves that stand at the end of a stretch, and on any costly move that was taken back. */
export function notesOn(adviser: Adviser, standing: readonly Choice[], all: readonly Choice[]): [Choice, Note][] {
  const notes: [Choice, Note][] = [];
  if (standing.length > 0) {
    const played = effectOf(
      blind(standing[0].before),
      standing.map(({ move }) => move),
    );
    const traps = trapsIn(adviser, standing, played);
    notes.push(
      ...traps.map((trap): [Choice, Note] => [trap.choice, trapNote(trap, standing)]),
      ...longRunNotes(standing, played, traps),
    );
    const praised = traps.length === 0 && praise(adviser, standing, played);
    if (praised) notes.push([standing[0], praised]);
  }
  for (const choice of all) {
    const { before, node, plan } = choice;
    if (choice.move.kind !== 'deal' && isStranded(node.position) && !isStranded(before)) {
      const left = `${counted(tableCount(node.position), 'card')} for ${before.columns.length} columns, ${emptyColumns(node.position).length} of them empty`;
      notes.push([
        choice,
        noteOf(
          'too-few-cards',
          `This set leaves ${left}: the stock can never be dealt.`,
          liftedBy(before, choice.move),
          choice,
          plan.moves,
        ),
      ]);
    } else if (
      plan.moves.length > 0 &&
      !keepsTo(choice) &&
      (choice.gap >= TELLING_GAP || choice.loss >= THRESHOLDS.inaccuracy)
    ) {
      const rest = standing.includes(choice) ? standing.slice(standing.indexOf(choice)) : [choice];
      notes.push(
        ...missedNotes(
          choice,
          rest.map(({ move }) => move),
        ).map((note): [Choice, Note] => [choice, note]),
      );
    }
  }
  return notes;
}
