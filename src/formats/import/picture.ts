import { refuse } from '../../base/error';

/** How PNG, JPEG, GIF, WebP, HEIC or AVIF, TIFF and BMP files begin. */
const PICTURE = /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|hev|mif|avi)|II\*\0|MM\0\*|BM.{4}\0{4})/s;

const ADVICE = 'This is a picture. Open it in the app or with the command, or give its pixels to readPicture';

export const isPicture = (bytes: Uint8Array): boolean => PICTURE.test(String.fromCharCode(...bytes.subarray(0, 16)));

export function refusePicture(bytes: Uint8Array): void {
  if (isPicture(bytes)) refuse('picture', ADVICE);
}
