import { describe, expect, it } from 'vitest';
import { append, numberedGame } from '../../src/game/tree';
import { readAction } from '../../src/formats/read';
import { dealOf } from '../../src/rules/deal';
import { legalMoves } from '../../src/rules/legal';
import { moveText } from '../../src/rules/move';
import { isStranded, isWon } from '../../src/rules/position';
import { toSetup } from '../../src/rules/setup';
import { rulesOf } from '../../src/rules/variant';
import { hasShared, sharedJson } from '../support';

describe.skipIf(!hasShared)('PySolFC', () => {
  it('deals the same layouts', () => {
    for (const { game, deal, columns, stock } of sharedJson('pysolfc/deals.json')) {
      expect(toSetup(dealOf(rulesOf(game), deal)), `${game} ${deal}`).toEqual({ columns, stock, collected: [] });
    }
  });

  it('reaches the same positions and legal moves', () => {
    for (const { game, deal, moves, checkpoints, won, style } of sharedJson('pysolfc/playouts.json')) {
      const nodes = [numberedGame(rulesOf(game), deal).root];
      for (const move of moves) nodes.push(append(nodes.at(-1), readAction(nodes.at(-1).position, move)));
      for (const { after, columns, stockLeft, collected, legal } of checkpoints) {
        const { position } = nodes[after];
        const ours = [
          toSetup(position).columns,
          position.stock.length,
          position.collected.length,
          legalMoves(position).map(moveText).sort(),
        ];
        expect(ours, `${game} ${deal} after ${after}`).toEqual([columns, stockLeft, collected, legal.toSorted()]);
      }
      expect(isWon(nodes.at(-1).position)).toBe(won);
      if (style === 'stranded') expect(isStranded(nodes.at(-1).position)).toBe(true);
    }
  });
});
