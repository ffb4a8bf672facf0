import { findEdit, nextProductId } from '../../domain/catalogue/editing/edit-sets.ts';
import type { SeenProduct } from '../../domain/catalogue/editing/product-change.ts';
import { frontAndBack } from '../../domain/catalogue/picture.ts';
import { withEdits } from '../../domain/catalogue/product-entry.ts';
import type { Page } from '../../domain/lists.ts';
import { sum } from '../../domain/money.ts';
import { withPreOrdersOf } from '../../domain/stock/pre-orders.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { readEdits } from '../catalogue/edits.ts';
import { retiredSkusOf } from '../catalogue/skus.ts';
import { readPictureStatus, type PictureStatus } from '../pictures/picture-job.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { isCounted } from './stock/starting-stock.ts';

export const PRODUCTS_PER_PAGE = 1000;

/** A page ends early at this many bytes of JSON, well within Netlify's 6 MB for an answer. */
const MAX_PAGE_BYTES = 3_000_000;

export interface ProductRow extends SeenProduct {
  picture: string | null;
  /** The units for sale, over all sizes and colours. */
  units: number;
  /**
   * The SKUs for which the shop already has a stock count. An import sets starting stock only for the other SKUs.
   */
  countedSkus: string[];
}

export interface ProductList extends Page<ProductRow> {
  /** The id to give the next new product. */
  nextId: number;
  /** SKUs that no product has now, and that a new variant must not be given. */
  retiredSkus: string[];
  pictures: PictureStatus;
}

/** Lists the products, hidden ones included, in the order of their ids. `cursor` is the id at which the page starts. */
export async function listProducts(shop: Shop, cursor = 0, limit = PRODUCTS_PER_PAGE): Promise<ProductList> {
  const [edits, stored] = await Promise.all([readEdits(shop), readStock(shop)]);
  const products = withEdits(shop.products, edits);
  const stock = withPreOrdersOf(stored, products, shop.now());
  const files = new Map(shop.products.map(({ id, entry }) => [id, entry]));
  const remaining = products.filter(({ id }) => id >= cursor).sort((a, b) => a.id - b.id);

  const rows: ProductRow[] = [];
  let bytes = 0;
  for (const { id, entry, pictures, variants } of remaining.slice(0, limit)) {
    const row = {
      entry,
      revision: findEdit(edits, id)?.revision ?? 0,
      picture: frontAndBack(pictures, null).front,
      units: sum(variants.map((variant) => onShelf(stock, variant))),
      countedSkus: variants
        .map(({ sku }) => sku)
        .filter((sku) => isCounted(stock, sku, files.get(id) ?? null)),
    };
    rows.push(row);
    bytes += Buffer.byteLength(JSON.stringify(row));
    if (bytes > MAX_PAGE_BYTES) break;
  }

  return {
    rows,
    cursor: remaining[rows.length]?.id ?? null,
    nextId: nextProductId(edits, shop.products),
    retiredSkus: retiredSkusOf(shop, edits, stock),
    pictures: await readPictureStatus(shop, products),
  };
}
