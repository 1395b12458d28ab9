import fc from 'fast-check';
import { expect, it } from 'vitest';
import { departures } from '../../../src/app/board/flights';
import { UNMEASURED_TRAY } from '../../../src/app/board/tray';
import { LEAST_STRIP, naturalHeight, scaleOf, spotsOf } from '../../../src/app/board/geometry';
import { endOf } from '../../../src/game/tree';
import { board, endPosition, randomGame, suit } from '../../support';

const LONG = `5 | ${suit('S', 'K', '2')} ${suit('H', 'K', '2')} ${suit('C', 'K', '8')}`;
const bottomOf = (spots) => Math.max(...spots.map(({ y, height }) => y + height));

it.each([
  [356, 440],
  [640, 240],
  [1100, 560],
])('fits 30 readable cards in %i by %i pixels', (width, room) => {
  const position = endPosition(board([LONG, ...new Array(9).fill('')]));
  const spots = spotsOf(scaleOf(width, 10, 112), position, room).filter(({ count }) => count > 0);
  expect(bottomOf(spots)).toBeLessThanOrEqual(room);
  expect(Math.min(...spots.map(({ strip }) => strip))).toBeGreaterThanOrEqual(LEAST_STRIP);
});

it('fans out on an upright phone, to strips that a thumb can hit', () => {
  const position = endPosition(board([`5 | ${suit('S', 'K', '5')}`, ...new Array(9).fill('')]));
  const spots = spotsOf(scaleOf(380, 10, 100, true), position, 480);
  expect(spots.at(-2).strip).toBeGreaterThanOrEqual(32);
  expect(bottomOf(spots)).toBeGreaterThan(400);
});

it('keeps every column in order, and within any room that leaves its ranks readable', () => {
  const sizes = [fc.integer({ min: 300, max: 1400 }), fc.integer({ min: 170, max: 800 }), fc.boolean()];
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), ...sizes, (deal, width, room, fansOut) => {
      const { position } = endOf(randomGame('spider', deal, 40).root);
      const scale = scaleOf(width, 10, 120, fansOut);
      const spots = spotsOf(scale, position, room);
      for (const [at, spot] of spots.entries()) {
        if (spot.layer > 0) expect(spot.y).toBeGreaterThan(spots[at - 1].y);
        if (spot.y + spot.height > room) expect(spot.strip).toBe(LEAST_STRIP);
      }
      expect(bottomOf(spots)).toBeLessThanOrEqual(naturalHeight(scale, position) + 1);
    }),
  );
});

it('gathers a set in its King’s column, and sends the Ace off first', () => {
  const log = board([suit('S', 'K', '3'), '2S AS', '5H']);
  const layoutOf = (position) => ({ position, spots: spotsOf(scaleOf(300, 3, 72), position, 400) });
  const flights = departures(layoutOf(endPosition(log)), layoutOf(endPosition(`${log}\n2-1`)), UNMEASURED_TRAY);
  expect(new Set(flights.map(({ spot }) => spot.x)).size).toBe(1);
  const order = flights.toSorted((a, b) => b.waitMs - a.waitMs).map(({ spot }) => spot.piece.card);
  expect(order.join(' ')).toBe(suit('S'));
});
