// The engine's answers on fixed positions. A refactor must leave them as they are. A change that is meant to alter play
// or the win chances renews them with `vitest run signature -u`, and outdates the figures that were measured before it.
import { expect, it } from 'vitest';
import { adviserFor } from '../../src/engine/adviser';
import { readLog } from '../../src/formats/read';
import { dealOf } from '../../src/rules/deal';
import { legalMoves } from '../../src/rules/legal';
import { play } from '../../src/rules/play';
import { rulesOf, VARIANT_IDS } from '../../src/rules/variant';
import { knownTableOf } from '../../src/rules/view';
import { endOf } from '../../src/game/tree';
import { viewAt } from '../../src/game/stretch';
import { board, randomGame } from '../support';

const [quick, deep] = [adviserFor('quick'), adviserFor('deep')];
/** In Spider its game passes through every stage, and in two suits it is won. */
const DEAL = '3';

const moveText = ({ kind, from, to, count }) => (kind === 'shift' ? `${from + 1}-${to + 1}/${count}` : kind);
const worthText = ({ value, chance }) => `${value.toFixed(4)} ${chance}`;
const planText = (plan) => `${worthText(plan)} ${plan.moves.map(moveText).join(' ')}`.trim();
const matches = (lines, name) => expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`signature/${name}.txt`);

/** Each stretch of the engine's own game, up to so many. */
function stretchesOf(variant, most) {
  const stretches = [];
  for (let position = dealOf(rulesOf(variant), DEAL); stretches.length < most;) {
    const plan = quick.planFrom(knownTableOf(position));
    if (plan.moves.length === 0) break;
    stretches.push({ position, plan });
    for (const move of plan.moves) position = play(position, move).position;
  }
  return stretches;
}

it('plays the same games', () => {
  const whole = ['spider', 'spider-2', 'spiderette'];
  const lines = VARIANT_IDS.flatMap((variant) => [
    `# ${variant}`,
    ...stretchesOf(variant, whole.includes(variant) ? Infinity : 8).map(({ plan }) => planText(plan)),
  ]);
  return matches(lines, 'games');
});

it('gives the same deep plans and worths of other moves', () => {
  const lines = stretchesOf('spider', Infinity)
    .filter((_, index) => index % 12 === 5)
    .flatMap(({ position, plan }, index) => {
      const known = knownTableOf(position);
      const move = legalMoves(position).at(-1);
      return [
        `# table ${index + 1}`,
        `deep ${planText(deep.planFrom(known))}`,
        `after ${moveText(move)} ${worthText(quick.after(known, [move]))}`,
        `against ${moveText(move)} ${worthText(quick.against(known, [move], plan))}`,
      ];
    });
  return matches(lines, 'questions');
});

it('gives the same candidates after stray moves and undos, and on a small board', () => {
  const games = {
    ...Object.fromEntries(VARIANT_IDS.map((variant) => [variant, randomGame(variant, 7, 25, true)])),
    'small board': readLog(board(['KD | 4C 8S 7H', 'KH 9S', '', 'KS 5C', '2D | 8H'])),
  };
  const lines = Object.entries(games).flatMap(([name, { root }]) => [
    `# ${name}`,
    ...quick.candidates(viewAt(endOf(root))).map(planText),
  ]);
  return matches(lines, 'candidates');
});
