import { clockText } from '../../base/clock';
import { refuse } from '../../base/error';

/** How many frames of each second are looked at. */
export const FRAME_RATE = 10;
/** Frames are made no larger than this, which leaves a 1080p recording as it is. */
const FRAME_PIXELS = 1920 * 1080;
const MOST_HOURS = 3;
/** A file that shows no table for this long is refused. */
export const NO_TABLE_SECONDS = 120;

export function checkLength(seconds: number): void {
  if (seconds > MOST_HOURS * 3600)
    refuse('too-large', `This recording is longer than the limit of ${MOST_HOURS} hours`);
}

/** The size at which a recording's frames are read. */
export function frameSize(width: number, height: number): { width: number; height: number } {
  const scale = Math.min(1, Math.sqrt(FRAME_PIXELS / (width * height)));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export const DAMAGED = 'This recording is damaged or cut short, or its format cannot be decoded';
export const NO_VIDEO = 'This file holds no video';

/** In seconds. Sound may go on a little after the last frame. */
const SLACK = 3;
export const isCutShort = (reached: number, length: number): boolean => reached < length - SLACK;
export const cutShortAt = (seconds: number): string =>
  `This recording is damaged or cut short: nothing after ${clockText(seconds)} can be decoded.`;
