// A recording's frames, from WebCodecs or from the page.
import { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM } from 'mediabunny';
import { refuse } from '../../base/error';
import type { Pixels } from '../../vision';
import type { Frame } from '../../vision/recording';
import { checkLength, FRAME_RATE, frameSize, NO_VIDEO } from '../../vision/recording/limits';
import { checkPictureSize } from '../../vision/size';

export interface Video {
  /** Unknown while it is live. */
  readonly seconds?: number;
  readonly frames: AsyncIterable<Frame>;
}

/** The page's picture at a time, or else as it is now. There is none once the video has ended. */
export type Grab = (seconds: number) => Promise<ImageBitmap | undefined>;

type Pen = OffscreenCanvasRenderingContext2D;
let pen: Pen | undefined;

function painted(width: number, height: number, paint: (pen: Pen) => void): Pixels {
  const size = frameSize(width, height);
  if (pen?.canvas.width !== size.width || pen.canvas.height !== size.height)
    pen = new OffscreenCanvas(size.width, size.height).getContext('2d', { willReadFrequently: true })!;
  // A frame that is made smaller would otherwise lose thin lines.
  pen.imageSmoothingQuality = size.width < width ? 'medium' : 'low';
  paint(pen);
  return { data: pen.getImageData(0, 0, size.width, size.height).data, ...size };
}

/** Undefined if WebCodecs cannot decode it, when the page may still be able to. */
export async function decoded(file: Blob): Promise<Video | undefined> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  const track = await input.getPrimaryVideoTrack().catch(() => undefined);
  if (track === null && (await input.getTracks()).length > 0) refuse('recording', NO_VIDEO);
  if (!track || !(await track.canDecode())) return undefined;
  const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
  checkPictureSize({ width, height });
  const start = Math.max(0, await track.getFirstTimestamp());
  const seconds = ((await track.getDurationFromMetadata()) ?? (await track.computeDuration())) - start;
  checkLength(seconds);
  const sink = new VideoSampleSink(track);

  /** A phone records no frames while nothing moves, so one frame may stand for many. */
  async function* frames(): AsyncGenerator<Frame> {
    let count = 0;
    for await (const sample of sink.samples()) {
      const end = sample.timestamp + sample.duration - start;
      const isDue = (): boolean => count / FRAME_RATE < end;
      const pixels = isDue() && painted(width, height, (on) => sample.drawWithFit(on, { fit: 'contain' }));
      sample.close();
      while (pixels && isDue()) yield { ...pixels, seconds: count++ / FRAME_RATE };
    }
  }
  return { seconds, frames: frames() };
}

/** With no length, the video is live. The worker keeps the time, since a hidden page's timers are slowed. */
export function grabbed(grab: Grab, length?: number): Video {
  checkLength(length ?? 0);
  async function* frames(): AsyncGenerator<Frame> {
    const began = performance.now();
    for (let seconds = 0; seconds < (length ?? Infinity); seconds += 1 / FRAME_RATE) {
      if (length === undefined) {
        await new Promise((resolve) => setTimeout(resolve, began + 1000 * seconds - performance.now()));
        seconds = (performance.now() - began) / 1000;
      }
      const bitmap = await grab(seconds);
      if (!bitmap) return;
      checkPictureSize(bitmap);
      const pixels = painted(bitmap.width, bitmap.height, (on) =>
        on.drawImage(bitmap, 0, 0, on.canvas.width, on.canvas.height),
      );
      bitmap.close();
      yield { ...pixels, seconds };
    }
  }
  return { seconds: length, frames: frames() };
}

export function jpegOf({ data, width, height }: Pixels): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  const image = new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer), width, height);
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.6 });
}
