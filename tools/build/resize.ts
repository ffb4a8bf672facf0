import { hash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import sharp from 'sharp';

const QUALITY = 75;

/** Where resized copies are cached. Netlify keeps node_modules from one build to the next. */
export const PICTURE_CACHE = 'node_modules/.cache/pictures';

export interface Copy {
  file: string;
  width: number;
  /** Whether the picture is padded to 4:5, cropped to 4:5, or keeps its own shape. */
  shape: 'padded' | 'cropped' | 'whole';
}

/**
 * Makes a copy of a picture, unless one is cached, and returns its path. `url`'s extension sets the
 * format. `background` is the colour of padding, and of what shows through a transparent picture.
 */
export async function resized(
  url: string,
  { file, width, shape }: Copy,
  background: string,
): Promise<string> {
  // A copy that shows the background colour is cached under that colour. The colour is not part of the URL, which must
  // survive a change of theme because orders store it.
  const pathFor = (color: string): string =>
    join(PICTURE_CACHE, `${hash('md5', color + QUALITY).slice(0, 6)}-${basename(url)}`);
  const cached = [pathFor(''), pathFor(background)].find((path) => existsSync(path));
  if (cached) return cached;
  await mkdir(PICTURE_CACHE, { recursive: true });
  try {
    const picture = sharp(file);
    const { hasAlpha, autoOrient: upright } = await picture.metadata();
    const isPadded = shape === 'padded' && upright.height !== upright.width * 1.25;
    const path = pathFor(hasAlpha || isPadded ? background : '');
    // Write to a temporary file and rename it, since another build may be making the same copy.
    const temporary = `${path}.${randomUUID()}`;
    await picture
      .autoOrient()
      .resize(
        shape === 'whole'
          ? { width, withoutEnlargement: true }
          : { width, height: width * 1.25, fit: shape === 'cropped' ? 'cover' : 'contain', background },
      )
      .flatten({ background })
      .toFormat(url.endsWith('.jpg') ? 'jpeg' : 'webp', { quality: QUALITY, effort: 3 })
      .toFile(temporary);
    await rename(temporary, path);
    return path;
  } catch (cause) {
    throw new Error(`${file} cannot be read as a picture`, { cause });
  }
}
