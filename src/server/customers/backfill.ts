// Adds older orders and contact messages to their customers' records. New ones are added as they are stored, but
// those that predate customer records, or were restored from a backup, are not. The backfill goes through them
// once, in the order of their keys, and stores the last key done so that it can resume.
import { withMessage } from '../../domain/customer-records/customer-record.ts';
import { inChunks } from '../../domain/lists.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents, type Folder } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { indexCustomers } from './customer-index.ts';
import { changeCustomers, customerIdOf, recordOrders } from './records.ts';

const BATCH_SIZE = 200;
/** Sorts after every key. */
const DONE = '~';

const progress = resetIfDamaged(documents.customerBackfill);

/** Runs the backfill until it is done or `signal` aborts. Returns true if it is done. */
export async function backfillCustomers(shop: Shop, signal: AbortSignal): Promise<boolean> {
  const { store } = shop;
  const lastKey = (await store.read(progress)) ?? '';
  if (lastKey === DONE) return true;
  const reach = (key: string): Promise<unknown> =>
    store.update(progress, (stored) => (key > (stored ?? '') ? key : stored));

  const listed = await Promise.all(
    [documents.message, documents.order].map(({ prefix }) => store.list(prefix)),
  );
  for (const keys of inChunks(
    listed.flat().filter((key) => key > lastKey),
    BATCH_SIZE,
  )) {
    const readOf = <T>(folder: Folder<T>): Promise<T[]> =>
      readAll(
        store,
        keys
          .filter((key) => key.startsWith(folder.prefix))
          .map((key) => folder(key.slice(folder.prefix.length))),
      );
    const messages = (await readOf(documents.message)).map(
      ({ id, email }) => [customerIdOf(email), id] as const,
    );
    await changeCustomers(shop, messages, withMessage);
    await indexCustomers(shop, await recordOrders(shop, await readOf(documents.order)));
    await reach(keys.at(-1) ?? '');
    if (signal.aborted) return false;
  }
  await reach(DONE);
  return true;
}
