// The calls that read and change many products at once.
import { admin } from '../../../client/admin/admin-api.ts';
import { newIdempotencyKey, read, send } from '../../../client/api.ts';
import type { ProductChange } from '../../../domain/catalogue/editing/product-change.ts';
import type { ProductList } from '../../../server/admin/product-list.ts';

/** Reads every product, in as many calls as that takes. */
export async function readAllProducts(cursor?: string): Promise<ProductList> {
  const page = await read(() => admin.products.$get({ query: { cursor } }));
  if (page.cursor === null) return page;
  const rest = await readAllProducts(String(page.cursor));
  return { ...rest, rows: [...page.rows, ...rest.rows] };
}

interface Options {
  id?: string;
  preview?: boolean;
  copyPictures?: boolean;
}

/** Saves all of the changes, or none. */
export async function sendProductChanges(products: ProductChange[], options: Options = {}): Promise<void> {
  const json = { id: newIdempotencyKey(), ...options, products };
  await send(() => admin.products.$patch({ json }));
}
