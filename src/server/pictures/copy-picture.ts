import sharp from 'sharp';
import { Refusal } from '../../domain/refusal.ts';
import { DARK } from '../../domain/showcase/colors.ts';
import type { Shop } from '../shop.ts';
import { storePhoto, storePng } from '../catalogue/photos.ts';
import { fetchPicture } from './fetch-picture.ts';

/** The most pixels on a picture's longer side: the same limit as for a photo that staff upload. */
const LONGEST_SIDE = 2000;
/** Until the next build, a Netlify function serves the picture, so it must fit in a function's response. */
const MAX_PNG_BYTES = 3_000_000;

/**
 * Fetches a picture from another site and stores it as an uploaded photo. Gives its `src`, or the reason why that picture
 * cannot be copied. A failure of the shop's own storage is thrown, so that the picture is tried again.
 */
export async function copyPicture(
  shop: Shop,
  address: string,
): Promise<{ src: string } | { reason: string }> {
  let picture: Shrunk;
  try {
    // Older product export files have http URLs. Fetch them over https, which those sites also serve.
    const { bytes } = await fetchPicture(shop.fetchPublic, address.replace(/^http:/i, 'https:'));
    picture = await shrink(bytes, (shop.settings.look.colors ?? DARK).stone);
  } catch (error) {
    return { reason: error instanceof Error ? error.message : 'could not be read' };
  }
  try {
    return { src: await (picture.isPng ? storePng : storePhoto)(shop, picture.bytes.toString('base64')) };
  } catch (error) {
    if (error instanceof Refusal && error.code === 'invalid_request') return { reason: 'could not be read' };
    throw error;
  }
}

interface Shrunk {
  bytes: Buffer;
  isPng: boolean;
}

/**
 * Scales a picture down to `LONGEST_SIDE`. A transparent picture becomes a PNG if that fits in `MAX_PNG_BYTES`, so
 * that it still looks right if the shop's colours change. Any other becomes a JPEG, flattened onto `background`.
 */
async function shrink(bytes: Buffer, background: string): Promise<Shrunk> {
  const upright = sharp(bytes)
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true });
  const isSeeThrough = (await sharp(bytes).metadata()).hasAlpha && !(await sharp(bytes).stats()).isOpaque;
  const png = isSeeThrough && (await upright.clone().png().toBuffer());
  if (png && png.length <= MAX_PNG_BYTES) return { bytes: png, isPng: true };
  return { bytes: await upright.flatten({ background }).jpeg({ quality: 85 }).toBuffer(), isPng: false };
}
