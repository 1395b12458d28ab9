// A mistake from the player's own game, as a puzzle. Its unseen cards are wiped, so it gives nothing away about a game
// that is still going on; a try is judged as a variation of the real game.
import type { Retry } from '../../../api/answer';
import { readAction } from '../../../formats/read';
import { writeLogTo } from '../../../formats/write';
import { follow, type Game, type GameNode, lineAfter, namesFor } from '../../../game/tree';
import type { Outcome } from '../../../lessons/outcome';
import type { Move } from '../../../rules/move';
import { endsPlan, preview, previewAll } from '../../../rules/play';
import { type Position, tableKey } from '../../../rules/position';
import { blind } from '../../../rules/view';
import { arrowsFor } from '../../board/marks';
import { drawCards } from '../../game/unknown-cards';
import { adviceOn, type Mistake } from '../progress/digest';
import { movesTo, OPEN, type Puzzle } from './puzzle';

export type AskRetry = (log: string, fromPly: number, played: string[]) => Promise<Retry>;

function readLine(start: Position, texts: readonly string[]): Move[] {
  let position = start;
  return texts.map((text) => {
    const move = readAction(position, text) as Move;
    position = preview(position, move).position;
    return move;
  });
}

const extend = (node: GameNode, move: Move): GameNode =>
  follow(node, move, namesFor(node, move) ?? drawCards(node, move));

export function ownPuzzle(mistake: Mistake, game: Game, askRetry: AskRetry): Puzzle {
  const { why } = mistake;
  const from = [game.root, ...lineAfter(game.root)][why.from];
  const start = blind(from.position);
  const written = why.steps.flatMap(({ moves }) => moves);
  const solution = readLine(start, written);
  const tableAfter = (moves: readonly Move[]): string => {
    const { position, fresh } = previewAll(start, moves);
    return `${tableKey(position)} ${fresh}`;
  };
  const tables = [...solution.keys()].map((made) => tableAfter(solution.slice(0, made)));

  async function judge(node: GameNode): Promise<Outcome> {
    const moves = movesTo(node);
    if (tableAfter(moves) === tableAfter(solution)) return { state: 'solved', message: '' };
    if (!endsPlan(node)) return OPEN;
    const { outcome, text } = await askRetry(writeLogTo(game, moves.reduce(extend, from)), why.from, why.played);
    if (outcome === 'unfinished') return OPEN;
    return { state: outcome === 'solved' ? 'solved' : 'failed', message: text };
  }

  function wayOn(node: GameNode): Move[] | undefined {
    const made = tables.indexOf(tableAfter(movesTo(node)));
    return made < 0 ? undefined : solution.slice(made);
  }

  return {
    id: mistake.id,
    origin: { kind: 'own', mistake, played: arrowsFor(readLine(start, why.played.slice(0, 1)).at(0)) },
    start,
    task: 'Find a better plan than you did here, up to the next new card.',
    tip: adviceOn(mistake),
    solution,
    judge,
    wayOn,
  };
}
