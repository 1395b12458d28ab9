import type { Boxes } from '../../storage/training/spaced-queue';
export * from '../../storage/training/spaced-queue';
export const nextOf = (ids: string[], boxes: Boxes, now: number): string | undefined =>
  ids.find((id) => (boxes[id]?.due ?? Infinity) <= now) ?? ids.find((id) => !boxes[id]);
