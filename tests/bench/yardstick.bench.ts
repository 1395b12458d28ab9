import { mean, sum } from '../../src/base/numbers';
import { withBatch } from '../../src/jobs/node/batch';
import { PUZZLE_VARIANTS } from '../../src/lessons/puzzles/themes';
import { GAMES_TO_PLACE, place } from '../../src/lessons/yardstick/placement';
import { meanOf } from '../../src/research/statistics';
import { fitYardstick } from '../../src/research/yardstick/fit-yardstick';
import { measurePrograms, samplesOf } from '../../src/research/yardstick/programs';
import { points, withInterval } from './report';

/** The best use of results alone: the mean win rate of the other programs, weighted by how well each explains them. */
function fromResults(wins, others) {
  const weights = others.map(({ winRate }) => winRate ** wins * (1 - winRate) ** (GAMES_TO_PLACE - wins));
  return sum(others.map(({ winRate }, at) => winRate * weights[at])) / sum(weights);
}

/** Ten games of a program, placed by a yardstick that was fitted without that program. */
function placementOf(games, truth, others) {
  const wins = games.filter(({ won }) => won).length;
  const accuracies = games.map(({ accuracy }) => accuracy);
  const { winRate, low, high } = place(fitYardstick(others), accuracies);
  const missOf = (estimate) => Math.abs(estimate - truth);
  return {
    accuracy: missOf(winRate),
    share: missOf(wins / GAMES_TO_PLACE),
    shrunk: missOf(fromResults(wins, others)),
    covered: Number(low <= truth && truth <= high),
  };
}

/** The means over a program's samples, since those are not independent of each other. */
function missesOf({ games, winRate }, others) {
  const placed = samplesOf(games).map((sample) => placementOf(sample, winRate, others));
  return Object.fromEntries(Object.keys(placed[0]).map((key) => [key, mean(placed.map((each) => each[key]))]));
}

function rowOf(placements) {
  const meanIn = (column, places) => points(mean(placements.map((placement) => placement[column])), places);
  return {
    programs: placements.length,
    'miss by accuracy': meanIn('accuracy'),
    'by share won': meanIn('share'),
    'by results, shrunk': meanIn('shrunk'),
    'range holds, %': meanIn('covered', 0),
  };
}

/** Do ten games place a player better than their ten results do? Misses are in points of win rate. */
export const yardstick = () =>
  withBatch(async (batch) => {
    const rows = {};
    const all = [];
    for (const variant of PUZZLE_VARIANTS) {
      const programs = await measurePrograms(batch, variant);
      const placed = programs.map((program, at) => missesOf(program, programs.toSpliced(at, 1)));
      rows[variant] = rowOf(placed);
      all.push(...placed);
    }
    console.table({ ...rows, all: rowOf(all) });
    for (const rival of ['share', 'shrunk']) {
      const leads = all.map((placement) => placement[rival] - placement.accuracy);
      console.log(`Accuracy misses by less than ${rival} does, by ${withInterval(meanOf(leads))} points`);
    }
  });
