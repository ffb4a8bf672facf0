import type { Options } from '../domain/catalogue/product.ts';

export interface ItemToAdd extends Options {
  productId: number;
  sku?: string | undefined;
  name: string;
  /** The word for the bag in messages. */
  noun: 'bag' | 'cart';
}

/** One press of an add button. `id` is its idempotency key. */
export interface Add extends ItemToAdd {
  id: string;
}

/**
 * By item description: an add that failed without a clear rejection, as on a timeout. The server may have
 * carried out that add, so the next press for the same item repeats it, id included, and cannot add the item
 * twice.
 */
export const unansweredAdds = new Map<string, Add>();
