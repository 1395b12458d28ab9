// Marks the reading of a picture against its true table.

/**
 * A card is right only at its own place. One that is wrong, missing or extra is `hidden` unless it or its column is
 * listed, and so is each face-down card too many or too few. A refusal gets nothing right, and hides nothing.
 */
export function score(truth, reading) {
  const cards = truth.columns.flatMap(({ up }) => up).length;
  const result = { pictures: 1, cards, right: 0, hidden: 0, listed: 0, whole: 0, hiddenRest: 0 };
  if (!reading.setup) return result;
  const { setup, unsure } = reading;
  let areCountsRight = setup.columns.length === truth.columns.length;
  for (const [column, { down, up }] of truth.columns.entries()) {
    const seen = setup.columns[column] ?? { down: [], up: [] };
    const isListed = unsure.includes(`${column + 1}`);
    areCountsRight &&= seen.down.length === down.length && seen.up.length === up.length;
    if (!isListed) result.hidden += Math.abs(seen.down.length - down.length);
    for (let at = 0; at < Math.max(up.length, seen.up.length); at++) {
      const isDoubted = isListed || unsure.includes(`${column + 1}.${at + 1}`);
      if (isDoubted && at < up.length) result.listed++;
      if (seen.up[at] === up[at]) result.right++;
      else if (!isDoubted) result.hidden++;
    }
  }
  const wrongRest = [
    ...(setup.stock.length === truth.stock.length ? [] : ['stock']),
    ...(setup.collected.toSorted().join() === truth.collected.toSorted().join() ? [] : ['collected']),
  ];
  result.hiddenRest = wrongRest.filter((line) => !unsure.includes(line)).length;
  result.whole = Number(areCountsRight && result.right === cards && wrongRest.length === 0);
  return result;
}
