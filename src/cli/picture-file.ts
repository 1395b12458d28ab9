import sharp from 'sharp';
import { refuse } from '../base/error';
import type { VariantId } from '../rules/variant';
import { type Pixels, readPicture } from '../vision';
import { checkPictureSize } from '../vision/size';

const DAMAGED = 'This picture is damaged or cut short, so it cannot be decoded';
const OTHER_FORMAT = 'HEIC, AVIF and BMP pictures cannot be decoded here: save this one as PNG, JPEG or WebP';

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  if (/^(BM|.{4}ftyp)/s.test(String.fromCharCode(...bytes.subarray(0, 8)))) refuse('picture', OTHER_FORMAT);
  const damaged = (): never => refuse('picture', DAMAGED);
  // Our own limit is the lower, and has the clearer message.
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: false, failOn: 'error' });
  checkPictureSize(await image.metadata().catch(damaged));
  const raw = image.toColourspace('srgb').ensureAlpha().raw();
  const { data, info } = await raw.toBuffer({ resolveWithObject: true }).catch(damaged);
  return { data, width: info.width, height: info.height };
}

export const logOfPicture = async (bytes: Uint8Array, variant?: VariantId): Promise<string> =>
  readPicture(await decodePicture(bytes), { variant }).log;
