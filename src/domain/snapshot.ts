import type { Review } from './review.ts';
import type { Stock } from './stock.schema.ts';

/** What the store held when a build began. Holds are left out: a page outlives them. */
export interface Snapshot {
  shelf: Stock['shelf'];
  /** By product id, newest first. */
  reviews: Record<string, Review[]>;
}

export const EMPTY_SNAPSHOT: Snapshot = { shelf: {}, reviews: {} };
