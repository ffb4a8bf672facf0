// Orders from Shopify. They are stored in sixteen documents, so that a search reads them all in one round trip.
import { withImportedOrder } from '../../domain/customer-records/customer-record.ts';
import type { OrderToImport } from '../../domain/imports/import.schema.ts';
import type { ImportedOrder } from '../../domain/imports/imported-order.stored.ts';
import {
  anonymousImportedOrder,
  findImportedOrders,
  updatedFrom,
} from '../../domain/imports/imported-order.ts';
import { IMPORT_LIMITS, type ImportCounts } from '../../domain/imports/limits.ts';
import { pageOfList, type Page } from '../../domain/lists.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { indexCustomers } from '../customers/customer-index.ts';
import { changeCustomers, customerIdOf } from '../customers/records.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';

const SHARDS = 16;
/** Orders with neighbouring numbers share a document, so that one request of an import rewrites few. */
const NUMBERS_TOGETHER = 500;
/**
 * The cap on orders in one document: twice what each would hold if the largest allowed import file were spread
 * evenly.
 */
const MAX_PER_SHARD = (2 * IMPORT_LIMITS.recordsPerFile) / SHARDS;

/** Adds the orders that are new, and updates those that have changed at Shopify. With `preview`, only counts them. */
export async function importOrders(
  shop: Shop,
  sent: readonly OrderToImport[],
  preview: boolean,
): Promise<ImportCounts> {
  if (sent.length === 0) return { added: 0, known: 0 };
  const erased = new Set(await idsIn(shop.store, documents.erasure));
  const orders = sent.map((order) =>
    erased.has(customerIdOf(order.email))
      ? anonymousImportedOrder(order)
      : { ...order, email: order.email.toLowerCase() },
  );
  const shards = await Promise.all(
    [...Map.groupBy(orders, ({ number }) => shardOf(number))].map(async ([shard, ofShard]) => {
      const doc = documents.importedOrders(shard);
      const stored = (await shop.store.read(doc)) ?? [];
      const changed = changedAmong(ofShard, stored);
      if (changed.length > 0 && stored.length > MAX_PER_SHARD)
        throw new Refusal(
          'over_limit',
          `The shop keeps about ${IMPORT_LIMITS.recordsPerFile} imported orders, and has no room for these.`,
        );
      return { doc, changed };
    }),
  );
  const changed = shards.flatMap((shard) => shard.changed);
  const counts = { added: changed.length, known: sent.length - changed.length };
  if (preview) return counts;

  // Update the customers before storing the orders. If the import is cut off in between, running it again still
  // sees these orders as new, and completes both steps.
  const pairs = changed
    .filter(({ email }) => email)
    .map((order) => [customerIdOf(order.email), order] as const);
  await indexCustomers(shop, await changeCustomers(shop, pairs, withImportedOrder));
  await Promise.all(
    shards.map(({ doc, changed }) =>
      shop.store.update(doc, (stored) => {
        const news = changedAmong(changed, stored ?? []);
        return news.length > 0 ? [...byNumber([...(stored ?? []), ...news]).values()] : stored;
      }),
    ),
  );
  return counts;
}

export async function searchImportedOrders(
  shop: Shop,
  { search, onlyUnshipped, after }: { search: string; onlyUnshipped: boolean; after?: number | undefined },
): Promise<Page<ImportedOrder>> {
  const orders = (await readImportedOrders(shop)).filter(({ isUnshipped }) => isUnshipped || !onlyUnshipped);
  return pageOfList(findImportedOrders(orders, search), after);
}

export async function readImportedOrders({ store }: Shop): Promise<ImportedOrder[]> {
  return (
    await readAll(store, (await idsIn(store, documents.importedOrders)).map(documents.importedOrders))
  ).flat();
}

/** Those of `orders` that are new or differ from their stored version, each in the form in which to store it. */
function changedAmong(orders: readonly ImportedOrder[], stored: readonly ImportedOrder[]): ImportedOrder[] {
  const known = byNumber(stored);
  return [...byNumber(orders).values()].flatMap((order) => {
    const earlier = known.get(order.number);
    const next = earlier ? updatedFrom(earlier, order) : order;
    return isSame(earlier, next) ? [] : next;
  });
}

function byNumber(orders: readonly ImportedOrder[]): Map<string, ImportedOrder> {
  return new Map(orders.map((order) => [order.number, order]));
}

function shardOf(number: string): number {
  return Math.floor(Number(number.replace(/\D/g, '').slice(-9)) / NUMBERS_TOGETHER) % SHARDS;
}
