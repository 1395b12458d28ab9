import { refuse } from '../base/error';
import type { Pixels } from './pixels';

/** Room for the screenshot of an 8K screen. */
const MOST_MEGAPIXELS = 36;

/** A file's header gives its size, so this can be asked before it is decoded. */
export function checkPictureSize({ width, height }: { readonly width: number; readonly height: number }): void {
  if (width * height > MOST_MEGAPIXELS * 1e6)
    refuse('picture', `This picture has ${width} × ${height} pixels, and the limit is ${MOST_MEGAPIXELS} million`);
}

/** A program in JavaScript may pass anything. */
export function checkPixels(picture: Partial<Pixels> | undefined): void {
  const { data, width = NaN, height = NaN } = picture ?? {};
  checkPictureSize({ width, height });
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || data?.length !== 4 * width * height)
    refuse('picture', 'A picture is given as its width, its height, and data of four bytes for each pixel');
}
