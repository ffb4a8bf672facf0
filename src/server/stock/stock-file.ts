import { OWN_COLUMNS } from '../../spreadsheets/stock/own-columns.ts';
import { toSpreadsheet } from '../../spreadsheets/table/write.ts';
import type { Shop } from '../shop.ts';
import { readInventory } from './inventory.ts';

/** A spreadsheet would save 00123 as 123, 1E5 as 100000, and MAR-1 as a date. */
const NOT_SAFE_AS_TEXT = /^\d|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d.-]+$/i;

/** The count goes in twice, so that an upload can tell staff's edits from sales made since. */
export async function exportStock(shop: Shop): Promise<string> {
  const rows = (await readInventory(shop)).flatMap(({ name, variants }) =>
    variants.map(({ sku, color, size, shelf, lastCount }) => [
      NOT_SAFE_AS_TEXT.test(sku) ? `'${sku}` : sku,
      name,
      color ?? '',
      size ?? '',
      String(shelf),
      String(shelf),
      lastCount,
    ]),
  );
  return toSpreadsheet([Object.values(OWN_COLUMNS).map(([heading]) => heading), ...rows]);
}
