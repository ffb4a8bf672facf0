import type { ColumnNames } from '../table/columns.ts';

/** The shop's own stock file. A download has the first name of each. */
export const OWN_COLUMNS = {
  sku: ['SKU'],
  name: ['Product'],
  color: ['Color', 'Colour'],
  size: ['Size'],
  stock: ['Stock'],
  atDownload: ['Stock at download (do not edit)', 'Stock at download'],
  lastCount: ['Last count (do not edit)', 'Last count'],
} as const satisfies ColumnNames<string>;
