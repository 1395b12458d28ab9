import { playOut } from '../../api/simulate';
import { Adviser, adviserFor } from '../../engine/adviser';
import { append, gameFrom } from '../../game/tree';
import { tagsFor } from '../../game/tags';
import { writeLog } from '../../formats/write';
import { dealOf } from '../../rules/deal';
import { type Effect, effectOf } from '../../rules/effect';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { twister } from '../../base/random';
import { effectLabel } from '../../wording/speech';
import { rulesOf, type VariantId } from '../../rules/variant';
import { blind, sightOf } from '../../rules/view';
import type { Batch } from '../../jobs/node/batch';
import { rollouts, SMALL_BUDGET } from '../rollouts';
import { leadOf } from '../statistics';
import { range } from '../../base/numbers';

const FIRST_DEAL = 2_000_001;
const VARIANTS: VariantId[] = ['spider', 'spiderette', 'spider-2', 'black-widow', 'spider', 'tarantula'];
const [FEWEST_MOVES, MOST_MOVES] = [2, 7];
/** The lead in win chance that the engine must see before rollouts are spent on a position. */
const CLEAR_LEAD = 0.08;
const ROLLOUTS = 200;

function themeOf({ sets, deals, gapsBefore, gapsAfter, suitJoins }: Effect): string {
  if (sets.length > 0) return 'Collect a set';
  if (deals > 0) return 'Prepare the deal';
  if (gapsAfter.length > gapsBefore.length) return 'Empty a column';
  if (gapsBefore.length > 0) return 'Use an empty column';
  return suitJoins >= 2 ? 'Sort suits' : 'Turn a card';
}

function drillLog(position: Position, line: readonly Move[], tags: Record<string, string>): string {
  const game = gameFrom(position, [
    ...tagsFor(position.rules),
    ...Object.entries(tags).map(([name, value]) => ({ name, value })),
  ]);
  const end = line.reduce((node, move) => append(node, move), game.root);
  end.comments.push(`This plan ${effectLabel(effectOf(blind(position), line))}.`);
  return writeLog(game);
}

/** The plan and its nearest rival, if the plan is short, shows a card and leads clearly. */
function contestAt(adviser: Adviser, position: Position): [best: readonly Move[], rival: readonly Move[]] | undefined {
  const [best, ...others] = adviser.candidates({ start: sightOf(position), moves: [] });
  if (best.moves.length < FEWEST_MOVES || best.moves.length > MOST_MOVES) return undefined;
  const effect = effectOf(blind(position), best.moves);
  const differs = (moves: readonly Move[]): boolean =>
    effectLabel(effectOf(blind(position), moves)) !== effectLabel(effect);
  const [rival] = others.filter(({ moves }) => differs(moves)).sort((a, b) => b.value - a.value);
  const clear = rival && (best.chance ?? 0) - (rival.chance ?? 0) >= CLEAR_LEAD;
  return clear && effect.turns.length + effect.deals > 0 ? [best.moves, rival.moves] : undefined;
}

/** The engine plays a deal. The first position in it, from a seeded order, whose best plan rollouts confirm. */
export function drillFrom({ variant, deal }: { variant: VariantId; deal: number }): string | null {
  const brief = new Adviser({ budget: 2 * SMALL_BUDGET, limit: 20 * SMALL_BUDGET });
  const pick = twister(BigInt(deal));
  const positions: Position[] = [];
  playOut(brief, dealOf(rulesOf(variant), String(deal)), (position) => positions.push(position));
  const first = pick(positions.length);
  for (const at of [...positions.keys()].map((step) => (first + step) % positions.length)) {
    const contest = contestAt(brief, positions[at]) && contestAt(adviserFor('quick'), positions[at]);
    if (!contest) continue;
    const [best, rival] = rollouts(positions[at], contest, ROLLOUTS, pick);
    if (leadOf(best, rival).low <= 0) return null;
    const [wins, rivalWins] = [best, rival].map((games) => games.filter(Boolean).length);
    return drillLog(positions[at], contest[0], {
      Id: `${variant}-${deal}-${at}`,
      Theme: themeOf(effectOf(blind(positions[at]), contest[0])),
      Goal: 'best',
      Source: `The engine's own game of deal ${deal}`,
      Rollouts: `This plan won ${wins} of ${ROLLOUTS} rollouts; the next best won ${rivalWins}.`,
    });
  }
  return null;
}

export async function mineDrill(batch: Batch, positions: number): Promise<string> {
  const logs: string[] = [];
  for (let from = FIRST_DEAL; logs.length < positions; from += 24) {
    const found = await batch.run(
      drillFrom,
      range(from, 24).map((deal) => ({ variant: VARIANTS[deal % VARIANTS.length], deal })),
    );
    logs.push(...found.filter((log) => log !== null));
  }
  return [`Made by: npm run research -- drill --positions ${positions}\n`, ...logs.slice(0, positions)].join('\n');
}
