import { playOut } from '../../src/api/play-out';
import { mean, range } from '../../src/base/numbers';
import { LineFinder } from '../../src/method/lines';
import { methodFor } from '../../src/method/method';
import { methodLine, Player } from '../../src/method/plan';
import { dealOf } from '../../src/rules/deal';
import { rulesOf } from '../../src/rules/variant';
import { median } from './report';

/** Processor time, which a busy machine does not inflate. */
function busy(work) {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

function report(name, times) {
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
  const [middle, average, worst] = [median(times), mean(times), slow].map((time) => time.toFixed(1));
  console.log(`${name}: median ${middle} ms, mean ${average} ms, 99th percentile ${worst} ms`);
}

/** A decision is a whole plan: every look up to the next turn, set or deal, with its steps described. */
export function method() {
  const rules = rulesOf('spider');
  const positions = [];
  for (const deal of range(1, 20))
    playOut(new Player(3, methodFor(rules)), dealOf(rules, String(deal)), (position) => positions.push(position));
  for (const position of positions) methodLine(position);
  const timesOf = (work) => positions.map((position) => busy(() => work(position)));
  for (const sight of [3, 5])
    report(
      `A decision at sight ${sight}, on ${positions.length} positions`,
      timesOf((at) => methodLine(at, sight)),
    );
  report(
    'The lines within sight 3',
    timesOf((at) => new LineFinder(rules, 3).linesFrom(at, true)),
  );
}
