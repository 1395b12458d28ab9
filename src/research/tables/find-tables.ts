// Finds tables for the lessons: moments of the method's own games at which one part of it is plain to see.
import { playOut } from '../../api/play-out';
import { percent } from '../../base/english';
import { range, sum } from '../../base/numbers';
import { writeLog } from '../../formats/write';
import { tagsFor } from '../../game/tags';
import { appendAll, gameFrom } from '../../game/tree';
import { methodLine } from '../../method/plan';
import type { SightLine } from '../../method/steps';
import { dealOf } from '../../rules/deal';
import { isPlayable } from '../../rules/line';
import type { Move } from '../../rules/move';
import { movesIn, previewAll } from '../../rules/play';
import { rulesOf, type VariantId } from '../../rules/variant';
import { imagine, type KnownTable } from '../../rules/view';
import { stepOf } from '../../wording/steps';
import { hastyLine, type TableKind } from './kinds';
import { verdictOn } from './line-verdicts';

/** Far from the deals that the study and the benchmarks play. */
const FIRST_DEAL = 5001;
/** The most that a lesson's line may give up, and how much more the line that it warns against must. */
const SOUND_LOSS = 0.01;
const CLEAR_LOSS = 0.02;

/** A moment of a real game at which the method looks for a step. */
export interface Moment {
  readonly deal: number;
  /** How many moves of the game came before. */
  readonly ply: number;
  /** The rest of the plan. Its start knows every card, so that a lesson's board turns the real ones. */
  readonly line: SightLine;
}

/** Long columns count extra, since the longest sets the size of the cards on a phone. */
function clutterOf({ line }: Moment): number {
  const lengths = line.start.columns.map(({ up }) => up.length);
  return sum(lengths) + 2 * Math.max(...lengths);
}

/** The plainest first. */
export function momentsIn(variant: VariantId, games: number): Moment[] {
  const rules = rulesOf(variant);
  const moments: Moment[] = [];
  for (const deal of range(FIRST_DEAL, games)) {
    let ply = 0;
    const player = { planFrom: (known: KnownTable): SightLine => methodLine(imagine(known)) };
    playOut(player, dealOf(rules, String(deal)), (start, { steps, moves }) => {
      for (const [at, { kind }] of steps.entries()) {
        const made = movesIn(steps.slice(0, at));
        const { position } = previewAll(start, made);
        const line = { start: position, steps: steps.slice(at), moves: moves.slice(made.length) };
        moments.push({ deal, ply: ply + made.length, line });
        if (kind !== 'safe') break;
      }
      ply += moves.length;
    });
  }
  return moments.sort((a, b) => clutterOf(a) - clutterOf(b));
}

function logOf({ deal, ply }: Moment, line: SightLine, rival: readonly Move[], lead: number): string {
  const source = { name: 'Source', value: `Deal ${deal} after move ${ply}, played by the method` };
  const game = gameFrom(line.start, [...tagsFor(line.start.rules), source]);
  let end = game.root;
  for (const step of line.steps) {
    end = appendAll(end, step.moves);
    end.comments.push(
      `${stepOf(step).text}: ${step.changes.map(({ term, points }) => `${term} ${points}`).join(', ')}`,
    );
  }
  appendAll(game.root, rival).comments.push(`This gives up ${percent(lead)}.`);
  return writeLog(game);
}

/** Logs of the first tables of one kind that the engine confirms, each from a different game. */
export function tablesFor(kind: TableKind, moments: readonly Moment[], wanted: number): string[] {
  const logs = new Map<number, string>();
  for (const moment of moments) {
    if (logs.size === wanted) break;
    const { deal, line: usual } = moment;
    const position = usual.start;
    const line = kind.sight && usual.steps[0].kind !== 'safe' ? methodLine(position, kind.sight) : usual;
    if (logs.has(deal) || line.moves.length === 0 || !kind.shows(line)) continue;
    const rival = (kind.rival ?? hastyLine)(line);
    if (rival.length === 0 || !isPlayable({ start: position, moves: rival })) continue;
    const { loss } = verdictOn(position, line.moves, 'quick');
    const lead = loss <= SOUND_LOSS ? verdictOn(position, rival, 'quick').loss - loss : 0;
    if (lead >= CLEAR_LOSS) logs.set(deal, logOf(moment, line, rival, lead));
  }
  return [...logs.values()];
}
