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
 * The adds that failed without a clear rejection, as on a timeout, keyed by `describeItem` of the item. The server
 * may have carried out such an add, so the next press for the same item resends it with the same id, and cannot
 * add the item twice.
 */
export const unansweredAdds = new Map<string, Add>();
