import { UPLOAD_PREFIX } from '../../domain/catalogue/picture.ts';
import { Refusal } from '../../domain/refusal.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import { bareJpeg, decodes } from './jpeg.ts';

/** Stores a photo under the hash of its content, and gives the `src` by which a product names it. */
export async function storePhoto(shop: Shop, base64: string): Promise<string> {
  const bytes = Buffer.from(base64, 'base64');
  const parts = bareJpeg(bytes);
  if (!parts || !(await decodes(bytes)))
    throw new Refusal('invalid_request', 'That file is not a JPEG picture.');
  const jpeg = Buffer.concat(parts).toString('base64');
  const id = idFor(jpeg);
  await shop.store.update(documents.photo(id), (stored) => stored ?? jpeg);
  return UPLOAD_PREFIX + id;
}

export async function readPhoto(
  shop: Pick<Shop, 'store'>,
  id: string,
): Promise<Uint8Array<ArrayBuffer> | null> {
  const jpeg = await readUnlessDamaged(shop.store, documents.photo(id));
  return jpeg === null ? null : new Uint8Array(Buffer.from(jpeg, 'base64'));
}
