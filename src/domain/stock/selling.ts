import { MINUTE } from '../dates.ts';
import { setTimesUsed, timesUsed, usesHeld, usesLeft, type LimitedCode } from './code-uses.ts';
import { countsOfVariant, type Cause } from './shelf.ts';
import { makeMove, unitsToTake } from './stock-moves.ts';
import type { SoldHold, Stock } from './stock.stored.ts';
import { liveHolds, onShelf, releaseHolds, type Units } from './stock.ts';
import type { Attribution } from '../history.ts';
import type { StaffOrder } from '../orders/order-draft.stored.ts';
import { orderNumberOf } from '../orders/order.ts';
import { requireUnheld, type Wanted } from './holds.ts';

/**
 * How long a finished sale is remembered. Longer than any serverless function can run, so that a slow request
 * still finds the sale and cannot make it again.
 */
const REMEMBERED_FOR = 5 * MINUTE;

/** The stock's record of a checkout's sale. `soldHolds` lists the unfinished and recently finished sales. */
export function findSale(stock: Stock, checkoutId: string): SoldHold | undefined {
  return stock.soldHolds.find((sold) => sold.checkoutId === checkoutId);
}

/**
 * Whether `soldHolds` still lists every sale whose order serial is above `serial`. If so, `sell` cannot make
 * any of those sales a second time.
 */
export function hasEverySaleSince({ soldHolds, lastOrderSerial }: Stock, serial: number): boolean {
  return soldHolds.filter(({ orderSerial }) => orderSerial > serial).length === lastOrderSerial - serial;
}

export function unfinishedSales({ soldHolds }: Stock): SoldHold[] {
  return soldHolds.filter(({ finishedAt }) => finishedAt === null);
}

/**
 * Deducts a paid checkout's units from stock, and assigns its order's serial. Does nothing if already sold.
 */
export function sell(
  stock: Stock,
  checkoutId: string,
  units: Units,
  discount: LimitedCode | null,
  causeOf: (orderSerial: number) => Cause,
): Stock {
  if (findSale(stock, checkoutId)) return stock;

  const orderSerial = stock.lastOrderSerial + 1;
  // If the checkout's hold is gone, the checkout gets only the units that nobody else is holding.
  const goods = takeUnits(releaseHolds(stock, [checkoutId]), units, causeOf(orderSerial));
  const use = takeUse(goods.stock, discount);
  const { missing } = goods;
  const sold = { checkoutId, orderSerial, short: goods.short || use.short, missing, finishedAt: null };
  return { ...use.stock, soldHolds: [...stock.soldHolds, sold], lastOrderSerial: orderSerial };
}

/**
 * Deducts from stock the units of an order that staff entered, and assigns the order's serial. Refuses unless
 * all the units are in stock and in no live hold. The caller must cancel the expired holds whose units the
 * sale takes.
 */
export function sellWithoutHold(
  stock: Stock,
  { saleId, staffOrder, wanted }: { saleId: string; staffOrder: StaffOrder; wanted: Wanted[] },
  now: number,
  causeOf: (orderSerial: number) => Cause,
): Stock {
  const holds = liveHolds(stock, now);
  requireUnheld(stock, wanted, holds, now);
  const shelf = {
    ...stock.shelf,
    ...Object.fromEntries(wanted.map((item) => [item.sku, onShelf(stock, item)])),
  };
  const sold = sell({ ...stock, shelf, holds }, saleId, wanted, null, causeOf);
  const soldHolds = sold.soldHolds.map((sale) =>
    sale.checkoutId === saleId ? { ...sale, staffOrder } : sale,
  );
  return { ...sold, holds: stock.holds, soldHolds };
}

/** The cause that the stock history gives for a sale. */
export function saleCause(orderPrefix: string, act: Attribution): (orderSerial: number) => Cause {
  return (serial) => ({ ...act, why: `Sold in ${orderNumberOf(orderPrefix, serial)}` });
}

/** The outcome of `sell`: the order's serial number, and whether all the units were in stock. */
export type Sale = Omit<SoldHold, 'finishedAt'>;

/**
 * Gives `sale` a new order serial above `highestSerial`, for when another order already has `sale.orderSerial`.
 * Does nothing if the sale has been renumbered since the caller read it.
 */
export function renumberSale(stock: Stock, sale: Sale, highestSerial: number): Stock {
  const known = findSale(stock, sale.checkoutId);
  if (known && known.orderSerial !== sale.orderSerial) return stock;

  const orderSerial = Math.max(stock.lastOrderSerial, highestSerial) + 1;
  const others = stock.soldHolds.filter((sold) => sold !== known);
  // The stock history names the order, as in "Sold in PS-100001".
  const changes = stock.changes.map((change) => ({
    ...change,
    why: change.why.replace(new RegExp(`(?<=^Sold in .*-)${sale.orderSerial}$`), String(orderSerial)),
  }));
  return {
    ...stock,
    soldHolds: [...others, { ...(known ?? sale), orderSerial, finishedAt: null }],
    changes: known ? changes : stock.changes,
    lastOrderSerial: orderSerial,
  };
}

/**
 * Marks a sale as finished, so that the scheduled job that completes interrupted sales skips it. Also forgets the
 * sales that finished more than `REMEMBERED_FOR` ago.
 */
export function finishSelling(stock: Stock, checkoutId: string, now: number): Stock {
  if (findSale(stock, checkoutId)?.finishedAt !== null) return stock;
  const soldHolds = stock.soldHolds
    .map((sold) =>
      sold.checkoutId === checkoutId ? { ...sold, finishedAt: now, staffOrder: undefined } : sold,
    )
    .filter(({ finishedAt }) => finishedAt === null || finishedAt > now - REMEMBERED_FOR);
  return { ...stock, soldHolds };
}

/**
 * Deducts a sale's units. `missing` gives, for each entry of `units`, how many were not physically in stock, as is
 * usual for a pre-order. `short` is true if more were sold than were for sale.
 */
export function takeUnits(
  before: Stock,
  units: readonly (Units[number] & { openingStock?: number })[],
  cause: Cause,
): { stock: Stock; missing: number[]; short: boolean } {
  let stock = {
    ...before,
    soldSinceCount: [...new Set([...before.soldSinceCount, ...units.map(({ sku }) => sku)])],
  };
  let short = false;
  const missing = units.map(({ sku, quantity, openingStock = 0 }) => {
    const move = { sku, openingStock, by: -quantity, kind: 'order' } as const;
    const { lacking } = countsOfVariant(stock, move);
    short ||= quantity > unitsToTake(stock, move, stock.holds);
    stock = makeMove(stock, move, cause, stock.holds);
    return countsOfVariant(stock, move).lacking - lacking;
  });
  return { stock, missing, short };
}

/** Spends one use of the discount code. `short` is true if no use was free. */
function takeUse(stock: Stock, discount: LimitedCode | null): { stock: Stock; short: boolean } {
  if (!discount) return { stock, short: false };
  const left = usesLeft(stock, discount);
  const short = left <= usesHeld(stock.holds, discount.code);
  return { stock: short ? stock : setTimesUsed(stock, discount, timesUsed(stock, discount) + 1), short };
}
