// Brings a backup's copy of the stock up to date, from the stock history and the orders that have come since.
import type { Attribution } from '../history.ts';
import { tally } from '../lists.ts';
import type { Order } from '../orders/order.stored.ts';
import { linesFromShelf } from '../orders/order.ts';
import { addUses } from './code-uses.ts';
import { takeUnits } from './selling.ts';
import { changeShelf, withCounts } from './shelf.ts';
import type { Stock, StockChange } from './stock.stored.ts';
import { heldIn, NO_STOCK, onShelf, type SkuWithOpeningStock } from './stock.ts';

export type Restoring = NonNullable<Stock['restoring']>;

/**
 * How many order numbers a restore skips if the order records were lost too, so that no number is used twice. The
 * highest number used is then unknown, because orders that were not paid by card leave no trace at Stripe.
 */
export const NUMBERS_SKIPPED = 1000;

/**
 * Makes the replacement for a lost stock record from a backup's `copy`. The copy's checkout reservations (`holds`)
 * and its queue of writes are out of date, so they are dropped.
 */
export function stockFromCopy(copy: Stock, restoring: Restoring): Stock {
  return { ...copy, holds: [], queue: NO_STOCK.queue, restoring };
}

/** Applies the entries of `history` that are newer than the stock's last change. `history` must be oldest first. */
export function replayHistory(stock: Stock, history: readonly StockChange[]): Stock {
  const later = history.filter(({ serial }) => serial > stock.lastChange);
  const counts = later.map(({ sku, left, lacking = 0, spare = null }) => ({
    sku,
    shelf: left,
    lacking,
    spare,
  }));
  return { ...withCounts(stock, counts), lastChange: later.at(-1)?.serial ?? stock.lastChange };
}

/** Deducts the orders' units, except those that the history shows were deducted. Safe to repeat. */
export function deductOrders(
  { restoring, ...before }: Stock,
  orders: readonly Order[],
  history: readonly StockChange[],
  variantOf: (sku: string) => SkuWithOpeningStock,
): Stock {
  const changesByOrder = Map.groupBy([...history, ...before.changes], orderNumberIn);
  let stock: Stock = before;
  for (const order of orders) {
    const known = changesByOrder.get(order.number) ?? [];
    const units = linesFromShelf(order)
      .filter(({ sku }) => !known.some((change) => change.sku === sku))
      .map(({ sku, quantity }) => ({ ...variantOf(sku), quantity }));
    const cause = { at: order.placedAt, by: order.placedBy, why: `Sold in ${order.number}` };
    stock = takeUnits(stock, units, cause).stock;
  }
  return { ...stock, restoring };
}

/**
 * Ends a restore. `orders` are those missing from the backup: each spends a use of its discount code, and new
 * orders are numbered above the highest of them.
 */
export function reopen({ restoring, ...stock }: Stock, orders: readonly Order[]): Stock {
  const spent = orders.reduce(
    (current: Stock, { discountCode: code }) => (code ? addUses(current, code, 1) : current),
    stock,
  );
  const highest = orders.reduce((most, { serial }) => Math.max(most, serial), stock.lastOrderSerial);
  return { ...spent, lastOrderSerial: highest + (restoring?.lost === 'everything' ? NUMBERS_SKIPPED : 0) };
}

/**
 * By SKU: the net change in units from staff's counts, deliveries and write-offs among `changes`. Changes caused
 * by orders are left out.
 */
export function netChangesByStaff(changes: readonly StockChange[]): [sku: string, units: number][] {
  const byStaff = changes.filter((change) => !orderNumberIn(change));
  return [...tally(byStaff.map(({ sku, change }) => [sku, change]))].filter(([, units]) => units !== 0);
}

/** Reverses what staff changed. The reversal is itself a change by staff, so a repeat finds nothing to reverse. */
export function undoChangesByStaff(
  { restoring, ...stock }: Stock,
  changes: readonly StockChange[],
  act: Attribution,
): Stock {
  const counts = netChangesByStaff(changes).map(([sku, units]) => ({
    sku,
    openingStock: 0,
    shelf: Math.max(heldIn(stock.holds, sku), onShelf(stock, { sku, openingStock: 0 }) - units),
  }));
  return { ...changeShelf(stock, counts, { ...act, why: 'Went back to a backup' }), restoring };
}

/**
 * The number of the order that caused a change, read from a reason such as "Sold in PS-100001". Text after a colon
 * was typed by staff, so an order number there is ignored.
 */
function orderNumberIn({ why }: StockChange): string | undefined {
  return /^[^:]* in (\S+-\d{6,})(,|$)/.exec(why)?.[1];
}
