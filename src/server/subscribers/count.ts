import { sum } from '../../domain/money.ts';
import { isSame } from '../../domain/same.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';

/** How many confirmed subscribers there are. Only the shards of the list that have changed since the last call are read. */
export async function countSubscribers({ store, blobs }: Shop): Promise<number> {
  const doc = resetIfDamaged(documents.subscriberCounts);
  const { prefix } = documents.subscribers;
  const [shards, known] = await Promise.all([blobs.list(prefix), store.read(doc)]);
  const counted = await inBatches(
    shards,
    async ({ key, etag }) => {
      if (known?.[key]?.etag === etag) return [key, known[key]] as const;
      const shard = await readUnlessDamaged(store, documents.subscribers(key.slice(prefix.length)));
      return [
        key,
        {
          etag,
          count: Object.values(shard ?? {}).filter(({ subscriber }) => subscriber?.confirmedAt).length,
        },
      ] as const;
    },
    32,
  );
  const counts = Object.fromEntries(counted);
  if (!isSame(counts, known ?? {})) await store.update(doc, () => counts);
  return sum(counted.map(([, { count }]) => count));
}
