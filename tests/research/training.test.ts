import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { mean } from '../../src/base/numbers';
import { twister } from '../../src/base/random';
import { sigmoid } from '../../src/engine/chance';
import { readNetwork } from '../../src/engine/network/file';
import { weightsWith } from '../../src/engine/network/network';
import { codedTableOf } from '../../src/engine/search/coded-table';
import { ROOT, Searcher, shippedSearcher } from '../../src/engine/search/searcher';
import { worldOf } from '../../src/engine/search/world';
import { endOf } from '../../src/game/tree';
import { reshuffled } from '../../src/research/rollouts';
import { meanOf } from '../../src/research/statistics';
import { cardLuck } from '../../src/research/training/card-luck';
import { inheritedWeights, quantise, randomWeights } from '../../src/research/training/float-weights';
import { entriesInPlace, Learner } from '../../src/research/training/learner';
import { RECIPES, settingsAfter, variantsOf } from '../../src/research/training/recipes';
import { trainRound } from '../../src/research/training/round.job';
import { selfPlay } from '../../src/research/training/selfplay';
import { dealOf } from '../../src/rules/deal';
import { rulesOf } from '../../src/rules/variant';
import { randomGame } from '../support';

const shipped = (name) => readNetwork(readFileSync(`src/engine/network/weights/${name}.bin`));

describe('training', () => {
  it('has a recipe for each shipped network, with the same variants', () => {
    for (const name of Object.keys(import.meta.glob('../../src/engine/network/weights/*.bin'))) {
      const [, network] = /([\w-]+)\.bin/.exec(name);
      expect(variantsOf(RECIPES[network])).toEqual(shipped(network).variants);
    }
  });

  it('values a table as the kernel does, in every variant and mode', () => {
    const network = shipped('general');
    const learner = new Learner(network.variants.length);
    learner.weights.set(inheritedWeights(network, network.variants));
    const searcher = new Searcher(({ variant }) => weightsWith(network, [variant]));
    for (const [place, variant] of network.variants.entries()) {
      for (const moves of [0, 25, 80]) {
        const { position } = endOf(randomGame(variant, 5, moves).root);
        searcher.setRules(position.rules);
        for (const mode of ['move', 'turn', 'deal']) {
          const value = searcher.value(codedTableOf(position), mode);
          expect(learner.value(entriesInPlace(searcher.sample(ROOT, mode), place))).toBeCloseTo(value, 3);
        }
      }
    }
  });

  it('teaches the kernel the targets that it is given', () => {
    const learner = new Learner(1);
    const pick = twister(1n);
    learner.weights.set(randomWeights(1, pick));
    const searcher = new Searcher(() => quantise(learner.weights));
    const lessons = [0.1, 0.5, 0.9].map((target, deal) => ({
      target,
      table: codedTableOf(dealOf(rulesOf('spider'), String(deal + 1))),
    }));
    searcher.setRules(rulesOf('spider'));
    for (const { table, target } of lessons) {
      searcher.value(table, 'move');
      learner.remember({ entries: searcher.sample(ROOT, 'move'), target });
    }
    for (let step = 0; step < 200; step++) learner.step(0.003, pick);
    searcher.setRules(rulesOf('spider'));
    for (const { table, target } of lessons) expect(sigmoid(searcher.value(table, 'move'))).toBeCloseTo(target, 1);
  });

  it('learns, in a few rounds from random weights, that Spiderette is usually lost', () => {
    const settings = {
      ...RECIPES.general.settings,
      effort: { budget: 30, limit: 300 },
      mix: { spiderette: 1 },
      rate: 0.02,
      reuse: 10,
    };
    const opening = (weights) => {
      const searcher = new Searcher(() => quantise(weights));
      searcher.setRules(rulesOf('spiderette'));
      return sigmoid(searcher.value(codedTableOf(dealOf(rulesOf('spiderette'), '1')), 'move'));
    };
    let weights = randomWeights(1, twister(1n));
    expect(opening(weights)).toBeGreaterThan(0.42);
    for (const seed of [1n, 2n])
      ({ weights } = trainRound({
        seed,
        games: 40,
        settings: { ...settings, plainShare: 0 },
        variants: ['spiderette'],
        weights,
        onlyPlay: false,
      }));
    expect(opening(weights)).toBeLessThan(0.35);
  });

  it('starts some games from a weak player’s table, which is worse than a fresh deal', () => {
    const firstTarget = (untidyShare) => {
      const pick = twister(1n);
      const settings = {
        ...settingsAfter(RECIPES.spider, Infinity),
        effort: { budget: 100, limit: 1000 },
        guesses: 0,
        untidyShare,
      };
      return mean(
        Array.from(
          { length: 30 },
          () => selfPlay(shippedSearcher(), rulesOf('spider'), settings, pick).samples.at(-1).target,
        ),
      );
    };
    expect(firstTarget(1)).toBeLessThan(firstTarget(0) - 0.05);
  });

  it.each([
    ['a turn', { runMoves: [{ from: 0, to: 1, count: 1, back: 0 }], deals: false }],
    ['a deal', { runMoves: [], deals: true }],
  ])('takes out of %s a luck that varies, and averages zero', (_, line) => {
    const [searcher, pick, position] = [shippedSearcher(), twister(2n), dealOf(rulesOf('spider'), '1')];
    searcher.setRules(position.rules);
    const lucks = Array.from({ length: 400 }, () =>
      cardLuck(searcher, worldOf(reshuffled(position, pick)), line, 4, pick),
    );
    const { value, low, high } = meanOf(lucks);
    expect(Math.max(...lucks)).toBeGreaterThan(0.01);
    expect(Math.abs(value)).toBeLessThan(high - low);
  });
});
