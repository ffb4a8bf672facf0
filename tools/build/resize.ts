import { hash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { themeColors } from '../../src/catalogue/theme.ts';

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
 * format.
 */
export async function resized(url: string, { file, width, shape }: Copy): Promise<string> {
  // The padding colour is part of the cache key. It is not part of the URL, which must survive a change of
  // theme because orders store it.
  const background = themeColors.stone;
  const path = join(PICTURE_CACHE, `${hash('md5', background + QUALITY).slice(0, 6)}-${basename(url)}`);
  if (existsSync(path)) return path;
  await mkdir(PICTURE_CACHE, { recursive: true });
  // Write to a temporary file and rename it, since another build may be making the same copy.
  const temporary = `${path}.${randomUUID()}`;
  try {
    await sharp(file)
      .autoOrient()
      .resize(
        shape === 'whole'
          ? { width, withoutEnlargement: true }
          : { width, height: width * 1.25, fit: shape === 'cropped' ? 'cover' : 'contain', background },
      )
      .flatten({ background })
      .toFormat(url.endsWith('.jpg') ? 'jpeg' : 'webp', { quality: QUALITY, effort: 3 })
      .toFile(temporary);
  } catch (cause) {
    throw new Error(`${file} cannot be read as a picture`, { cause });
  }
  await rename(temporary, path);
  return path;
}
