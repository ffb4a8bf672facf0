import { rebuildOrderIndex } from '../../src/server/orders/order-index.ts';
import { inBatches } from '../../src/server/platform/batches.ts';
import { rebuildRatings } from '../../src/server/reviews/ratings.ts';
import type { Shop } from '../../src/server/shop.ts';
import { backOff, MAX_FAILURES, type Blobs } from '../../src/server/storage/blobs.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { storageRefusal } from '../../src/server/storage/refusals.ts';
import { rebuildQuoteIndex } from '../../src/server/wholesale/quote-index.ts';
import type { Entry } from './backup-file.ts';

/** The keys and prefixes that a new shop writes just by running. They do not show that the shop is in use. */
const BOOKKEEPING = [
  documents.counters.prefix,
  documents.requestLog.prefix,
  documents.jobCursor.key,
  documents.publishing.key,
];

export async function isInUse(blobs: Blobs): Promise<boolean> {
  return (await blobs.list('')).some((key) => !BOOKKEEPING.some((start) => key.startsWith(start)));
}

/** Makes storage hold exactly `entries`. An interrupted restore is completed by running it again. */
export async function restore(blobs: Blobs, entries: readonly Entry[]): Promise<void> {
  const kept = new Set(entries.map(({ key }) => key));
  const surplus = (await blobs.list('')).filter((key) => !kept.has(key));
  await inBatches(surplus, blobs.delete);
  await inBatches(entries, (entry) => overwrite(blobs, entry));
}

/**
 * Rebuilds the indexes and ratings after a restore. In a backup taken while the shop was selling, the order
 * index may list an order that the backup lacks, or miss one that it has.
 */
export async function rebuildIndexes(shop: Shop): Promise<void> {
  await rebuildOrderIndex(shop);
  await rebuildQuoteIndex(shop);
  await rebuildRatings(shop);
}

async function overwrite(blobs: Blobs, { key, text }: Entry): Promise<void> {
  for (let failures = 0; failures < MAX_FAILURES; failures++) {
    const current = await blobs.get(key);
    if (current?.text === text) return;
    if ((await blobs.put(key, text, current?.etag ?? null)).kind === 'written') return;
    await backOff(failures);
  }
  throw storageRefusal(new Error(`Writes to ${key} keep failing`));
}
