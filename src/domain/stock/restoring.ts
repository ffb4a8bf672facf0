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
 * How many order numbers are skipped after the orders themselves were lost. Orders that were not paid by card leave no
 * trace at Stripe, so nothing says how far the numbers had got.
 */
export const NUMBERS_SKIPPED = 1000;

/** The stock that takes the place of a lost one. The copy's holds are long over. */
export function stockFromCopy(copy: Stock, restoring: Restoring): Stock {
  return { ...copy, holds: [], queue: NO_STOCK.queue, restoring };
}

/** Applies the changes that the history has and the stock has not. `history` is oldest first. */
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

/** Ends a restore, given the orders that the copy did not know: their codes are spent, and numbering goes on above them. */
export function reopen({ restoring, ...stock }: Stock, orders: readonly Order[]): Stock {
  const spent = orders.reduce(
    (current: Stock, { discountCode: code }) => (code ? addUses(current, code, 1) : current),
    stock,
  );
  const highest = orders.reduce((most, { serial }) => Math.max(most, serial), stock.lastOrderSerial);
  return { ...spent, lastOrderSerial: highest + (restoring?.lost === 'everything' ? NUMBERS_SKIPPED : 0) };
}

/** By SKU: the net change of these counts, deliveries and write-offs. Changes that orders made are left out. */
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

/** The order that caused a change, from a reason such as "Sold in PS-100001". A reason that staff typed follows a colon. */
function orderNumberIn({ why }: StockChange): string | undefined {
  return /^[^:]* in (\S+-\d{6,})(,|$)/.exec(why)?.[1];
}
