import type { Edits } from '../catalogue/edits.stored.ts';
import { NO_EDITS } from '../catalogue/product-entry.ts';
import type { Discount } from '../discounts/discount.stored.ts';
import type { Review } from '../reviews/review.ts';
import type { Stock } from '../stock/stock.stored.ts';

/**
 * A copy of the stored data that pages need, taken when a build starts. Stock held in checkouts is not
 * recorded, because holds expire long before a page is rebuilt.
 */
export interface Snapshot {
  /** How many saves by staff the snapshot includes. */
  changes: number;
  edits: Edits;
  /** Staff's changes to the settings, pages, size guides, redirects and collections. */
  patch: Record<string, unknown>;
  /** The units for sale, by SKU. */
  shelf: Stock['shelf'];
  /** The discounts that apply without a code. Discount codes are secret, so they are left out of the build. */
  offers: Discount[];
  /** Reviews by product id, newest first. */
  reviews: Record<string, Review[]>;
}

export const EMPTY_SNAPSHOT: Snapshot = {
  changes: 0,
  edits: NO_EDITS,
  patch: {},
  shelf: {},
  offers: [],
  reviews: {},
};

/** The folder, next to the snapshot's file, for the pictures that staff uploaded. Each is named by its hash. */
export const PHOTOS_FOLDER = 'photos';
