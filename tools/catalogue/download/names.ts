import { createHash } from 'node:crypto';
import { parse } from 'node:path/posix';

/** Within content/images. It sets downloads apart from the owner's own photos. */
export const DOWNLOADS = 'imported';

/** Where an address's picture is kept, less the extension. The address alone decides, so it is found again. */
export function stemFor(address: string): string {
  const words = parse(new URL(address).pathname)
    .name.toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['picture'];
  const hash = createHash('sha256').update(address).digest('hex').slice(0, 12);
  return `${DOWNLOADS}/${words.join('-').slice(0, 40)}-${hash}`;
}

export function isDownload(src: string): boolean {
  return src.startsWith(`${DOWNLOADS}/`);
}

export function stemOf(src: string): string {
  return src.replace(/\.\w+$/, '');
}
