import { refuse } from '../../base/error';

/** How PNG, JPEG, GIF, WebP, HEIC or AVIF, TIFF and BMP files begin. */
const PICTURE = /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|hev|mif|avi)|II\*\0|MM\0\*|BM.{4}\0{4})/s;

const ADVICE =
  'This is a picture, and Spinneret cannot read cards from one. Enter the table in the app’s position editor, or type a line for each column, as in "1: 5 | 9S 8H"';

export function refusePicture(bytes: Uint8Array): void {
  if (PICTURE.test(String.fromCharCode(...bytes.subarray(0, 16)))) refuse('picture', ADVICE);
}
