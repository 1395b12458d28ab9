// Names the pieces of a track together: the moves tie their ranks, what lifts ties their suits, and the packs hold only
// so many of each.
import { sum } from '../../base/numbers';
import { type Card, rankOf, SET_SIZE, type Suit, suitOf, SUITS } from '../../rules/card';
import { idsOf } from '../../rules/position';
import { type Lift, type Rules } from '../../rules/variant';
import { CARDS, type Chances, copiesIn, likeliest, likelyPacks, ranksOf, SURE, UNLIKE } from '../cards';
import { withInks } from '../inks';
import { withTwins } from '../twins';
import { ranksAmong } from './faces';
import { chancesAt, groupCosts, noTies, RANK_PLACES, rankAt, rankCosts, type Tie, withTie } from './ranks';
import { after, tableAt, takenTogether, tiesMade } from './table';
import type { Track } from './track';

export interface Named {
  readonly card: Card;
  readonly isSure: boolean;
  /** The cards that it may be, given the moves: the likeliest first. */
  readonly readings: readonly Card[];
}

export interface Naming {
  /** With the strictest lift rule that the moves allow. */
  readonly rules: Rules;
  readonly collected: readonly Suit[];
  readonly names: ReadonlyMap<number, Named>;
}

/** Pieces that must be named together, with each way to name them and its cost. */
interface Group {
  readonly pieces: readonly number[];
  readonly options: readonly { readonly names: readonly number[]; readonly cost: number }[];
}

/** The cost of each lift rule, where it is not the game's own. */
const LIFT_COSTS: readonly [Lift, number][] = [['suit', 9], ['colour', 8], ['any', 9]]; // prettier-ignore
/** Of naming more cards alike than the packs hold, and of going against the player's word. */
const FORBIDDEN = 1000;
const LEAST_SUIT = 0.002;
/** The cost of a suit that a piece plainly has not. */
const OTHER_SUIT = 5.5;

/** Lets the surest groups choose first, from the copies that are left. It gives each piece's chances of each name. */
function share(groups: readonly Group[], copies: readonly number[]) {
  const left = [...copies];
  const take = (names: readonly number[], count: number): void => {
    for (const name of names) left[name] -= count;
  };
  const costsOf = ({ options }: Group): number[] =>
    options.map(({ names, cost }) => {
      take(names, 1);
      const excess = names.filter((name) => left[name] < 0).length;
      take(names, -1);
      return cost + FORBIDDEN * excess;
    });
  const leadOf = (group: Group): number => {
    const [best, next = Infinity] = costsOf(group).sort((a, b) => a - b);
    return Math.min(FORBIDDEN, next - best);
  };
  const chosen = new Map<Group, number>();
  const choose = (group: Group): void => {
    const costs = costsOf(group);
    chosen.set(group, costs.indexOf(Math.min(...costs)));
    take(group.options[chosen.get(group)!].names, 1);
  };
  const leads = new Map(groups.map((group) => [group, leadOf(group) + group.pieces.length]));
  groups.toSorted((a, b) => leads.get(b)! - leads.get(a)!).forEach(choose);

  // A name that is taken may still be had by a trade, so the doubt is not cut by the copies as far as the choice is.
  const ranked = new Map<number, { name: number; chance: number }[]>();
  let total = 0;
  for (const group of groups) {
    const at = chosen.get(group)!;
    take(group.options[at].names, -1);
    const costs = costsOf(group).map((cost, option) => Math.min(cost, group.options[option].cost + 3));
    take(group.options[at].names, 1);
    total += costs[at];
    const chances = chancesAt(costs);
    const order = [
      at,
      ...[...chances.keys()].filter((option) => option !== at).sort((a, b) => chances[b] - chances[a]),
    ];
    for (const [place, piece] of group.pieces.entries())
      ranked.set(
        piece,
        order.map((option) => ({ name: group.options[option].names[place], chance: chances[option] })),
      );
  }
  return { ranked, cost: total };
}

function provenBy({ start, steps, pieces }: Track) {
  let table = tableAt(start);
  let ties = noTies(pieces.length, start.games[0].wraps);
  const shown = new Set(table.position.columns.flatMap(({ up }) => idsOf(up)));
  const [lifted, sets]: Tie[][] = [[], []];
  for (const action of steps.flatMap(({ actions }) => actions)) {
    for (const tie of tiesMade(table.position, action)) ties = withTie(ties, tie) ?? ties;
    (action.kind === 'collect' ? sets : lifted).push(...takenTogether(table.position, action));
    table = after(table, action);
    for (const piece of table.last?.shown ?? []) shown.add(piece);
  }
  return { ties, lifted, sets, shown: [...shown] };
}

/** The pieces, parted so that each pair lies in one part. */
function partsOf(pieces: readonly number[], pairs: readonly Tie[]): number[][] {
  const parts = new Map(pieces.map((piece) => [piece, [piece]]));
  for (const [a, b] of pairs) {
    const joined = [...new Set([...parts.get(a)!, ...parts.get(b)!])];
    for (const piece of joined) parts.set(piece, joined);
  }
  return [...new Set(parts.values())];
}

/** `told` are the cards that the player has named, and `toldLift` their lift rule. */
export function namesOf(track: Track, told: ReadonlyMap<number, Card>, toldLift?: Lift): Naming {
  const { ties, lifted, sets, shown } = provenBy(track);
  const seen = shown.flatMap((id) => (track.pieces[id] ? { id, ...track.pieces[id] } : []));
  const weighed = withTwins(
    withInks(
      seen.map(({ looks }) => looks),
      seen.map(({ ink }) => ink),
    ),
    seen.map(({ head }) => head),
  );
  const known = new Map<number, Chances>(seen.map(({ id }, at) => [id, weighed[at]]));
  const looksOf = (piece: number): Chances => known.get(piece) ?? CARDS.map(() => 1 / CARDS.length);
  const [packs] = likelyPacks(
    track.start.games,
    [{ ...track.start, chance: 1 }],
    weighed.map((looks) => looks.map((chance) => chance + 1e-3)),
  );
  const copies = copiesIn(packs);

  const costsBy = (ranksOfPiece: (piece: number) => Chances) => (piece: number) => {
    const card = told.get(piece);
    if (card) return RANK_PLACES.map((rank) => (rank === rankOf(card) - 1 ? 0 : FORBIDDEN / 10));
    return shown.includes(piece) ? rankCosts(ranksOfPiece(piece)) : undefined;
  };
  const ownCostsOf = costsBy((piece) => ranksOf(looksOf(piece)));
  const firstGroups = groupCosts(ties, ownCostsOf);
  const proved = seen.flatMap(({ id }) => {
    // Its own looks prove nothing, unless the player has named it.
    const own = told.has(id) ? [] : ownCostsOf(id)!;
    const chances = chancesAt(
      firstGroups.get(ties.group[id])!.map((cost, first) => cost - (own[rankAt(ties, id, first)] ?? 0)),
    );
    return Math.max(...chances) < SURE ? [] : { piece: track.pieces[id]!, rank: rankAt(ties, id, likeliest(chances)) };
  });
  const rankCostsOf = costsBy((id) =>
    track.pieces[id] ? ranksAmong(track.pieces[id], looksOf(id), proved) : ranksOf(looksOf(id)),
  );
  const rankGroups = [...groupCosts(ties, rankCostsOf)].map(([first, costs]): Group => {
    const pieces = shown.filter((piece) => ties.group[piece] === first);
    const options = costs.map((cost, rank) => ({ cost, names: pieces.map((piece) => rankAt(ties, piece, rank)) }));
    return { pieces, options: options.filter(({ cost }) => cost < Infinity) };
  });
  const ranks = share(rankGroups, ranksOf(copies)).ranked;

  const cardAt = (piece: number, suit: Suit): number => SUITS.indexOf(suit) * SET_SIZE + ranks.get(piece)![0].name;
  const suitCost = (piece: number, suit: Suit): number => {
    const card = told.get(piece);
    if (card) return suitOf(card) === suit ? 0 : FORBIDDEN / 10;
    const ofSuit = (each: Suit): number =>
      sum(
        looksOf(piece)
          .slice(SUITS.indexOf(each) * SET_SIZE)
          .slice(0, SET_SIZE),
      );
    return -Math.log(LEAST_SUIT + ofSuit(suit) / Math.max(...packs.rules.suits.map(ofSuit)));
  };
  const suitsUnder = (pairs: readonly Tie[]) => {
    const groups = partsOf(shown, pairs).map((pieces) => ({
      pieces,
      options: packs.rules.suits.map((suit) => ({
        names: pieces.map((piece) => cardAt(piece, suit)),
        cost: sum(pieces.map((piece) => suitCost(piece, suit))),
      })),
    }));
    return share(groups, copies);
  };
  const [bySuit, free] = [suitsUnder([...sets, ...lifted]), suitsUnder(sets)];
  const isRed = (piece: number): boolean => 'DH'.includes(suitOf(CARDS[free.ranked.get(piece)![0].name]));
  const keepsColour = packs.rules.suits.length === SUITS.length && lifted.every(([a, b]) => isRed(a) === isRed(b));
  const costUnder = { suit: bySuit.cost, any: free.cost, colour: keepsColour ? free.cost : Infinity };
  const priorOf = (lift: Lift, cost: number): number =>
    lift === (toldLift ?? packs.rules.lift) ? 0 : cost + (toldLift ? FORBIDDEN : 0);
  const [[lift]] = LIFT_COSTS.toSorted(([a, x], [b, y]) => costUnder[a] + priorOf(a, x) - costUnder[b] - priorOf(b, y));
  const suits = (lift === 'suit' ? bySuit : free).ranked;

  const names = shown.map((piece): [number, Named] => {
    const [ofRank, ofSuit] = [ranks.get(piece)!, suits.get(piece)!];
    const readings = ofRank
      .flatMap((rank) =>
        ofSuit.map((suit) => ({
          card: CARDS[suit.name - ofRank[0].name + rank.name],
          chance: rank.chance * suit.chance,
        })),
      )
      .sort((a, b) => b.chance - a.chance);
    const card = CARDS[ofSuit[0].name];
    const looks = looksOf(piece);
    const isAlone = shown.every((other) => other === piece || ties.group[other] !== ties.group[piece]);
    // The moves prove a rank beyond doubt. A suit they prove only if none was missed.
    const isUnlike =
      (isAlone && looks[ofSuit[0].name] < UNLIKE * Math.max(...looks)) || suitCost(piece, suitOf(card)) > OTHER_SUIT;
    const isSure = told.get(piece) === card || (ofRank[0].chance * ofSuit[0].chance >= SURE && !isUnlike);
    return [piece, { card, isSure, readings: [...new Set([card, ...readings.map((each) => each.card)])].slice(0, 4) }];
  });
  return { rules: { ...packs.rules, lift }, collected: packs.collected, names: new Map(names) };
}
