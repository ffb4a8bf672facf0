import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import sharp from 'sharp';
import { PICTURE_BACKDROP as BACKDROP } from '../../src/domain/catalogue/picture.ts';

export const IMAGES = 'content/images';
const HASHES = join(IMAGES, 'hashes.json');
/** Netlify keeps node_modules from one build to the next. */
export const PICTURE_CACHE = 'node_modules/.cache/pictures';

/** Brings content/images/hashes.json up to date. The functions import it, having no files to hash. */
export async function refreshHashes(): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const file of (await readdir(IMAGES, { recursive: true })).sort()) {
    if (!/\.(jpe?g|png|webp|avif|gif)$/i.test(file)) continue;
    const hash = createHash('sha256').update(await readFile(join(IMAGES, file)));
    hashes[file.replaceAll(sep, '/')] = hash.digest('hex').slice(0, 10);
  }
  const text = `${JSON.stringify(hashes, null, 2)}\n`;
  if (text !== (await readFile(HASHES, 'utf8').catch(() => ''))) await writeFile(HASHES, text);
  return hashes;
}

/** The path of a cached 4:5 WebP copy of a picture. Other shapes are padded, never cropped. */
export async function resized(url: string, file: string, width: number): Promise<string> {
  const path = join(PICTURE_CACHE, basename(url));
  if (existsSync(path)) return path;
  await mkdir(PICTURE_CACHE, { recursive: true });
  // Another build may be making the same copy.
  const draft = `${path}.${randomUUID()}`;
  try {
    await sharp(file)
      .autoOrient()
      .resize(width, width * 1.25, { fit: 'contain', background: BACKDROP })
      .flatten({ background: BACKDROP })
      .webp({ quality: 78, effort: 3 })
      .toFile(draft);
  } catch (cause) {
    throw new Error(`${file} cannot be read as a picture`, { cause });
  }
  await rename(draft, path);
  return path;
}
