import { analyseGame } from '../../src/api/replies';
import { range } from '../../src/base/numbers';
import { lineAfter } from '../../src/game/tree';
import { shareOf } from '../../src/research/statistics';
import { weakGame } from '../../src/research/weak-players';
import { blind } from '../../src/rules/view';
import { identitiesAlong, moveIdentity } from '../../src/analysis/reasons/shared-moves';
import { falseClaims, replayed } from '../analysis/claims';
import { median, points, withInterval } from './report';

/** Apart from the deals that the point count was fitted to. */
const FIRST_DEAL = 3_000_001;
const GAMES_EACH = Number(process.env.GAMES ?? 32);
const VARIANTS = ['spider', 'tarantula', 'black-widow', 'spiderette'];
const PLAYERS = ['novice', 'beginner', 'casual', 'keen'];

const movesIn = (steps) => steps.flatMap(({ moves }) => moves);

function marksOf(game, analysis) {
  const nodes = [game.root, ...lineAfter(game.root)];
  return analysis.moves.flatMap(({ why, move }, at) => {
    if (!why) return [];
    const start = blind(nodes[why.from].position);
    const line = replayed(start, movesIn(why.steps)).map((each) => each.move);
    const isShared = identitiesAlong(start, line).includes(moveIdentity(nodes[at].position, nodes[at + 1].action));
    return [{ ...why, move, isShared, endsStretch: why.from + why.played.length === at + 1 }];
  });
}

function summary(name, marks) {
  const explained = withInterval(shareOf(marks.map(({ counts }) => counts.length > 0)));
  const learn = `${median(marks.map(({ steps }) => movesIn(steps).length))} moves and ${median(marks.map(({ steps }) => steps.length))} steps`;
  const best = median(marks.map((mark) => movesIn((mark.best ?? mark).steps).length));
  const close = marks.filter(({ text }) => text.includes('a close call')).length;
  const long = points(marks.filter((mark) => mark.long).length / marks.length, 0);
  return `${name}: ${marks.length} marks, ${explained}% rest on a count (${close} of them called close); median line to learn ${learn} (the engine's best: ${best} moves); very long: ${long}%; with a short line beside it: ${marks.filter(({ short }) => short).length}`;
}

/** How well the marks in weak players' games are explained, and whether all that is said of them is true. */
export function reasons() {
  const all = [];
  const wrong = [];
  for (const variant of VARIANTS) {
    const marks = range(FIRST_DEAL, GAMES_EACH).flatMap((deal) => {
      const game = weakGame(PLAYERS[deal % PLAYERS.length], variant, deal);
      const analysis = analyseGame(game, 'quick');
      wrong.push(...falseClaims(game, analysis).map((claim) => `${variant} ${deal}, ${claim}`));
      return marksOf(game, analysis);
    });
    console.log(summary(variant, marks));
    all.push(...marks);
  }
  console.log(summary(`${VARIANTS.length * GAMES_EACH} games`, all));
  const steps = all.flatMap((mark) => [
    ...mark.steps,
    ...mark.playedSteps,
    ...(mark.best?.steps ?? []),
    ...(mark.short?.steps ?? []),
  ]);
  const counts = all.flatMap((mark) => [...mark.counts, ...mark.against]);
  console.log(
    [`False claims in ${steps.length} steps and ${counts.length} counts: ${wrong.length}`, ...wrong].join('\n  '),
  );
  const shared = all.filter(({ isShared }) => isShared);
  const deals = shared.filter(({ move }) => move === 'deal').length;
  const others = shared.filter(({ endsStretch }) => !endsStretch).length;
  console.log(
    `Marked moves that the better line plays too: ${deals} deals and ${shared.length - deals - others} turns made too soon, and ${others} others`,
  );
  const ideas = [...new Set(all.map(({ title }) => title))].map((title) => [
    title,
    all.filter((mark) => mark.title === title).length,
  ]);
  console.log(
    ideas
      .sort((a, b) => b[1] - a[1])
      .map(([title, count]) => `${title}: ${count}`)
      .join('; '),
  );
}
