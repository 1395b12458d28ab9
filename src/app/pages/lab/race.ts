// The engine plays out all three boards, a plan on each at a time, and keeps each one's win chance as it goes.
import { promiseTimeout } from '@vueuse/core';
import { type ShallowRef, shallowRef } from 'vue';
import type { Hint } from '../../../api/replies';
import { readLine } from '../../../formats/read-line';
import { coveredPieces, isWon } from '../../../rules/position';
import type { Cursor } from '../../game/cursor';
import { type Job, jobOf } from '../../ui/job';
import { askHint } from '../../workers/live';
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
  readonly job: Job;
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

  const job = jobOf(async (signal) => {
    for (const cursor of lab.cursors) cursor.stop();
    if (tracks.value.length === 0) {
      lab.remember();
      tracks.value = lab.cursors.map(() => ({ points: [] }));
    }
    while (!signal.aborted) {
      const hints = await Promise.all(lab.cursors.map(({ game, node }) => askHint(game, node)));
      if (signal.aborted) return;
      tracks.value = tracks.value.map((track, at) =>
        track.result ? track : withHint(track, lab.cursors[at], hints[at]),
      );
      if (tracks.value.every(({ result }) => result)) return;
      for (const [at, cursor] of lab.cursors.entries())
        for (const move of readLine(cursor.node.position, hints[at].plan)) cursor.act(move);
      await promiseTimeout(PLAN_MS);
    }
  });

  function clear(): void {
    job.stop();
    tracks.value = [];
  }

  return { tracks, job, clear };
}
