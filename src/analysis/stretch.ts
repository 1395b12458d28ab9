import type { Adviser } from '../engine/adviser';
import { isUndo, type GameNode, lastStanding } from '../game/tree';
import { moveText } from '../rules/move';
import { type Conduct, conductIn } from './advice';
import { type Choice, judgeMoves, verdictOf } from './judge';
import { notesOn } from './notes';
import type { JudgedMove } from './types';
import { cutAfter, type Stretch, viewAt } from '../game/stretch';

/** Notes look no further back than this in a stretch, so that endless shuffling stays cheap to judge. */
const MOVES_NOTED = 150;

/** Plain data, which can pass between threads. The luck of its last move is settled by the next stretch. */
export interface JudgedStretch {
  /** The win chance before its first move. */
  readonly opening: number | null;
  readonly moves: JudgedMove[];
  readonly conduct: Conduct;
  /** The log-odds given up. Undefined if there was no plan to fall short of. */
  readonly gap?: number;
}

/** The moves of a stretch that no undo took back. */
function standingIn(end: GameNode, choices: readonly Choice[]): Choice[] {
  const byNode = new Map(choices.map((choice) => [choice.node, choice]));
  const standing: Choice[] = [];
  for (let node = lastStanding(end); node?.parent && standing.length < MOVES_NOTED; node = lastStanding(node.parent)) {
    const choice = byNode.get(node);
    if (!choice) break;
    standing.unshift(choice);
  }
  return standing;
}

/** Moves with no undo among them, except perhaps the last. */
function judgePart(
  adviser: Adviser,
  { start, nodes }: Stretch,
): Pick<JudgedStretch, 'opening' | 'moves'> & { choices: Choice[] } {
  const undo = nodes.slice(-1).find(isUndo);
  const { opening, choices } = judgeMoves(adviser, start, undo ? nodes.slice(0, -1) : nodes);
  let winChance = opening.chance;
  const moves = choices.map((choice): JudgedMove => {
    const { move, plan, loss } = choice;
    if (winChance !== null) winChance = Math.max(0, winChance - loss);
    const best = plan.moves.map(moveText);
    return { move: moveText(move), best, loss, luck: 0, winChance, verdict: verdictOf(choice), notes: [] };
  });
  if (undo?.parent) {
    const best = adviser.plan(viewAt(undo.parent)).moves.map(moveText);
    moves.push({ move: 'undo', best, loss: 0, luck: 0, winChance, verdict: 'good', notes: [] });
  }
  return { opening: opening.chance, moves, choices };
}

/** Needs no other stretch to have been judged, so stretches may be shared out among threads. */
export function judgeStretch(adviser: Adviser, stretch: Stretch): JudgedStretch {
  const parts = cutAfter(stretch, isUndo).map((part) => judgePart(adviser, part));
  // An undo sets the win chance afresh.
  for (const [index, { moves }] of parts.slice(0, -1).entries())
    moves[moves.length - 1].winChance = parts[index + 1].opening;
  const [moves, choices] = [parts.flatMap((part) => part.moves), parts.flatMap((part) => part.choices)];
  const standing = standingIn(stretch.nodes.at(-1) ?? stretch.start, choices);
  const notes = notesOn(adviser, standing, choices);
  for (const [{ node }, note] of notes) moves[node.ply - stretch.nodes[0].ply].notes.push(note);
  return {
    opening: parts[0].opening,
    moves,
    conduct: conductIn(standing, new Set(notes.map(([, note]) => note.kind))),
    gap: choices[0]?.plan.moves.length ? choices.reduce((sum, { gap }) => sum + gap, 0) : undefined,
  };
}
