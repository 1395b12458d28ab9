import { refuse } from '../../base/error';

/** How PNG, JPEG, GIF, WebP, HEIC or AVIF, TIFF and BMP files begin. */
const PICTURE = /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|hev|mif|avi)|II\*\0|MM\0\*|BM.{4}\0{4})/s;

const ADVICE = 'This is a picture. Open it in the app or with the command, or give its pixels to readPicture';

const headOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 16));

export const isPicture = (bytes: Uint8Array): boolean => PICTURE.test(headOf(bytes));

/** MP4 and MOV files begin with a box, and WebM and Matroska files with an EBML header. HEIC is a box too. */
// eslint-disable-next-line no-control-regex
const RECORDING = /^(.{4}ftyp|\0.{3}(moov|mdat|wide)|\x1A\x45\xDF\xA3)/s;

export const isRecording = (bytes: Uint8Array): boolean => RECORDING.test(headOf(bytes)) && !isPicture(bytes);

export function refusePicture(bytes: Uint8Array): void {
  if (isRecording(bytes))
    refuse(
      'recording',
      'This is a recording. Open it in the app or with the command, or give its frames to readRecording',
    );
  if (isPicture(bytes)) refuse('picture', ADVICE);
}
