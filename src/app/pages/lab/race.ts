// The engine plays out all three boards, a plan on each at a time, and keeps each one's win chance as it goes.
import { promiseTimeout } from '@vueuse/core';
import { computed, type ComputedRef, onScopeDispose, type ShallowRef, shallowRef } from 'vue';
import type { Hint } from '../../../api/replies';
import { readAction } from '../../../formats/read';
import { coveredPieces, isWon } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import { askHint, complain } from '../../workers/live';
import { resultOf } from './conclusions';
import type { Lab } from './three-boards';

/** One board's game so far. Boards keep different paces, so each point is placed by the cards still unseen. */
export interface Track {
  readonly points: readonly { readonly unseen: number; readonly chance: number }[];
  /** The last that the engine said. */
  readonly hint?: Hint;
  /** Once the game is over. */
  readonly result?: string;
}

export interface Race {
  readonly tracks: ShallowRef<readonly Track[]>;
  readonly isRunning: ComputedRef<boolean>;
  start(): Promise<void>;
  pause(): void;
  /** For when the boards have been moved by anything else. */
  clear(): void;
}

const PLAN_MS = 320;

function withHint({ points }: Track, { node }: Cursor, hint: Hint): Track {
  const isOver = hint.plan.length === 0;
  const chance = isOver ? Number(isWon(node.position)) : hint.winChance;
  const point = chance === null ? [] : [{ unseen: coveredPieces(node.position).length, chance }];
  return { points: [...points, ...point], hint, result: isOver ? resultOf(node) : undefined };
}

export function useRace(lab: Lab): Race {
  const tracks = shallowRef<readonly Track[]>([]);
  const running = shallowRef<AbortController>();

  function pause(): void {
    running.value?.abort();
    running.value = undefined;
  }

  function clear(): void {
    pause();
    tracks.value = [];
  }

  async function playRound(signal: AbortSignal): Promise<void> {
    const hints = await Promise.all(lab.cursors.map(({ game, node }) => askHint(game, node))).catch(complain);
    if (signal.aborted) return;
    if (!hints) return pause();
    tracks.value = tracks.value.map((track, at) =>
      track.result ? track : withHint(track, lab.cursors[at], hints[at]),
    );
    if (tracks.value.every(({ result }) => result)) return pause();
    lab.cursors.forEach((cursor, at) => {
      for (const move of hints[at].plan) cursor.act(readAction(cursor.node.position, move));
    });
    await promiseTimeout(PLAN_MS);
  }

  async function start(): Promise<void> {
    running.value = new AbortController();
    const { signal } = running.value;
    for (const cursor of lab.cursors) cursor.stop();
    if (tracks.value.length === 0) {
      lab.remember();
      tracks.value = lab.cursors.map(() => ({ points: [] }));
    }
    while (!signal.aborted) await playRound(signal);
  }

  onScopeDispose(pause);
  return { tracks, isRunning: computed(() => running.value !== undefined), start, pause, clear };
}
