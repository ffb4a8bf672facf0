// A backup's documents are stored as lines of JSON, many to a part, so that saving them takes few storage calls.
import { hash } from 'node:crypto';
import { z } from 'zod';
import type { Part } from '../../domain/backups/backup.stored.ts';
import { newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { KEY_PATTERN, updateText } from '../storage/blobs.ts';
import { documents } from '../storage/documents.ts';
import { decode, encode, UnreadableDocument } from '../storage/format.ts';

/**
 * A part takes no more documents once it reaches this size. Its last document can take it over, but even if that is
 * a photo, the part still fits in a Netlify function's response.
 */
export const PART_BYTES = 1_000_000;

/** One stored document, with its text as it was. The backups of releases 1 and 2 have no `etag`. */
export const entrySchema = z.object({
  key: z.string().regex(KEY_PATTERN),
  text: z.string(),
  etag: z.string().optional(),
});

export type Entry = z.infer<typeof entrySchema>;

/** A short hash that identifies one version of one document. */
export function fingerprintOf({ key, etag }: Omit<Entry, 'text'>): string {
  return hash('sha256', `${key} ${etag}`, 'buffer').toString('base64url', 0, 9);
}

/** When a part was written. A part's id starts with that timestamp. */
export function timeOfPart(id: string): number {
  return Number.parseInt(id);
}

// Parts are read and written through `blobs`, not `shop.store`, which would keep the latest few dozen in memory.
export async function readPartText({ blobs }: Shop, id: string): Promise<string> {
  const doc = documents.backupPart(id);
  const blob = await blobs.get(doc.key);
  if (!blob) throw new UnreadableDocument(doc.key, 'missing', 'is missing');
  return decode(doc, blob.text).data;
}

export async function readPart(shop: Shop, id: string): Promise<Entry[]> {
  const lines = (await readPartText(shop, id)).split('\n').slice(0, -1);
  return lines.map((line) => entrySchema.parse(JSON.parse(line)));
}

export async function writePart(shop: Shop, entries: readonly Entry[]): Promise<Part> {
  const id = `${Math.floor(shop.now())}-${newId().slice(0, 12)}`;
  const doc = documents.backupPart(id);
  const data = entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
  const text = encode(doc, { revision: 1, writes: [], data });
  await updateText(shop.blobs, doc.key, () => text, { isLikelyNew: true });
  return {
    id,
    fingerprints: entries.map(fingerprintOf),
    orders: entries.filter(({ key }) => key.startsWith(documents.order.prefix)).length,
    bytes: Buffer.byteLength(data),
    sha256: hash('sha256', data),
  };
}
