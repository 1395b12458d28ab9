import { playOut } from '../../src/api/play-out';
import { twister } from '../../src/base/random';
import { writeLog } from '../../src/formats/write';
import { appendAll, numberedGame } from '../../src/game/tree';
import { methodFor } from '../../src/method/method';
import { Player } from '../../src/method/plan';
import { endsPlan, movesIn, previewAll } from '../../src/rules/play';
import { openRunMoves } from '../../src/rules/open-run-moves';
import { rulesOf } from '../../src/rules/variant';
import { imagine } from '../../src/rules/view';

/**
 * A game of the method's, as a log, with a person's faults. In each game every weight is off by up to a half. In one
 * decision in `1 / lapses` it looks for no safe step, and in as many it first makes a run move at random. At sight 2.5
 * it sees three run moves in half of its decisions, and two in the rest.
 */
export function noisyGame(variant, sight, deal, lapses = 0.1) {
  const pick = twister(BigInt(deal));
  const happens = (chance) => pick(1000) < 1000 * chance;
  const method = methodFor(rulesOf(variant));
  const count = Object.fromEntries(
    Object.entries(method.count).map(([term, weight]) => [term, Math.round(weight * (0.5 + pick(101) / 100))]),
  );

  function planFrom(known) {
    const start = imagine(known);
    const rules = happens(lapses) ? method.rules.filter((rule) => rule !== 'safe-step') : method.rules;
    const player = new Player(Math.floor(sight) + Number(happens(sight % 1)), { ...method, count, rules });
    const quiet = openRunMoves(start).filter(({ moves }) => {
      const ends = (_, at) => endsPlan(previewAll(start, moves.slice(0, at + 1)));
      return !moves.some(ends);
    });
    const stray = happens(lapses) && quiet.length > 0 ? quiet[pick(quiet.length)].moves : [];
    const rest = movesIn(player.plan(previewAll(start, stray).position));
    return { moves: rest.length > 0 ? [...stray, ...rest] : movesIn(player.plan(start)) };
  }

  const game = numberedGame(rulesOf(variant), String(deal));
  appendAll(game.root, playOut({ planFrom }, game.root.position).moves);
  return writeLog(game);
}
