import { decisionsIn } from '../../src/analysis/decision';
import { findTraps } from '../../src/analysis/traps';
import { analyseGame } from '../../src/api/replies';
import { range, sum } from '../../src/base/numbers';
import { adviserFor } from '../../src/engine/adviser';
import { stretchesOf } from '../../src/game/stretch';
import { lineAfter } from '../../src/game/tree';
import { withBatch } from '../../src/jobs/node/batch';
import { advisedGame } from '../../src/research/advised.job';
import { leadOf, shareOf } from '../../src/research/statistics';
import { weakGame } from '../../src/research/weak-players';
import { falseClaims } from '../analysis/claims';
import { disagreements } from '../analysis/second-go';
import { median, points, withInterval } from './report';

const FIRST_DEAL = Number(process.env.FROM ?? 3_000_001);
const GAMES_EACH = Number(process.env.GAMES ?? 20);
const VARIANTS = ['spider', 'spider-2', 'tarantula', 'black-widow'];
const PLAYERS = ['novice', 'beginner', 'casual', 'keen'];

const gamesOf = (variant, count) =>
  range(FIRST_DEAL, count).map((deal) => weakGame(PLAYERS[deal % PLAYERS.length], variant, deal));

/** How much of weak players' loss is marked, whether all that is said is true, and whether a mark's line stands. */
export function reasons() {
  for (const variant of VARIANTS) {
    const faults = [];
    const moves = gamesOf(variant, GAMES_EACH).flatMap((game, at) => {
      const analysis = analyseGame(game, 'quick');
      const unsound = analysis.moves.flatMap(({ why }) => (why ? disagreements(game, why) : []));
      faults.push(...[...falseClaims(game, analysis), ...unsound].map((fault) => `deal ${FIRST_DEAL + at}, ${fault}`));
      return analysis.moves;
    });
    const marks = moves.flatMap(({ why }) => why ?? []);
    const covered = sum(moves.map(({ avoidable }) => avoidable)) / sum(moves.map(({ loss }) => loss));
    const runMoves = median(marks.map(({ steps }) => sum(steps.map((step) => step.runMoves))));
    const explained = marks.filter(({ counts }) => counts.length > 0).length;
    console.log(
      `${variant}: ${marks.length} marks cover ${points(covered, 0)}% of the loss; ${explained} rest on a count; median line ${runMoves} run moves; ${faults.length} faults`,
    );
    for (const fault of faults) console.log(`  ${fault}`);
  }
}

/** The traps that the review finds, beside those found by a far longer search for the other line. */
export function traps() {
  const decisions = VARIANTS.flatMap((variant) => gamesOf(variant, GAMES_EACH / 4))
    .flatMap(({ root }) => stretchesOf(root, lineAfter(root)))
    .flatMap((stretch) => decisionsIn(adviserFor('quick'), stretch));
  for (const tables of [undefined, 20_000]) {
    const found = decisions.flatMap(({ decision, moves }) => findTraps(decision, moves, tables));
    const costly = found.filter(({ cost }) => cost >= 0.01);
    console.log(`${tables ?? 'As reviewed'}: ${found.length} traps, of which ${costly.length} cost a point or more`);
  }
}

export const advice = () =>
  withBatch(async (batch) => {
    const deals = range(FIRST_DEAL, Number(process.env.GAMES ?? 2000)).map((deal) => ({ variant: 'spider', deal }));
    const games = await batch.run(advisedGame, deals);
    const wins = (who) => games.map((game) => game[who]);
    for (const who of Object.keys(games[0])) {
      const leads = ['alone', 'method'].map((other) => `less ${other} ${withInterval(leadOf(wins(who), wins(other)))}`);
      console.log(`${who}: ${withInterval(shareOf(wins(who)))}; ${leads.join(', ')}`);
    }
  });
