import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';

export const IMAGES_FOLDER = 'content/images';
const HASHES = join(IMAGES_FOLDER, 'hashes.json');

/**
 * Rewrites content/images/hashes.json with the content hash of each picture. The deployed functions import
 * that file, because they do not have the pictures to hash.
 */
export async function updateHashesFile(): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const file of (await readdir(IMAGES_FOLDER, { recursive: true })).sort()) {
    if (!/\.(jpe?g|png|webp|avif|gif)$/i.test(file)) continue;
    const hash = createHash('sha256').update(await readFile(join(IMAGES_FOLDER, file)));
    hashes[file.replaceAll(sep, '/')] = hash.digest('hex').slice(0, 10);
  }
  const text = `${JSON.stringify(hashes, null, 2)}\n`;
  if (text !== (await readFile(HASHES, 'utf8').catch(() => ''))) await writeFile(HASHES, text);
  return hashes;
}
