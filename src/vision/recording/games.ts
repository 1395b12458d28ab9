// Turns tracks into games, with their doubts. The player's answers go in, and the whole game is named afresh by them.
import { clockText } from '../../base/clock';
import { writeLog } from '../../formats/write';
import { appendShown, lineToLater } from '../../game/catch-up';
import { tagsFor, withTag } from '../../game/tags';
import { appendAll, endOf, type Game, gameFrom, type GameNode, lineAfter } from '../../game/tree';
import type { Card } from '../../rules/card';
import type { Action } from '../../rules/move';
import { coveredPieces, isWon, locate, type Position, tableCount } from '../../rules/position';
import { shortestLine } from '../../rules/search';
import { fromSetup, toSetup } from '../../rules/setup';
import { type Lift, rulesUnder, type Rules } from '../../rules/variant';
import type { Box } from '../pixels';
import { type Naming, namesOf } from './names';
import { replay, type Replayed } from './replay';
import { setupOf, tableAt } from './table';
import type { Track } from './track';

/** What the player has said, by the `key` of a card or of a move. */
export interface Answers {
  readonly cards: Readonly<Record<string, Card>>;
  /** What was played in the place of all the moves with this key, or that the game is to end before them. */
  readonly moves: Readonly<Record<string, readonly Action[] | 'end'>>;
  readonly lift?: Lift;
}

export interface RecordedCard {
  readonly key: string;
  /** Of its piece in the game. */
  readonly id: number;
  readonly column: number;
  /** The card that the game has, then the next likeliest. */
  readonly readings: readonly Card[];
  readonly isSure: boolean;
  /** When and where it was best seen, if it was. */
  readonly seen?: { readonly time: number; readonly box: Box };
}

export interface RecordedMove {
  /** Moves between the same two resting tables share it. */
  readonly key: string;
  /** In seconds, of the table after it. */
  readonly time: number;
  readonly isSure: boolean;
  /** What all the moves with its key may have been: as they were read, and then otherwise. */
  readonly readings: readonly (readonly Action[])[];
  readonly cards: readonly RecordedCard[];
}

export interface RecordedGame {
  readonly log: string;
  /** The entries of its `Unsure` tag. */
  readonly unsure: readonly string[];
  /** In seconds, of its first table. */
  readonly time: number;
  /** The counts of its first table. An answer among the moves confirms them. */
  readonly start: { readonly key: string; readonly isSure: boolean };
  /** The face-up cards of its first table. */
  readonly cards: readonly RecordedCard[];
  readonly moves: readonly RecordedMove[];
  /** Where it was lost from sight and why, or that it was hard to read. */
  readonly warning?: string;
}

interface Draft {
  readonly game: Game;
  readonly first: Track;
  readonly cards: RecordedCard[];
  readonly moves: RecordedMove[];
  last: Track;
  warning?: string;
}

const NO_ANSWERS: Answers = { cards: {}, moves: {} };
/** In seconds. A recording often ends with a menu over the table, for less than this. */
const LAST_MENU = 10;
/** The winning animation may hide the last moves: those of so many cards are looked for, among so many tables. */
const ENDING = { cards: 26, tables: 2000 };
/** With so many moves in doubt, the table itself may be misjudged, and then moves that seem sure are wrong too. */
const SHAKY = { least: 6, share: 0.25 };
const HARD_TO_READ =
  'This app’s cards were hard to read, so any move may be wrong. Compare the game with your recording.';

const cardKey = (track: Track, piece: number): string => `${track.time} ${piece}`;

function answered(track: Track, { moves }: Answers): Track {
  const end = track.steps.findIndex(({ time }) => moves[time] === 'end');
  const steps = track.steps.slice(0, end < 0 ? undefined : end).map((step) => {
    const actions = moves[step.time];
    return Array.isArray(actions) ? { ...step, actions, others: [step.actions, ...step.others], isGuess: false } : step;
  });
  return { ...track, steps, lost: end < 0 ? track.lost : undefined };
}

function cardIn(
  track: Track,
  { names }: Naming,
  piece: number,
  place: Pick<RecordedCard, 'id' | 'column'>,
): RecordedCard {
  const { readings, isSure } = names.get(piece)!;
  const seen = track.pieces[piece];
  return { key: cardKey(track, piece), ...place, readings, isSure, seen: seen && { time: seen.time, box: seen.box } };
}

function movesIn(track: Track, naming: Naming, line: readonly Replayed[]): RecordedMove[] {
  return line.map(({ node, step, pieces }) => {
    // A card that shows and is nowhere has left at once, with a set.
    const columnOf = (id: number): number => locate(node.position, id)?.column ?? node.sets[0].column;
    const readings = new Map([step.actions, ...step.others].map((actions) => [JSON.stringify(actions), actions]));
    const cards = pieces.map(({ piece, id }) => cardIn(track, naming, piece, { id, column: columnOf(id) }));
    return { key: `${step.time}`, time: step.time, isSure: !step.isGuess, readings: [...readings.values()], cards };
  });
}

const guessedMoves = (nodes: readonly GameNode[], time: number, { moves }: Answers): RecordedMove[] =>
  nodes.map(() => ({ key: `${time} gap`, time, isSure: `${time} gap` in moves, readings: [], cards: [] }));

const firstTableOf = (track: Track, { names, collected }: Naming, rules: Rules): Position =>
  fromSetup(rules, { ...setupOf(track.start, (piece) => names.get(piece)!.card), collected });

/** Dealing over a gap, and a set that stays on the table, show in the moves: they are allowed where the game needs them. */
function begun(track: Track, naming: Naming): Draft {
  const usual = rulesUnder(naming.rules, naming.rules.lift);
  const versions = [
    {},
    { dealOverEmpty: true },
    { collect: 'manual' },
    { dealOverEmpty: true, collect: 'manual' },
  ] as const;
  const tried = versions.map((version) => {
    const game = gameFrom(firstTableOf(track, naming, { ...usual, ...version }));
    return { game, ...replay(game.root, track, naming.names) };
  });
  const reach = ({ refused }: (typeof tried)[number]): number => refused?.time ?? Infinity;
  const { game, line, refused } = tried.reduce((best, next) => (reach(next) > reach(best) ? next : best));
  const { columns } = tableAt(track.start).position;
  return {
    game,
    first: track,
    last: track,
    cards: columns.flatMap(({ up }, column) => up.map(({ id }) => cardIn(track, naming, id, { id, column }))),
    moves: movesIn(track, naming, line),
    warning:
      refused &&
      `The game stops at ${clockText(refused.time)}: the move there does not fit the cards as they were read.`,
  };
}

/** Moves that the recording missed, as while another app was in front, are found as between two screenshots. */
function goOn(draft: Draft, track: Track, naming: Naming, answers: Answers): boolean {
  const end = endOf(draft.game.root);
  if (draft.warning || answers.moves[`${track.time} gap`] === 'end') return false;
  const { columns } = toSetup(firstTableOf(track, naming, naming.rules));
  const gap = lineToLater(
    end.position,
    columns.map(({ down, up }) => ({ down: down.length, up })),
  );
  if (!gap) return false;
  const joint = appendShown(end, gap);
  const missed = guessedMoves(lineAfter(end), track.time, answers);
  const { line, refused } = replay(joint, track, naming.names);
  if (refused) end.children.length = 0;
  else draft.moves.push(...missed, ...movesIn(track, naming, line));
  if (!refused) draft.last = track;
  return !refused;
}

function finishWin({ game, last, moves, warning }: Draft, answers: Answers): void {
  const end = endOf(game.root);
  const { position } = end;
  if (!last.lost || warning || answers.moves[`${last.lost.from} gap`] === 'end' || isWon(position)) return;
  if (coveredPieces(position).length > 0 || tableCount(position) > ENDING.cards) return;
  const line = shortestLine(position, (result) => isWon(result.position), ENDING.tables);
  if (typeof line === 'string') return;
  appendAll(end, line);
  moves.push(...guessedMoves(lineAfter(end), last.lost.from, answers));
}

function lossOf({ game, last: { lost, steps } }: Draft, next: Track | undefined): string | undefined {
  if (!lost || isWon(endOf(game.root).position)) return undefined;
  const at = clockText(Math.max(lost.from, steps.at(-1)?.time ?? 0));
  if (!next)
    return lost.to - lost.from > LAST_MENU
      ? `From ${at} on, the table could not be followed: it is covered, out of sight or misread.`
      : undefined;
  const isNewDeal = next.start.columns.every(({ up }) => up === next.start.games[0].openRows);
  if (isNewDeal) return undefined;
  return `The game was lost from sight at ${at}: no legal moves were found from there to the table at ${clockText(next.time)}, which starts another game.`;
}

function written(draft: Draft, next: Track | undefined, answers: Answers): RecordedGame {
  const { game, first, cards, moves } = draft;
  const placeOf = (card: RecordedCard): number => cards.filter(({ column }) => column === card.column).indexOf(card);
  const key = `${first.time} start`;
  const start = { key, isSure: first.start.unsure.length === 0 || key in answers.moves };
  const unsure = [
    ...(start.isSure ? [] : first.start.unsure),
    ...cards.flatMap((card) => (card.isSure ? [] : `${card.column + 1}.${placeOf(card) + 1}`)),
    ...moves.flatMap((move, at) => ([move, ...move.cards].every(({ isSure }) => isSure) ? [] : `m${at + 1}`)),
  ];
  const doubtful = unsure.filter((entry) => entry.startsWith('m')).length;
  const isShaky = doubtful >= SHAKY.least && doubtful > SHAKY.share * moves.length;
  const warning = draft.warning ?? lossOf(draft, next) ?? (isShaky ? HARD_TO_READ : undefined);
  if (warning) endOf(game.root).comments.push(warning);
  const span = `${clockText(first.time)} to ${clockText(moves.at(-1)?.time ?? first.time)}`;
  const tags = withTag(
    withTag(tagsFor(game.root.position.rules), 'Recording', span),
    'Unsure',
    unsure.join(' ') || undefined,
  );
  return { log: writeLog({ root: game.root, tags }), unsure, time: first.time, start, cards, moves, warning };
}

export function gamesOf(tracks: readonly Track[], answers = NO_ANSWERS): RecordedGame[] {
  const drafts: Draft[] = [];
  for (const track of tracks.map((each) => answered(each, answers))) {
    const told = new Map<number, Card>();
    for (const piece of track.pieces.keys())
      if (cardKey(track, piece) in answers.cards) told.set(piece, answers.cards[cardKey(track, piece)]);
    const naming = namesOf(track, told, answers.lift);
    const last = drafts.at(-1);
    if (!last || !goOn(last, track, naming, answers)) drafts.push(begun(track, naming));
  }
  for (const draft of drafts) finishWin(draft, answers);
  return drafts.map((draft, at) => written(draft, drafts.at(at + 1)?.first, answers));
}
