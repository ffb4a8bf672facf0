import type { Cell } from '../table/columns.ts';
import { readWholeNumber } from '../table/numbers.ts';

/**
 * Matches a count with a thousands separator. Units are whole, so 1,200 cannot mean 1.2. A count such as
 * 5.000 could mean 5 or 5000, and is not matched.
 */
const THOUSANDS = /^([1-9]\d{0,2})[.,](?!000)(\d{3})$/;

/** Reads a stock count, taking a negative one as 0. Null for a blank cell or Shopify's "not stocked". */
export function readUnits(cell: Cell): number | null {
  const units = /^not\sstocked$/i.test(cell.text)
    ? null
    : readWholeNumber({ ...cell, text: cell.text.replace(THOUSANDS, '$1$2') }, null);
  return units === null ? null : Math.max(units, 0);
}
