// Solves technique puzzles, by a search whose effort is their difficulty. It is a beam: after each run move
// it keeps only the few tables that look nearest to the target. A narrow beam is a player who looks no further than the
// obvious; the search widens until it succeeds.
import type { Random } from '../../base/random';
import { type OpenRunMove, openRunMoves } from '../../rules/open-run-moves';
import { optionsOn, search, type SearchGoal } from '../../rules/search';
import { meets, shortfall, type Survey, surveyOf, type Target } from './target';

const WIDTHS = [1, 3, 9, 27, 81];
/** The width of a last search, for a shorter solution than the first one found. */
const SHORTENING_WIDTH = 30;

interface FoundLine {
  readonly line: readonly OpenRunMove[];
  /** The tables that the search passed through before it first succeeded. */
  readonly tables: number;
}

/** Among tables equally far from the target, the tidier gives more to work with. */
const untidiness = ({ gaps, suitJoins, runs }: Survey): number => 0.3 * runs - 0.25 * suitJoins - 0.7 * gaps;

function beam(start: Survey, target: Target, width: number, depth: number): Partial<FoundLine> & { tables: number } {
  let tables = 0;
  const goal: SearchGoal<OpenRunMove> = {
    shortfall({ result, last }) {
      tables += last?.moves.length ?? 0;
      return shortfall(target, surveyOf(result.position), start);
    },
    rank: ({ result, length }, work) => work + untidiness(surveyOf(result.position)) + 0.02 * length,
  };
  const found = search(start.position, openRunMoves, goal, { width, depth });
  return { line: typeof found === 'string' ? undefined : optionsOn(found), tables };
}

/** Plays the same run moves, each known by its leading card, from another table, as far as the target. */
function replayed(start: Survey, target: Target, wanted: readonly OpenRunMove[]): OpenRunMove[] | undefined {
  const line: OpenRunMove[] = [];
  let { position } = start;
  for (const { kind, lead, to } of wanted) {
    const move = openRunMoves(position).find((other) => other.kind === kind && other.lead === lead && other.to === to);
    if (!move) continue;
    line.push(move);
    position = move.result.position;
    if (meets(target, position, start)) return line;
    if (move.result.fresh) return undefined;
  }
  return undefined;
}

/** A beam likes to tidy on its way. A solution should hold only what its goal needs. */
function withoutDetours(start: Survey, target: Target, line: readonly OpenRunMove[]): readonly OpenRunMove[] {
  for (const index of line.keys()) {
    const shorter = replayed(start, target, line.toSpliced(index, 1));
    if (shorter) return withoutDetours(start, target, shorter);
  }
  return line;
}

/** A short line of at most `depth` run moves that meets the target, and shows no new card before its last move. */
export function searchFor(start: Survey, target: Target, depth: number): FoundLine | undefined {
  let tables = 0;
  for (const width of WIDTHS) {
    const tried = beam(start, target, width, depth);
    tables += tried.tables;
    if (!tried.line) continue;
    const first = withoutDetours(start, target, tried.line);
    const shorter = width < SHORTENING_WIDTH ? beam(start, target, SHORTENING_WIDTH, first.length - 1).line : undefined;
    return { line: shorter ? withoutDetours(start, target, shorter) : first, tables };
  }
  return undefined;
}

/** Does a player who makes this many run moves at random stumble on the target? */
export function stumblesOn(start: Survey, target: Target, length: number, pick: Random): boolean {
  let { position } = start;
  for (let made = 0; made < length; made++) {
    const moves = openRunMoves(position);
    if (moves.length === 0) return false;
    const { result } = moves[pick(moves.length)];
    position = result.position;
    if (meets(target, position, start)) return true;
    if (result.fresh) return false;
  }
  return false;
}
