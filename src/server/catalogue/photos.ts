import { UPLOAD_PREFIX } from '../../domain/catalogue/picture.ts';
import { Refusal } from '../../domain/refusal.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import { bareJpeg, decodes } from './jpeg.ts';

const MAX_PNG_SIDE = 2000;

/** Stores a photo under the hash of its content, and gives the `src` by which a product names it. */
export async function storePhoto(shop: Shop, base64: string): Promise<string> {
  const bytes = Buffer.from(base64, 'base64');
  const parts = bareJpeg(bytes);
  if (!parts || !(await decodes(bytes)))
    throw new Refusal('invalid_request', 'That file is not a JPEG picture.');
  return store(shop, Buffer.concat(parts).toString('base64'));
}

/** Stores a logo or an icon, which may be see-through. It is encoded anew, so that only its pixels are kept. */
export async function storePng(shop: Shop, base64: string): Promise<string> {
  const { decode, encode } = await import('fast-png');
  const bytes = Buffer.from(base64, 'base64');
  let png: string;
  try {
    // The size is in the header, and is checked before the pixels are unpacked.
    if (Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20)) > MAX_PNG_SIDE) throw new RangeError();
    const { text, ...pixels } = decode(bytes);
    png = Buffer.from(encode(pixels)).toString('base64');
  } catch {
    throw new Refusal(
      'invalid_request',
      `That file is not a PNG picture of up to ${MAX_PNG_SIDE} pixels a side.`,
    );
  }
  return store(shop, png);
}

async function store(shop: Shop, base64: string): Promise<string> {
  const id = idFor(base64);
  await shop.store.update(documents.photo(id), (stored) => stored ?? base64);
  return UPLOAD_PREFIX + id;
}

export function mediaTypeOf(photo: Uint8Array): string {
  return photo[0] === 0xff ? 'image/jpeg' : 'image/png';
}

export async function readPhoto(
  shop: Pick<Shop, 'store'>,
  id: string,
): Promise<Uint8Array<ArrayBuffer> | null> {
  const jpeg = await readUnlessDamaged(shop.store, documents.photo(id));
  return jpeg === null ? null : new Uint8Array(Buffer.from(jpeg, 'base64'));
}
