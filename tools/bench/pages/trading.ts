import { hc } from 'hono/client';
import { jsonOrThrow } from '../../../src/client/api.ts';
import { PAGE_SIZE } from '../../../src/domain/catalogue/browsing/browse.ts';
import { toProductInFile } from '../../../src/domain/catalogue/catalogue-file.ts';
import { inChunks } from '../../../src/domain/lists.ts';
import { CHANGES_PER_SAVE } from '../../../src/domain/stock/count-change.ts';
import type { Api } from '../../../src/server/api/app.ts';

const REPRICED_EVERY = 4;

/**
 * Changes every variant's stock and some prices, so that the built pages are out of date, as a real shop's
 * are.
 */
export async function tradeSinceBuild(url: string, password: string): Promise<void> {
  const { admin } = hc<Api>(url, { headers: { Authorization: `Bearer ${password}` } }).api;
  const products = await jsonOrThrow(admin.inventory.$get());
  const changes = products.flatMap(({ variants }) =>
    variants.map(({ sku, shelf }) => ({ sku, expected: shelf, count: shelf > 0 ? shelf - 1 : 2 })),
  );
  for (const group of inChunks(changes, CHANGES_PER_SAVE))
    await jsonOrThrow(admin.inventory.changes.$post({ json: { changes: group } }));

  for (const { id } of products.slice(0, PAGE_SIZE).filter((_, index) => index % REPRICED_EVERY === 0)) {
    const param = { id: String(id) };
    const { entry, revision } = await jsonOrThrow(admin.products[':id'].$get({ param }));
    await jsonOrThrow(
      admin.products[':id'].$put({
        param,
        json: { product: toProductInFile({ ...entry, price: entry.price + 100 }), revision },
      }),
    );
  }
}
