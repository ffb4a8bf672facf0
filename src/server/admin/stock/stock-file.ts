import { type CountBasis, countOn } from '../../../domain/stock/shelf-counts.ts';
import { COUNT_COLUMNS, OWN_COLUMNS } from '../../../spreadsheets/stock/own-columns.ts';
import { skuCell, toSpreadsheet } from '../../../spreadsheets/table/write.ts';
import type { Shop } from '../../shop.ts';
import { readInventory } from './inventory.ts';

/**
 * The stock as CSV, one row for each variant. Each count appears twice: one column is for staff to edit, and
 * the other keeps the value at download, so that an upload can tell their edits from sales made since.
 */
export async function exportStock(shop: Shop, basis: CountBasis): Promise<string> {
  const { sku, name, color, size, lastCount } = OWN_COLUMNS;
  const { count, atDownload } = COUNT_COLUMNS[basis];
  const details = basis === 'onHand' ? ['For sale', 'Held', 'To ship'] : [];
  const headings = [
    sku[0],
    name[0],
    color[0],
    size[0],
    count[0],
    ...details,
    atDownload[0],
    lastCount[0],
    'Pre-order',
  ];

  const rows = (await readInventory(shop)).flatMap((product) =>
    product.variants.map((variant) => [
      skuCell(variant.sku),
      product.name,
      variant.color ?? '',
      variant.size ?? '',
      countOn(basis, variant),
      ...(basis === 'onHand' ? [variant.shelf, variant.held, variant.toShip] : []),
      countOn(basis, variant),
      variant.lastCount,
      variant.spare === null ? '' : 'Yes',
    ]),
  );
  return toSpreadsheet([headings, ...rows]);
}
