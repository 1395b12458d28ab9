import { refusal } from './refusal';

/** Room for the screenshot of an 8K screen. */
const MOST_MEGAPIXELS = 36;

/** A file's header gives its size, so this can be asked before it is decoded. */
export function checkPictureSize({ width, height }: { readonly width: number; readonly height: number }): void {
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw refusal(`This picture has ${width} × ${height} pixels, and the limit is ${MOST_MEGAPIXELS} million`);
}
