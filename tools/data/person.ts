import type { Order } from '../../src/domain/orders/order.stored.ts';
import { inBatches } from '../../src/server/platform/batches.ts';
import type { Shop } from '../../src/server/shop.ts';
import { documents, idsIn } from '../../src/server/storage/documents.ts';
import type { Doc } from '../../src/server/storage/format.ts';

/** Someone who asked to be erased. */
export interface Person {
  email: string;
  orders: Order[];
  hasEmail(email: string | undefined): boolean;
  hasOrder(serial: number | undefined): boolean;
}

/** One stored record with the person's details. */
export interface Trace {
  erase(): Promise<unknown>;
  /** A sentence that says why the shop still needs the record, if it does. */
  stillNeeded?: string;
}

export async function identify(shop: Shop, email: string): Promise<Person> {
  const hasEmail: Person['hasEmail'] = (other) => other?.toLowerCase() === email.toLowerCase();
  const found = await search(shop, documents.order, ({ customer }) => hasEmail(customer?.email));
  const orders = found.map(({ data }) => data);
  return { email, orders, hasEmail, hasOrder: (serial) => orders.some((order) => order.serial === serial) };
}

/** Finds the matching documents of a folder by reading them all, since an index might have missed some. */
export async function search<T>(
  { store }: Shop,
  folder: ((id: string) => Doc<T>) & { prefix: string },
  matches: (data: T, id: string) => boolean,
): Promise<{ id: string; data: T }[]> {
  const found = await inBatches(await idsIn(store, folder), async (id) => {
    const data = await store.read(folder(id));
    return data !== null && matches(data, id) ? [{ id, data }] : [];
  });
  return found.flat();
}
