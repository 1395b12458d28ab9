// The second half of a mark's sentence: how the better line begins, and what that does.
import type { Reason } from '../analysis/reason';
import { columnsLabel } from '../rules/column-label';
import { tableKey } from '../rules/position';
import { suitJoinCount } from '../rules/run';
import { type PlayedRunMove, runMovesOf } from '../rules/run-moves';
import { gainOf, uncoveredFor } from '../rules/steps/gain';
import { type Fault, isEverEmpty } from './missed-gain';
import { howPhrase, purposePhrase } from './steps';

const GERUNDS: Record<string, string> = { '': 'playing ', 'carry ': 'carrying ', 'swap ': 'swapping ' };

/**
 * The first step's run moves as far as the one that explains it, and what that does, as a command: `empty column 4`.
 * There is no purpose where it would not help to explain the line, or the player did the same.
 */
function pointOf({ line, cost, played }: Reason, shared: number): { runMoves: PlayedRunMove[]; purpose?: string } {
  const [{ aim, kind, runMoves: all }, ...later] = line.steps;
  const runMoves = all.slice(shared);
  if (kind === 'fill') return { runMoves, purpose: 'fill the gap' };
  if (aim.kind === 'turn' || aim.kind === 'collect') return { runMoves, purpose: purposePhrase(aim, runMoves) };
  const isEmptiedToo = (column: number): boolean => isEverEmpty(played, column);
  const uses = later.flatMap((step) => step.runMoves);
  const purposes: ((part: PlayedRunMove[]) => string | false | undefined)[] = [
    (part) => {
      const gain = gainOf(part);
      return gain?.kind === 'empty' && !gain.columns.every(isEmptiedToo) && purposePhrase(gain, part);
    },
    (part) => {
      const { before, after } = part[part.length - 1];
      const joins = cost?.kind === 'suit-joins' ? suitJoinCount(after) - suitJoinCount(before) : 0;
      return joins > 0 && `make ${joins === 1 ? 'a suit join' : `${joins} suit joins`}`;
    },
    (part) => {
      const uncovered = uncoveredFor(part.slice(-1), [...runMoves.slice(part.length), ...uses]);
      return part.length === runMoves.length && uncovered && purposePhrase(uncovered, part);
    },
  ];
  const parts = runMoves.map((_, at) => runMoves.slice(0, at + 1));
  const points = purposes.flatMap((purposeOf) =>
    parts.flatMap((part) => {
      const purpose = purposeOf(part);
      return purpose ? { runMoves: part, purpose } : [];
    }),
  );
  return points.at(0) ?? { runMoves: runMoves.slice(0, 1) };
}

/** `empty column 4` becomes `empties column 4`. */
const inThirdPerson = (command: string): string => command.replace(/y?(?= )/, (end) => (end ? 'ies' : 's'));

/** How many run moves of the first step the player made too, if not all. */
function sharedRunMoves({ line, played }: Reason): number {
  const own = runMovesOf(played.start, played.moves);
  const isOwn = ({ after }: PlayedRunMove, at: number): boolean =>
    at < own.length && tableKey(own[at].after) === tableKey(after);
  return Math.max(
    0,
    line.steps[0].runMoves.findIndex((runMove, at) => !isOwn(runMove, at)),
  );
}

/** Each list is fullest first. */
interface Mends {
  /** They give the moves that reach the step's purpose. */
  readonly listings: readonly string[];
  /** They give only the first move. */
  readonly starts: readonly string[];
}

/** `clause` is the first half, whose news is not told again. */
export function mendsOf(reason: Reason, { link, isFirst, sequel }: Fault, clause: string): Mends {
  const { line, better } = reason;
  if (line.moves[0].kind === 'deal') return { listings: ['deal at once'], starts: [] };
  // A player is never told to make the moves that they made.
  const shared = sharedRunMoves(reason);
  const afterShared = shared > 0 && `after your first ${shared > 1 ? 'moves' : 'move'},`;
  const { runMoves, purpose } = pointOf(reason, shared);
  const isWhole = line.steps.length === 1;
  const namesTurn = clause.toLowerCase().includes(columnsLabel(better.turns));
  const leadsToTurn = !isWhole && !namesTurn && better.turns.length > 0 && better.sets.length === 0;
  const goals = leadsToTurn ? [`, on the way to a turn in ${columnsLabel(better.turns)}`, ''] : [''];

  // A carry and a swap bring their own verb.
  const lead = [
    afterShared || link || ((isFirst || !isWhole) && 'first'),
    runMoves[0].moves.length === 1 && 'play',
  ].filter(Boolean);
  const ends = [...(sequel ? [`; ${isWhole ? 'then' : 'in the end'} ${sequel}`] : []), ...goals];
  const hows = [howPhrase(runMoves), howPhrase(runMoves, true)].map((how) => [...lead, how].join(' '));
  const opener = howPhrase(runMoves.slice(0, 1), true).replace(/^(carry |swap )?/, (verb) => GERUNDS[verb]);
  const begun = `${afterShared ? `${afterShared} go on` : [link, 'start'].filter(Boolean).join(' ')} by ${opener}`;
  return {
    listings: purpose
      ? (sequel && !isWhole ? ends.slice(0, 1) : ends).flatMap((end) =>
          hows.map((how) => `${how}, which ${inThirdPerson(purpose)}${end}`),
        )
      : [],
    starts: isWhole && purpose ? [`${begun}, to ${purpose}`, begun] : ends.map((end) => begun + end),
  };
}
