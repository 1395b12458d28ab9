// @vitest-environment happy-dom
import { mount } from '@vue/test-utils';
import { describe, expect, it } from 'vitest';
import CardTable from '../../src/app/board/CardTable.vue';
import { Cursor } from '../../src/app/game/cursor';
import { LEAST_STRIP, scaleOf, spotsOf } from '../../src/app/board/geometry';
import { drawCards, filledIn } from '../../src/app/game/unknown-cards';
import { readLog } from '../../src/formats/read';
import { DEAL, shift } from '../../src/rules/move';
import { board, endPosition, suit } from '../support';

const LOG = board(['QD 2D | 9S 8H', 'TC', '9D', '9H'], 'stock: JC JS JD JH');
const table = (props = {}) => mount(CardTable, { props: { position: endPosition(LOG), label: 'Board', ...props } });

describe('the board', () => {
  it('puts no face-down card in the page, and speaks each column', () => {
    const wrapper = table();
    expect(wrapper.html()).not.toMatch(/QD|2D|Queen|Jack/);
    expect(wrapper.find('.column').attributes('aria-label')).toBe(
      'Column 1: 2 face down, Nine of spades, Eight of hearts',
    );
  });

  it('marks the legal targets of a held run, and emits the move', async () => {
    const wrapper = table();
    await wrapper.trigger('keydown', { key: '1' });
    expect(wrapper.findAll('.target').map((column) => column.attributes('data-number'))).toEqual(['3', '4']);
    await wrapper.trigger('keydown', { key: '3' });
    await wrapper.find('.stock').trigger('click');
    expect(wrapper.emitted('move')).toEqual([[shift(0, 2, 1)], [DEAL]]);
  });

  it('sends a run to its own suit when its column is pressed twice', async () => {
    const wrapper = table();
    for (let presses = 0; presses < 2; presses++) await wrapper.find('.column').trigger('click');
    expect(wrapper.emitted('move')).toEqual([[shift(0, 3, 1)]]);
  });

  it('says why more cards will not lift', async () => {
    const wrapper = table();
    for (let presses = 0; presses < 2; presses++) await wrapper.find('.column').trigger('keydown', { key: 'ArrowUp' });
    expect(wrapper.emitted('refuse')).toMatchObject([[{ message: '9♠ 8♥ is two suits: Spider lifts only one' }]]);
  });

  it('draws lights and arrows', () => {
    const wrapper = table({ marks: { lit: [3], arrows: [shift(0, 3, 1)] } });
    expect([wrapper.find('.lit').attributes('data-card'), wrapper.findAll('.arrow').length]).toEqual(['8H', 1]);
  });

  it('turns a card in place, and never draws a card over one that lies on it', async () => {
    const log = board(['2D | 8S', '9H', '9D', '7C']);
    const wrapper = table({ position: endPosition(log) });
    const back = wrapper.find('.back').element;
    await wrapper.setProps({ position: endPosition(`${log}\n1-2`) });
    expect(wrapper.find('[data-card="2D"]').element).toBe(back);
    await wrapper.setProps({ position: endPosition(board(['2D', '', '', '9H 8S 7C'])) });
    const layers = wrapper
      .findAll('[data-column="3"][data-count]')
      .map(({ element }) => [Number(element.dataset.count), Number(element.style.zIndex)]);
    expect(layers.toSorted((a, b) => a[1] - b[1]).map(([count]) => count)).toEqual([3, 2, 1]);
  });

  it.each([
    [356, 440],
    [640, 240],
    [1100, 560],
  ])('fits 30 readable cards in %i by %i pixels', (width, room) => {
    const position = endPosition(
      board([`5 | ${suit('S', 'K', '2')} ${suit('H', 'K', '2')} ${suit('C', 'K', '8')}`, ...new Array(9).fill('')]),
    );
    const spots = spotsOf(scaleOf(width, 10, 112), position, room).filter(({ count }) => count > 0);
    expect(spots.every(({ y, height, strip }) => y + height <= room + 0.01 && strip >= LEAST_STRIP)).toBe(true);
  });
});

describe('a cursor', () => {
  const log = board(['2 | 8S', '9H', '9D'], '1-2=QD');

  it('makes another move a variation, with the card that the game showed there', () => {
    const cursor = Cursor.on(readLog(log));
    cursor.act(shift(0, 2, 1));
    expect([cursor.game.root.children.length, cursor.node.shown[0].card]).toEqual([2, 'QD']);
  });

  it('can have every unknown card decided at once, keeping those that the game showed', () => {
    expect(filledIn(readLog(log).root).columns[0].down.map(({ card }) => card)).toEqual([
      expect.stringMatching(/^\w\w$/),
      'QD',
    ]);
  });

  it('asks for a card that the log does not know, or draws the same one each time', () => {
    const asking = Cursor.on(readLog(board(['2 | 8S', '9H'])));
    expect([asking.act(shift(0, 1, 1)), asking.asking]).toEqual([false, shift(0, 1, 1)]);
    expect(drawCards(asking.node, shift(0, 1, 1))).toEqual(drawCards(asking.node, shift(0, 1, 1)));
  });
});
