import type { Edits } from '../catalogue/edits.stored.ts';
import { NO_EDITS } from '../catalogue/product-entry.ts';
import type { Review } from '../reviews/review.ts';
import type { Overlays } from '../showcase/showcase.stored.ts';
import { NO_OVERLAYS } from '../showcase/showcase.ts';
import type { Stock } from '../stock/stock.stored.ts';

/** What the store held when a build began. Holds are left out: a page outlives them. */
export interface Snapshot {
  /** How many saves by staff it includes. */
  changes: number;
  edits: Edits;
  overlays: Overlays;
  shelf: Stock['shelf'];
  /** By product id, newest first. */
  reviews: Record<string, Review[]>;
}

export const EMPTY_SNAPSHOT: Snapshot = {
  changes: 0,
  edits: NO_EDITS,
  overlays: NO_OVERLAYS,
  shelf: {},
  reviews: {},
};
