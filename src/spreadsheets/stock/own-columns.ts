import type { CountBasis } from '../../domain/stock/shelf-counts.ts';
import type { ColumnNames } from '../table/columns.ts';

/**
 * The columns of the shop's own stock file. A download uses each column's first name; an upload may use any.
 */
export const OWN_COLUMNS = {
  sku: ['SKU'],
  name: ['Product'],
  color: ['Color', 'Colour'],
  size: ['Size'],
  lastCount: ['Last count (do not edit)', 'Last count'],
} as const satisfies ColumnNames<string>;

export const COUNT_COLUMNS = {
  forSale: { count: ['Stock'], atDownload: ['Stock at download (do not edit)', 'Stock at download'] },
  onHand: { count: ['On hand'], atDownload: ['On hand at download (do not edit)', 'On hand at download'] },
} as const satisfies Record<CountBasis, ColumnNames<string>>;
