import { NO_STOCK } from '../../../src/domain/stock/stock.ts';
import { idFor } from '../../../src/server/platform/ids.ts';
import { createEssentialDocuments } from '../../../src/server/recovery/essential-documents.ts';
import { blobsOf } from '../../../src/server/shop.ts';
import { documents, ESSENTIAL_DOCUMENTS } from '../../../src/server/storage/documents.ts';
import { roleAt } from '../../../src/server/storage/roles.ts';
import { openStore } from '../../../src/server/storage/store.ts';
import type { Handler } from '../../sandbox/loopback.ts';
import { products } from '../catalogue.ts';
import { openWorld } from '../crowd/world.ts';
import { tryToBuy } from '../shopper.ts';

const FIRST_SERIAL = NO_STOCK.lastOrderSerial + 1;

/**
 * Makes one sale through the real API, and returns a function that adds copies of its stored documents to
 * `storage`, each copy with its own order number and ids. The documents of background jobs are left out, since the
 * shop deletes them within a month.
 */
export async function copySales(storage: Handler): Promise<(count: number) => Promise<void>> {
  using world = openWorld(products);
  await createEssentialDocuments(world.shop());
  await tryToBuy(world, 1);
  await world.settled();
  const source = world.shop().blobs;
  const keys = (await source.list(''))
    .map(({ key }) => key)
    .filter((key) => roleAt(key) !== 'disposable' && !key.startsWith(documents.job.prefix));
  const stored = await Promise.all(
    keys.map(async (key) => ({ key, text: (await source.get(key))?.text ?? '' })),
  );
  const { shared = [], ofSale = [] } = Object.groupBy(stored, ({ key }) =>
    ESSENTIAL_DOCUMENTS.some((doc) => doc.key === key) ? 'shared' : 'ofSale',
  );

  const blobs = blobsOf('dev', async (url, init) => storage(new Request(url, init)), { timeoutMs: 60_000 });
  for (const { key, text } of shared) await blobs.put(key, text, null);
  let lastOrderSerial = FIRST_SERIAL - 1;

  return async (count) => {
    for (let added = 0; added < count; added++) {
      const serial = String(++lastOrderSerial);
      const own = (text: string): string =>
        text.replaceAll(String(FIRST_SERIAL), serial).replace(/[0-9a-f]{32}/g, (id) => idFor(id + serial));
      for (const { key, text } of ofSale) await blobs.put(own(key), own(text), null);
    }
    await openStore(blobs).update(
      documents.stock,
      (stock) => stock && { ...stock, soldHolds: [], lastOrderSerial },
    );
  };
}
