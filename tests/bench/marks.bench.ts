import { isDeepStrictEqual } from 'node:util';
import { analyseGame } from '../../src/api/replies';
import { playOut } from '../../src/api/play-out';
import { adviserFor } from '../../src/engine/adviser';
import { append, lineAfter, numberedGame } from '../../src/game/tree';
import { readLog } from '../../src/formats/read';
import { withBatch } from '../../src/jobs/node/batch';
import { meanOf, shareOf } from '../../src/research/statistics';
import { effectOf } from '../../src/rules/effect';
import { legalMoves } from '../../src/rules/legal';
import { range, mean } from '../../src/base/numbers';
import { rulesOf, VARIANT_IDS } from '../../src/rules/variant';
import { randomGame, withUnseenShuffled } from '../support';
import { points, withInterval } from './report';
import { plantedError } from '../../src/research/planted.job';

/** Past the deals that the win chances were fitted to. */
const FIRST_DEAL = 3_000_001;

const isMistake = ({ verdict }) => verdict === 'mistake' || verdict === 'blunder';

function enginesGame(deal, level) {
  const game = numberedGame(rulesOf('spider'), String(deal));
  playOut(adviserFor(level), game.root.position).moves.reduce((node, move) => append(node, move), game.root);
  return game;
}

/** Takes the one move that gains most at once, and deals when none does. */
function greedyGame(deal) {
  const game = numberedGame(rulesOf('spider'), String(deal));
  for (let node = game.root; ;) {
    const gain = ({ turns, suitJoins, gapsAfter, gapsBefore, deals }) =>
      3 * turns.length + suitJoins + 2 * (gapsAfter.length - gapsBefore.length) + deals / 2;
    const [best] = legalMoves(node.position)
      .map((move) => ({ move, gain: gain(effectOf(node.position, [move])) }))
      .sort((a, b) => b.gain - a.gain);
    if (!best || best.gain <= 0) return game;
    node = append(node, best.move);
  }
}

function stretchesMarked(game) {
  const { moves } = analyseGame(game, 'quick');
  const marked = [false];
  lineAfter(game.root).forEach(({ fresh, children }, at) => {
    marked[marked.length - 1] ||= isMistake(moves[at]);
    if (fresh && children.length > 0) marked.push(false);
  });
  return marked;
}

const luckIn = (game, { moves }) => lineAfter(game.root).flatMap(({ fresh }, ply) => (fresh ? moves[ply].luck : []));

export function marks() {
  const stretches = range(FIRST_DEAL, 30).flatMap((deal) => stretchesMarked(enginesGame(deal, 'deep')));
  console.log(
    `Of ${stretches.length} stretches in 30 deep games, called a mistake or a blunder: ${withInterval(shareOf(stretches))}`,
  );

  const players = {
    random: (deal) => randomGame('spider', deal, 150),
    greedy: greedyGame,
    engine: (deal) => enginesGame(deal, 'quick'),
  };
  for (const [name, player] of Object.entries(players)) {
    const games = range(FIRST_DEAL, 100).map(player);
    const analyses = games.map((game) => analyseGame(game, 'quick'));
    const all = games.flatMap((game, at) => luckIn(game, analyses[at]));
    const changed = games
      .slice(0, 10)
      .filter((game, at) => !isDeepStrictEqual(analyseGame(withUnseenShuffled(game, at), 'quick'), analyses[at]));
    console.log(
      `${name}, 100 games: accuracy ${mean(analyses.map(({ report }) => report.accuracy)).toFixed(1)}; luck over ${all.length} turns and deals ${withInterval(meanOf(all), 2)}; changed by a shuffle: ${changed.length} of 10`,
    );
  }
}

/** Random play reaches the tables that the networks know least. */
export function luck() {
  for (const variant of VARIANT_IDS) {
    const games = range(FIRST_DEAL, 50).map((deal) => randomGame(variant, deal, 60));
    const all = games.flatMap((game) => luckIn(game, analyseGame(game, 'quick')));
    console.log(`${variant}, 50 random games: luck over ${all.length} turns and deals ${withInterval(meanOf(all), 2)}`);
  }
}

export const planted = () =>
  withBatch(async (batch) => {
    const variants = ['spider', 'spiderette', 'black-widow', 'spider-2', 'tarantula', 'spiderette'];
    const found = [];
    for (let from = FIRST_DEAL; found.length < 100; from += 24) {
      found.push(
        ...(
          await batch.run(
            plantedError,
            range(from, 24).map((deal) => ({ variant: variants[deal % variants.length], deal })),
          )
        ).filter(Boolean),
      );
    }
    const errors = found
      .slice(0, 100)
      .map(({ log, from, cost }) => ({ cost, moves: analyseGame(readLog(log), 'quick').moves.slice(from) }));
    const count = (test) => errors.filter(({ moves }) => moves.some(test)).length;
    console.log(`100 planted errors, costing ${points(mean(errors.map(({ cost }) => cost)))} points on average`);
    console.log(
      `Marked at their stretch: ${count(isMistake)} as a mistake or a blunder, ${count((move) => isMistake(move) || move.verdict === 'inaccuracy')} counting inaccuracies`,
    );
  });
