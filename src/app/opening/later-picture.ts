// A picture that may show the followed game further on. What that game knows settles some of the reader's doubts.
import { gameFrom } from '../../game/tree';
import type { Card } from '../../rules/card';
import type { Move } from '../../rules/move';
import { coveredPieces, isWon, type Position } from '../../rules/position';
import { appendShown, faceUpCards, lineToLater, type ShownMove, without } from '../../game/catch-up';
import type { Check } from './picture-check';

export interface Match {
  readonly check: Check;
  readonly line: readonly ShownMove[];
}

/** By the counts alone: no card is ever hidden again. */
export function mayBeLater({ columns, stock }: Check, known: Position): boolean {
  if (isWon(known) || columns.length !== known.columns.length) return false;
  if (!stock.isUnsure && stock.cards > known.stock.length) return false;
  return columns.every(({ down, isUnsure }, at) => isUnsure || down <= known.columns[at].down.length);
}

/** A doubtful column hides as many cards as before if the same card lies on them, and otherwise fewer. */
function withKnownCounts(check: Check, known: Position): Check {
  const columns = check.columns.map((column, at) => {
    const { down, up } = known.columns[at];
    if (!column.isUnsure || down.length === 0) return column;
    const isSame = column.cards.at(0)?.card === up[0].card;
    return { ...column, down: isSame ? down.length : Math.min(column.down, down.length - 1) };
  });
  return { ...check, columns };
}

/** Each known card that the picture lacks is taken for the doubtful one in its old place, or one that looks like it. */
function withKnownCards(original: Check, known: Position): Check {
  const check = structuredClone(original);
  const cards = check.columns.flatMap(({ cards }, column) =>
    cards.map((seen, at) => ({ seen, before: known.columns[column].up.at(at)?.card })),
  );
  const read = (): Card[] => cards.map(({ seen }) => seen.card);
  for (const card of without(faceUpCards(known), read())) {
    const surplus = without(read(), faceUpCards(known));
    const doubtful = cards.filter(({ seen }) => seen.isUnsure && surplus.includes(seen.card));
    const found =
      doubtful.find(({ before }) => before === card) ?? doubtful.find(({ seen }) => seen.readings.includes(card));
    if (found) found.seen.card = card;
  }
  return check;
}

/** With a line to it, a table is in doubt only in the cards that are new. */
function settled(check: Check, known: Position, line: readonly ShownMove[]): Check {
  const { rules, columns, stock, collected } = appendShown(gameFrom(known).root, line).position;
  const unseen = new Set(coveredPieces(known).flatMap(({ id, seen }) => (seen ? [] : id)));
  return {
    variant: rules.variant,
    lift: rules.lift,
    columns: check.columns.map((column, at) => ({
      ...column,
      isUnsure: false,
      cards: column.cards.map((card, place) => ({
        ...card,
        isUnsure: card.isUnsure && unseen.has(columns[at].up[place].id),
      })),
    })),
    stock: { cards: stock.length, isUnsure: false },
    sets: { suits: [...collected], isUnsure: false },
  };
}

/** The picture is first taken as it was read, and then with the known game's word on what is doubtful. */
export function matchToGame(check: Check, known: Position, plans: readonly (readonly Move[])[]): Match | undefined {
  if (!mayBeLater(check, known)) return undefined;
  const mended = withKnownCards(check, known);
  const versions = [check, withKnownCounts(check, known), mended, withKnownCounts(mended, known)];
  for (const version of new Map(versions.map((each) => [JSON.stringify(each), each])).values()) {
    const columns = version.columns.map(({ down, cards }) => ({ down, up: cards.map(({ card }) => card) }));
    const line = lineToLater(known, columns, plans);
    if (line) return { check: settled(version, known, line), line };
  }
  return undefined;
}
