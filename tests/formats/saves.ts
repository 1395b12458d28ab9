const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

/** A KPat save of these positions. */
export function kpatSave(positions, current = positions.length - 1) {
  const pilesOf = ({ columns, stock }) => [
    ...columns.map(({ down, up }, at) => [
      `stack${at}`,
      [...down.map((piece) => [piece, 'face-down']), ...up.map((piece) => [piece, 'face-up'])],
    ]),
    ...Array.from({ length: stock.length / 10 }, (_, row) => [
      `redeals${5 - stock.length / 10 + row}`,
      stock
        .slice(row * 10, row * 10 + 10)
        .map((piece) => [piece, 'face-down'])
        .reverse(),
    ]),
  ];
  const placed = new Map();
  const states = positions.map((position, index) => {
    const moves = pilesOf(position).flatMap(([pile, cards]) =>
      cards.flatMap(([{ id, card }, turn], at) => {
        if (placed.get(id) === `${pile} ${at} ${turn}`) return [];
        placed.set(id, `${pile} ${at} ${turn}`);
        const [suit, rank] = ['CDHS'.indexOf(card[1]), 'A23456789TJQK'.indexOf(card[0])];
        const number = String(id * 65536 + suit * 256 + rank + 1).padStart(7, '0');
        return `<move pile="${pile}" position="${at}"><card id="${number}" suit="${SUITS[card[1]]}" rank="${RANKS[rank]}" turn="${turn}"/></move>`;
      }),
    );
    return `<state${index === current ? ' current="true"' : ''}>\n${moves.join('\n')}\n</state>`;
  });
  return `<?xml version="1.0"?>\n<kpat-game game-type="spider" game-type-options="4" deal-number="1">\n${states.join('\n')}\n</kpat-game>\n`;
}

/** Solvitaire writes a face-down card in lower case, and deals from the end of its stock. */
export function solvitaireDeal({ columns, stock }) {
  const name = ({ card }) => card.replace('T', '10');
  const piles = columns.map(({ down, up }) => [...down.map((piece) => name(piece).toLowerCase()), ...up.map(name)]);
  return JSON.stringify({ 'tableau piles': piles, stock: stock.map(name).reverse() }, null, 1);
}
