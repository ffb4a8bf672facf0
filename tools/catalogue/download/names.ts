import { createHash } from 'node:crypto';
import { parse } from 'node:path/posix';
import { DOWNLOADS_FOLDER } from '../../../src/spreadsheets/products/merge/pictures.ts';

/**
 * The path, without extension, at which a URL's picture is saved. It depends only on the URL, so a later
 * import finds the same file.
 */
export function downloadPathFor(address: string): string {
  const words = parse(new URL(address).pathname)
    .name.toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['picture'];
  const hash = createHash('sha256').update(address).digest('hex').slice(0, 12);
  return `${DOWNLOADS_FOLDER}/${words.join('-').slice(0, 40)}-${hash}`;
}

export function isDownloadOf(src: string, address: string): boolean {
  return withoutExtension(src) === downloadPathFor(address);
}

export function withoutExtension(src: string): string {
  return src.replace(/\.\w+$/, '');
}
