// Reads the games in the frames of a screen recording. See docs/recordings.md.
import type { VariantId } from '../../rules/variant';
import type { Pixels } from '../pixels';
import { gamesOf, type RecordedGame } from './games';
import { RecordingReader } from './reader';

export interface Frame extends Pixels {
  /** From the start of the recording. */
  readonly seconds: number;
}

/** Throws a `SpinneretError` with the cause if the frames show no Spider table. */
export async function readRecording(
  frames: Iterable<Frame> | AsyncIterable<Frame>,
  variant?: VariantId,
): Promise<RecordedGame[]> {
  const reader = new RecordingReader(variant);
  for await (const frame of frames) {
    reader.see(frame, frame?.seconds);
    if (reader.isHopeless) break;
  }
  return gamesOf(reader.finish());
}
