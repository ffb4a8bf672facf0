import type { CustomerRecord } from '../../domain/customer-records/customer-record.stored.ts';
import { NEW_CUSTOMER, withOrder } from '../../domain/customer-records/customer-record.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { inBatches } from '../platform/batches.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

const AT_ONCE = 40;

export type CustomerEntry = readonly [id: string, record: CustomerRecord];

/** A customer is one e-mail address, in any letter case. An address with a "+tag" is another customer. */
export function customerIdOf(email: string): string {
  return idFor(email.toLowerCase());
}

/**
 * Applies `change` to a customer's record, starting from a blank one if none exists. The caller must then update
 * the list of customers, with `indexCustomers`.
 */
export async function changeCustomer(
  { store }: Shop,
  id: string,
  change: (record: CustomerRecord) => CustomerRecord,
): Promise<CustomerEntry> {
  const record = await store.update(documents.customer(id), (stored) => {
    const current = stored ?? NEW_CUSTOMER;
    const next = change(current);
    return next === current ? stored : { ...next, version: current.version + 1 };
  });
  return [id, record ?? NEW_CUSTOMER];
}

/** Applies `change` for each item to the customer that it is paired with, in one write for each customer. */
export function changeCustomers<Item>(
  shop: Shop,
  items: readonly (readonly [id: string, item: Item])[],
  change: (record: CustomerRecord, item: Item, id: string) => CustomerRecord,
): Promise<CustomerEntry[]> {
  return inBatches(
    [...Map.groupBy(items, ([id]) => id)],
    ([id, pairs]) =>
      changeCustomer(shop, id, (record) =>
        pairs.reduce((current, [, item]) => change(current, item, id), record),
      ),
    AT_ONCE,
  );
}

/** Records orders under their customers. Safe to repeat. */
export function recordOrders(shop: Shop, orders: readonly Order[]): Promise<CustomerEntry[]> {
  const pairs = orders.flatMap((order) => order.customerIds.map((id) => [id, order] as const));
  return changeCustomers(shop, pairs, (record, order, id) =>
    withOrder(record, id, order, shop.settings.timeZone),
  );
}
