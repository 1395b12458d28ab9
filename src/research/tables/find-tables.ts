// Finds tables for the lessons: moments of the engine's own games at which one pattern is the whole plan.
import { worthOfLine } from '../../analysis/traps';
import { percent } from '../../base/english';
import { range, sum } from '../../base/numbers';
import { Adviser } from '../../engine/adviser';
import { writeLog } from '../../formats/write';
import { tagsFor } from '../../game/tags';
import { append, gameFrom, type GameNode } from '../../game/tree';
import type { Batch } from '../../jobs/node/batch';
import { dealOf } from '../../rules/deal';
import type { Line } from '../../rules/line';
import type { Move } from '../../rules/move';
import { rulesOf, type VariantId } from '../../rules/variant';
import { effectLabel, moveLabel } from '../../wording/speech';
import { type Decision, decisionsOf, temptations } from './decision';
import { recordedGame } from './decisions.job';
import { describedLine, type DescribedLine } from './described-line';
import type { TableKind } from './kinds/kind';
import { verdictOn } from './line-verdicts';

/** Far from the deals that the study and the benchmarks play. */
const FIRST_DEAL = 5001;
const GAMES: Partial<Record<VariantId, number>> = { spider: 300, 'black-widow': 200, spiderette: 500, tarantula: 40 };
const GAMES_OF_OTHERS = 10;
/** A game that is all but won or lost teaches little. */
const OPEN_GAME = [0.15, 0.92] as const;
/** The most that a lesson's line may give up, and the least that the line it warns against must. */
const SOUND_LOSS = 0.01;
const CLEAR_LOSS = 0.035;
/** Stretches of the game to print after the plan, in case the lesson would walk on. */
const FOLLOWING = 4;

export async function decisionsIn(batch: Batch, variant: VariantId): Promise<Decision[]> {
  const deals = range(FIRST_DEAL, GAMES[variant] ?? GAMES_OF_OTHERS).map((deal) => ({ variant, deal }));
  const games = await batch.run(recordedGame, deals);
  return deals.flatMap(({ deal }, index) => decisionsOf(deal, dealOf(rulesOf(variant), String(deal)), games[index]));
}

/** Long columns count extra, since the longest sets the size of the cards on a phone. */
function clutterOf({ position }: Decision): number {
  const lengths = position.columns.map(({ up }) => up.length);
  return sum(lengths) + 2 * Math.max(...lengths);
}

const cheapAdviser = new Adviser({ budget: 60, limit: 600 });

const roughChance = ({ start, moves }: Line): number => worthOfLine(cheapAdviser, start, moves).chance ?? 0;

interface Rival {
  readonly line: DescribedLine;
  readonly loss: number;
}

/** A line that the lesson warns against, and that the analyser finds worse. */
function rivalOf(kind: TableKind, decision: Decision, plan: DescribedLine): Rival | undefined {
  const { position } = decision;
  const leastLoss = kind.leastLoss ?? CLEAR_LOSS;
  for (const line of temptations(decision, plan).filter((other) => kind.tempts?.(other, plan, decision))) {
    if (roughChance(plan) - roughChance(line) < leastLoss / 2) continue;
    const { loss } = verdictOn(position, line.moves, 'quick');
    if (loss >= leastLoss) return { line, loss };
  }
  return undefined;
}

function appendNamed(from: GameNode, moves: readonly Move[]): GameNode {
  return moves.reduce((node, move) => {
    const next = append(node, move);
    const shown = next.shown.map(({ card }) => card).join(' ');
    next.comments.push(`${moveLabel(node.position, move)}${shown && `: ${shown}`}`);
    return next;
  }, from);
}

function logOf({ deal, ply, position, stretches }: Decision, plan: DescribedLine, rival?: Rival): string {
  const source = { name: 'Source', value: `Deal ${deal} after move ${ply}, played by the engine` };
  const game = gameFrom(position, [...tagsFor(position.rules), source]);
  const end = appendNamed(game.root, plan.moves);
  end.comments.push(`The plan ${effectLabel(plan)}; joins ${plan.suitJoins}; wins ${percent(stretches[0].chance)}.`);
  const following = stretches.slice(1, 1 + FOLLOWING).flatMap(({ moves }) => moves);
  appendNamed(end, following);
  if (rival) {
    const rivalEnd = appendNamed(game.root, rival.line.moves);
    rivalEnd.comments.push(`This ${effectLabel(rival.line)}, and gives up ${percent(rival.loss)}.`);
  }
  return writeLog(game);
}

function isInRange(kind: TableKind, { stretches: [{ moves, chance }] }: Decision): boolean {
  const [lowest, highest] = kind.chances ?? OPEN_GAME;
  const [fewest, most] = kind.moves;
  return moves.length >= fewest && moves.length <= most && chance >= lowest && chance <= highest;
}

/** Logs of the plainest tables of one kind, each from a different game. */
export function tablesFor(kind: TableKind, decisions: readonly Decision[], wanted: number): string[] {
  const logs = new Map<number, string>();
  const plainestFirst = decisions.filter((each) => isInRange(kind, each)).sort((a, b) => clutterOf(a) - clutterOf(b));
  for (const decision of plainestFirst) {
    if (logs.size === wanted) break;
    const { deal, position, stretches } = decision;
    const plan = describedLine(position, stretches[0].moves);
    if (logs.has(deal) || !kind.shows(plan, decision)) continue;
    const rival = kind.tempts && rivalOf(kind, decision, plan);
    if (kind.tempts && !rival) continue;
    if (verdictOn(position, plan.moves, 'quick').loss <= SOUND_LOSS) logs.set(deal, logOf(decision, plan, rival));
  }
  return [...logs.values()];
}
