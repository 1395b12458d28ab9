// The one thing that Home offers: first whatever is left of the latest game, then the course, then puzzles and play.
import { counted } from '../../../base/english';
import { rulesOf, type VariantId } from '../../../rules/variant';
import type { GameRecord } from '../../storage/games/record';
import type { Visits } from '../../storage/visits';

export interface NextThing {
  readonly label: string;
  readonly title: string;
  readonly text: string;
  readonly button: string;
  readonly to: string;
}

/** What the player has done. */
export interface Done {
  readonly variant: VariantId;
  readonly visits: Visits;
  /** A game from another app that is not won yet. */
  readonly followed?: { readonly moves: number };
  readonly latest?: Pick<GameRecord, 'id' | 'title' | 'moves' | 'updated'> & { readonly canGoOn: boolean };
  readonly lesson?: { readonly slug: string; readonly title: string; readonly summary?: string };
  /** When a puzzle was last met for the first time. */
  readonly lastPuzzle: number;
}

const HOUR_MS = 60 * 60 * 1000;
/** A game that is left for longer is taken to be given up. */
const GAME_MS = 72 * HOUR_MS;
const PUZZLES_MS = 12 * HOUR_MS;

function leftOfGame({ visits, followed, latest }: Done, now: number): NextThing | undefined {
  const followedAt = visits['/follow'] ?? now;
  if (followed && now - followedAt < GAME_MS && followedAt >= (latest?.updated ?? 0)) {
    const text = `${counted(followed.moves, 'move')} so far.`;
    return {
      label: 'Game in progress',
      title: 'Your game from another app',
      text,
      button: 'Go back to your game',
      to: '/follow',
    };
  }
  if (!latest || now - latest.updated > GAME_MS || (visits['/review'] ?? 0) >= latest.updated) return undefined;
  const { id, title, moves, canGoOn } = latest;
  if (canGoOn) {
    const text = `${counted(moves, 'move')} so far.`;
    return { label: 'Game in progress', title, text, button: 'Go on playing', to: `/play?id=${id}` };
  }
  const text = 'See the moments that mattered most, and try them again.';
  return { label: 'Your last game', title, text, button: 'Review it', to: `/review?id=${id}` };
}

function nextOnPath({ variant, lesson, lastPuzzle }: Done, now: number): NextThing {
  if (lesson) {
    const { slug, title, summary = '' } = lesson;
    return { label: 'Next lesson', title, text: summary, button: 'Start the lesson', to: `/learn/${slug}` };
  }
  if (now - lastPuzzle > PUZZLES_MS) {
    const text = 'Find the safe steps, and play on to the next card. A few each day train your sight.';
    return { label: 'Next', title: 'Today’s puzzles', text, button: 'Solve puzzles', to: '/train' };
  }
  const text = 'Take every safe step before you turn a card. The checklist is one tap from the table.';
  return {
    label: 'Next',
    title: `A game of ${rulesOf(variant).name}`,
    text,
    button: 'Play a game',
    to: `/play?variant=${variant}`,
  };
}

export const nextThing = (done: Done, now: number): NextThing => leftOfGame(done, now) ?? nextOnPath(done, now);
