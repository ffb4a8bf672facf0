// The list of customers: a row for each, split over sixteen documents by the first hex digit of the customer's id.
// So searching or sorting the list takes sixteen reads, however many customers there are.
import type { CustomerRow } from '../../domain/customer-records/customer-record.stored.ts';
import { customerRowOf } from '../../domain/customer-records/customer-record.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import type { Derived } from '../storage/store.ts';
import type { CustomerEntry } from './records.ts';

const SHARDS = [...'0123456789abcdef'];

export async function readCustomerRows(shop: Shop): Promise<CustomerRow[]> {
  const shards = await Promise.all(SHARDS.map((shard) => shop.store.read(shardDoc(shop, shard))));
  return shards.flatMap((rows) => rows ?? []);
}

/** Adds or updates these customers' rows. Safe to repeat: an older row never replaces a newer one. */
export async function indexCustomers(shop: Shop, customers: readonly CustomerEntry[]): Promise<void> {
  const byShard = Map.groupBy(customers, ([id]) => id.charAt(0));
  await Promise.all(
    [...byShard].map(([shard, entries]) =>
      shop.store.update(shardDoc(shop, shard), (stored) => {
        const rows = new Map(stored?.map((row) => [row.id, row]));
        const newer = entries.filter(([id, { version }]) => (rows.get(id)?.version ?? 0) < version);
        for (const [id, record] of newer) rows.set(id, customerRowOf(id, record));
        return newer.length > 0 ? [...rows.values()] : stored;
      }),
    ),
  );
}

export async function indexCustomersById(shop: Shop, ids: readonly string[]): Promise<void> {
  await indexCustomers(shop, await readCustomers(shop, ids));
}

/**
 * Call this after a restore. It deletes the list, so that the next read rebuilds it, and the progress of
 * `backfillCustomers`, so that every order and message is recorded under its customer again.
 */
export async function discardCustomerIndex({ store }: Shop): Promise<void> {
  for (const key of [...(await store.list(documents.customerIndex.prefix)), documents.customerBackfill.key])
    await store.delete(key);
}

async function readCustomers({ store }: Shop, ids: readonly string[]): Promise<CustomerEntry[]> {
  const found = await inBatches(
    ids,
    async (id) => [id, await readUnlessDamaged(store, documents.customer(id))] as const,
    40,
  );
  return found.flatMap(([id, record]) => (record ? [[id, record] as const] : []));
}

function shardDoc(shop: Shop, shard: string): Derived<CustomerRow[]> {
  const { prefix } = documents.customer;
  return {
    ...documents.customerIndex(shard),
    async rebuild() {
      const ids = (await shop.store.list(prefix + shard)).map((key) => key.slice(prefix.length));
      return (await readCustomers(shop, ids)).map(([id, record]) => customerRowOf(id, record));
    },
  };
}
