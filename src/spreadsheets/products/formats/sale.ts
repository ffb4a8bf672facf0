import type { Cents } from '../../../domain/money.ts';
import type { DraftPrice } from '../draft.ts';
import type { AddNote } from '../notes.ts';

/** Combines a regular price and a sale price. A sale price above the regular one is ignored and reported. */
export function withSale(regular: Cents, sale: Cents | null, note: AddNote): DraftPrice {
  if (sale !== null && sale > regular) note('sale', 'left out, as it is above the regular price');
  return { regular, paid: Math.min(regular, sale ?? regular) };
}
