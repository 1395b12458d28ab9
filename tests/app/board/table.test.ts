// @vitest-environment happy-dom
import { mount } from '@vue/test-utils';
import { createPinia, setActivePinia } from 'pinia';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { nextTick } from 'vue';
import CardTable from '../../../src/app/board/CardTable.vue';
import GameBoard from '../../../src/app/board/GameBoard.vue';
import { Cursor } from '../../../src/app/game/cursor';
import { readLog } from '../../../src/formats/read';
import { DEAL, shift } from '../../../src/rules/move';
import { board, endPosition, suit } from '../../support';

const LOG = board(['QD 2D | 9S 8H', 'TC', '9D', '9H'], 'stock: JC JS JD JH');

async function table(props = {}) {
  const wrapper = mount(CardTable, { props: { position: endPosition(LOG), label: 'Board', ...props } });
  await nextTick();
  return wrapper;
}

const faces = (wrapper, selector) => wrapper.findAll(selector).map((card) => card.attributes('data-card'));

afterEach(() => vi.useRealTimers());

describe('the board', () => {
  it('puts no face-down card in the page, and speaks each column', async () => {
    const wrapper = await table();
    expect(wrapper.html()).not.toMatch(/QD|2D|Queen|Jack/);
    expect(wrapper.find('.column').attributes('aria-label')).toBe(
      'Column 1: 2 face down, Nine of spades, Eight of hearts',
    );
  });

  it('marks the legal targets of a held run, and emits the move', async () => {
    const wrapper = await table();
    await wrapper.trigger('keydown', { key: '1' });
    expect(wrapper.findAll('.target').map((column) => column.attributes('data-number'))).toEqual(['3', '4']);
    await wrapper.trigger('keydown', { key: '3' });
    await wrapper.find('.stock').trigger('click');
    expect(wrapper.emitted('move')).toEqual([[shift(0, 2, 1)], [DEAL]]);
  });

  it('sends a run to its own suit when its column is pressed twice', async () => {
    const wrapper = await table();
    for (let presses = 0; presses < 2; presses++) await wrapper.find('.column').trigger('click');
    expect(wrapper.emitted('move')).toEqual([[shift(0, 3, 1)]]);
  });

  it.each([
    ['completes a set', ['9D | AS', '2S', suit('S', 'K', '2'), '7H'], 2],
    ['makes the longest suit run', ['9D | AS', '', '3H 2S', '3S 2S', '4H 3H 2H'], 3],
  ])('sends a run to where it %s', async (_, columns, to) => {
    const wrapper = await table({ position: endPosition(board(columns)) });
    for (let presses = 0; presses < 2; presses++) await wrapper.find('.column').trigger('click');
    expect(wrapper.emitted('move')).toEqual([[shift(0, to, 1)]]);
  });

  it('drops a refusal when another table is shown', async () => {
    setActivePinia(createPinia());
    const cursor = Cursor.on(readLog(LOG));
    const wrapper = mount(GameBoard, { props: { cursor, label: 'Board' } });
    cursor.act(shift(0, 1, 1));
    await nextTick();
    expect(wrapper.find('.refusal').text()).toContain('does not go on');
    await wrapper.setProps({ shown: endPosition(`${LOG}\ndeal`) });
    expect(wrapper.find('.refusal').text()).toBe('');
  });

  it('says why more cards will not lift', async () => {
    const wrapper = await table();
    for (let presses = 0; presses < 2; presses++) await wrapper.find('.column').trigger('keydown', { key: 'ArrowUp' });
    expect(wrapper.emitted('refuse')).toMatchObject([[{ message: '9♠ 8♥ is two suits: Spider lifts only one' }]]);
  });

  it('draws lights and arrows', async () => {
    const wrapper = await table({ marks: { lit: [3], arrows: [shift(0, 3, 1)] } });
    expect([wrapper.find('.lit').attributes('data-card'), wrapper.findAll('.arrow').length]).toEqual(['8H', 1]);
  });

  it('turns a card in place, and never draws a card over one that lies on it', async () => {
    const log = board(['2D | 8S', '9H', '9D', '7C']);
    const wrapper = await table({ position: endPosition(log) });
    const back = wrapper.find('.back').element;
    await wrapper.setProps({ position: endPosition(`${log}\n1-2`) });
    expect(wrapper.find('[data-card="2D"]').element).toBe(back);
    await wrapper.setProps({ position: endPosition(board(['2D', '', '', '9H 8S 7C'])) });
    const layers = wrapper
      .findAll('[data-column="3"][data-count]')
      .map(({ element }) => [Number(element.dataset.count), Number(element.style.zIndex)]);
    expect(layers.toSorted((a, b) => a[1] - b[1]).map(([count]) => count)).toEqual([3, 2, 1]);
  });

  it('tells the player’s arrow from the better one, and names them only when both are there', async () => {
    const wrapper = await table({ marks: { played: [shift(0, 2, 1)] } });
    expect([wrapper.findAll('.arrow.played').length, wrapper.findAll('.tag').length]).toEqual([1, 0]);
    await wrapper.setProps({ marks: { played: [shift(0, 2, 1)], arrows: [shift(0, 3, 1)] } });
    expect(wrapper.findAll('.tag').map((tag) => tag.text())).toEqual(['Better', 'Played']);
    await wrapper.setProps({ marks: { played: [shift(0, 2, 1)], deal: 'better', columns: [1] } });
    expect(wrapper.find('.stock').classes()).toContain('better');
    expect(wrapper.find('.lit-column').attributes('data-number')).toBe('2');
  });

  it('shows suit joins, off-suit joins and breaks, each by its own edge', async () => {
    const wrapper = await table({ position: endPosition(board(['2D | 9S 8S 7H KC', ''])) });
    expect(['.on-suit', '.on-other-suit', '.on-break'].map((edge) => faces(wrapper, edge))).toEqual([
      ['8S'],
      ['7H'],
      ['KC'],
    ]);
  });

  it('dims the red cards that cannot lift under Tarantula, as well as the black', async () => {
    const position = endPosition(board(['TH 9S 8H 7D', ''], '[Variant "tarantula"]'));
    expect(faces(await table({ position, aids: { dim: true } }), '.dim')).toEqual(['TH', '9S']);
  });

  it('deals one row for a double tap on the stock', async () => {
    vi.useFakeTimers();
    const wrapper = await table();
    await wrapper.find('.stock').trigger('click');
    await wrapper.find('.stock').trigger('click');
    expect(wrapper.emitted('move')).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(500);
    await wrapper.find('.stock').trigger('click');
    expect(wrapper.emitted('move')).toHaveLength(2);
  });

  it('flies a row in from the stock, and back again', async () => {
    const wrapper = await table();
    await wrapper.setProps({ position: endPosition(`${LOG}\ndeal`) });
    expect(faces(wrapper, '.arriving')).toEqual(['JC', 'JS', 'JD', 'JH']);
    await wrapper.setProps({ position: endPosition(LOG) });
    expect(faces(wrapper, '.gone')).toEqual(['JC', 'JS', 'JD', 'JH']);
  });

  it('flies a set to its place on the foundation', async () => {
    const log = board([suit('S', 'K', '3'), '2S AS', '5H']);
    const wrapper = await table({ position: endPosition(log) });
    expect([wrapper.findAll('.sets .set').length, wrapper.findAll('.sets .taken').length]).toEqual([1, 0]);
    await wrapper.setProps({ position: endPosition(`${log}\n2-1`) });
    expect([wrapper.findAll('.gone').length, wrapper.findAll('.sets .taken').length]).toEqual([13, 1]);
  });
});
