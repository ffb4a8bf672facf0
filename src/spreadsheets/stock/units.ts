import type { Cell } from '../table/columns.ts';
import { readWholeNumber } from '../table/numbers.ts';

/** Units are whole, so 1,200 is not 1.2. Only the likes of 5.000 stay in doubt. */
const THOUSANDS = /^([1-9]\d{0,2})[.,](?!000)(\d{3})$/;

/** Null for a blank cell, or Shopify's "not stocked". A shelf holds no fewer than 0. */
export function readUnits(cell: Cell): number | null {
  const units = /^not\sstocked$/i.test(cell.text)
    ? null
    : readWholeNumber({ ...cell, text: cell.text.replace(THOUSANDS, '$1$2') }, null);
  return units === null ? null : Math.max(units, 0);
}
