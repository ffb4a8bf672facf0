// Shared steps for saving stock counts, whether typed in the admin's grid or uploaded as a spreadsheet.
import type { Variant } from '../../../domain/catalogue/product.ts';
import type { Attribution } from '../../../domain/history.ts';
import type { CountBasis } from '../../../domain/stock/shelf-counts.ts';
import { countsOfVariant, freeUnits, lastCountOf, type Cause } from '../../../domain/stock/shelf.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
import { changeStockCancellingLapsedHolds } from '../../checkout/lapsed-holds.ts';
import { finishStockMoves } from '../../fulfilment/amend.ts';
import { assignShortfalls } from '../../orders/shortfalls.ts';
import { logIfFails } from '../../platform/log.ts';
import { markPagesStale } from '../../publishing/publishing.ts';
import type { Shop } from '../../shop.ts';
import { notifyWaitlist } from '../../stock/back-in-stock.ts';
import { busyRefusal } from '../../storage/refusals.ts';
import type { Changed } from '../../storage/store.ts';
import { readShelves, type Shelves } from './inventory.ts';

/** Describes one save of stock counts: what the numbers mean (`basis`), and who saved them when (`act`). */
export interface Counting {
  /** The idempotency key: counts that are sent again with the same id are saved only once. */
  id?: string | undefined;
  basis: CountBasis;
  act: Attribution;
}

const HISTORY_REASONS: Record<CountBasis, string> = {
  forSale: 'Count of what is for sale',
  onHand: 'Count of what is on hand',
};

/**
 * How long a save may spend recording on open orders which units they are short of. The scheduled housekeeping job
 * updates any orders that are left.
 */
const ASSIGN_FOR_MS = 10_000;

export function causeOfCount({ basis, act }: Counting): Cause {
  return { ...act, why: HISTORY_REASONS[basis] };
}

/**
 * Applies `change` to the latest stock. For an on-hand count, which includes sold units that have not
 * shipped, the `toShip` figures are first brought up to date with that same stock.
 */
export async function changeCounts<Result>(
  shop: Shop,
  basis: CountBasis,
  variants: readonly Variant[],
  change: (shelves: Shelves) => Changed<Stock, Result>,
): Promise<Result> {
  // An interrupted restock or exchange may have updated the stock document but not the order index, or the reverse.
  // Finish such changes first, so that the two agree.
  if (basis === 'onHand') await finishStockMoves(shop);
  const read = await readShelves(shop);
  return changeStockCancellingLapsedHolds(shop, (stock) =>
    change({ stock, toShip: basis === 'onHand' ? toShipNow(read, stock, variants) : read.toShip }),
  );
}

/**
 * The units to ship, by SKU, as of `stock`. Units that left the shelf since the earlier `read` were sold and
 * are still in the building, so they are added. A sale during a count therefore causes no conflict.
 */
function toShipNow(read: Shelves, stock: Stock, variants: readonly Variant[]): Map<string, number> {
  return new Map(
    variants.map((variant) => {
      const { sku } = variant;
      // A colleague has recounted this SKU since `read`, so its change in stock is not due to sales alone. Refuse
      // as busy: the retry will read the new count.
      if (lastCountOf(stock, sku) !== lastCountOf(read.stock, sku)) throw busyRefusal();
      const sold =
        freeUnits(countsOfVariant(read.stock, variant)) - freeUnits(countsOfVariant(stock, variant));
      return [sku, Math.max(0, (read.toShip.get(sku) ?? 0) + sold)];
    }),
  );
}

/**
 * Follows up a change of stock: records on each open order how many units it is short of, marks the prebuilt pages
 * as needing a rebuild, and sends back-in-stock e-mails in the background.
 */
export async function afterStockSave(shop: Shop): Promise<void> {
  await Promise.all([
    markPagesStale(shop),
    logIfFails('stock.shortfalls', assignShortfalls(shop, AbortSignal.timeout(ASSIGN_FOR_MS))),
  ]);
  shop.defer('waitlist', notifyWaitlist(shop));
}
