import { hash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { themeColors } from '../../src/catalogue/theme.ts';

/** Netlify keeps node_modules from one build to the next. */
export const PICTURE_CACHE = 'node_modules/.cache/pictures';

export interface Copy {
  file: string;
  width: number;
  /** If not, another shape than 4:5 is padded. */
  isCropped: boolean;
}

/** The path of a cached 4:5 copy of a picture, in the format that its address ends in. */
export async function resized(url: string, { file, width, isCropped }: Copy): Promise<string> {
  // A picture keeps its address when the theme changes, since orders remember it.
  const background = themeColors.stone;
  const path = join(PICTURE_CACHE, `${hash('md5', background).slice(0, 6)}-${basename(url)}`);
  if (existsSync(path)) return path;
  await mkdir(PICTURE_CACHE, { recursive: true });
  // Another build may be making the same copy.
  const draft = `${path}.${randomUUID()}`;
  try {
    await sharp(file)
      .autoOrient()
      .resize(width, width * 1.25, { fit: isCropped ? 'cover' : 'contain', background })
      .flatten({ background })
      .toFormat(url.endsWith('.jpg') ? 'jpeg' : 'webp', { quality: 78, effort: 3 })
      .toFile(draft);
  } catch (cause) {
    throw new Error(`${file} cannot be read as a picture`, { cause });
  }
  await rename(draft, path);
  return path;
}
