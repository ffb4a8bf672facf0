import { MINUTE } from '../dates.ts';
import { sum } from '../money.ts';
import { setTimesUsed, timesUsed, usesHeld, usesLeft, type LimitedCode } from './code-uses.ts';
import { changeShelf, type Cause } from './shelf.ts';
import type { SoldHold, Stock } from './stock.stored.ts';
import { heldIn, liveHolds, onShelf, releaseHolds, type Units } from './stock.ts';
import type { Attribution } from '../history.ts';
import type { StaffOrder } from '../orders/order-draft.stored.ts';
import { orderNumberOf } from '../orders/order.ts';
import { requireUnheld, type Wanted } from './holds.ts';

/** Longer than any function can run, so that a straggler still finds the hold sold and cannot sell it again. */
const REMEMBERED_FOR = 5 * MINUTE;

export function soldHoldOf(stock: Stock, checkoutId: string): SoldHold | undefined {
  return stock.soldHolds.find((sold) => sold.checkoutId === checkoutId);
}

/** Whether it still knows of every sale after that order, and so would not make one of them again. */
export function hasEverySaleSince({ soldHolds, lastOrderSerial }: Stock, serial: number): boolean {
  return soldHolds.filter(({ orderSerial }) => orderSerial > serial).length === lastOrderSerial - serial;
}

export function unfinishedSales({ soldHolds }: Stock): SoldHold[] {
  return soldHolds.filter(({ finishedAt }) => finishedAt === null);
}

/** Takes a paid checkout's units off the shelf, and gives its order a number. Once only. */
export function sell(
  stock: Stock,
  checkoutId: string,
  units: Units,
  discount: LimitedCode | null,
  causeOf: (orderSerial: number) => Cause,
): Stock {
  if (soldHoldOf(stock, checkoutId)) return stock;

  const orderSerial = stock.lastOrderSerial + 1;
  // If its hold has gone, it gets only what nobody else is holding.
  const goods = takeUnits(releaseHolds(stock, [checkoutId]), units, causeOf(orderSerial));
  const use = takeUse(goods.stock, discount);
  const { missing } = goods;
  const sold = { checkoutId, orderSerial, short: sum(missing) > 0 || use.short, missing, finishedAt: null };
  return { ...use.stock, soldHolds: [...stock.soldHolds, sold], lastOrderSerial: orderSerial };
}

/**
 * Takes the units of an order that staff entered off the shelf, and gives the order a number. Refuses unless they are all
 * there and outside every live hold. The caller must cancel the lapsed holds whose units it takes.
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
export function soldIn(orderPrefix: string, act: Attribution): (orderSerial: number) => Cause {
  return (serial) => ({ ...act, why: `Sold in ${orderNumberOf(orderPrefix, serial)}` });
}

/** What the stock decided about a sale: its order's serial, and whether the shelf had all the units. */
export type Sale = Omit<SoldHold, 'finishedAt'>;

/**
 * Gives a sale a serial above `highestSerial`, because another order already has the one that the sale got.
 * Does nothing if the sale has been renumbered since the caller read it.
 */
export function renumberSale(stock: Stock, sale: Sale, highestSerial: number): Stock {
  const known = soldHoldOf(stock, sale.checkoutId);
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

/** Takes a sold hold off the list of unfinished work, and forgets those finished long ago. */
export function finishSelling(stock: Stock, checkoutId: string, now: number): Stock {
  if (soldHoldOf(stock, checkoutId)?.finishedAt !== null) return stock;
  const soldHolds = stock.soldHolds
    .map((sold) =>
      sold.checkoutId === checkoutId ? { ...sold, finishedAt: now, staffOrder: undefined } : sold,
    )
    .filter(({ finishedAt }) => finishedAt === null || finishedAt > now - REMEMBERED_FOR);
  return { ...stock, soldHolds };
}

function takeUnits(stock: Stock, units: Units, cause: Cause): { stock: Stock; missing: number[] } {
  const left = units.map(({ sku, quantity }) => {
    const shelf = onShelf(stock, { sku, openingStock: 0 });
    const got = Math.min(quantity, Math.max(0, shelf - heldIn(stock.holds, sku)));
    return { sku, openingStock: 0, quantity: shelf - got, missing: quantity - got };
  });
  return { stock: changeShelf(stock, left, cause), missing: left.map(({ missing }) => missing) };
}

function takeUse(stock: Stock, discount: LimitedCode | null): { stock: Stock; short: boolean } {
  if (!discount) return { stock, short: false };
  const left = usesLeft(stock, discount);
  const short = left <= usesHeld(stock.holds, discount.code);
  return { stock: short ? stock : setTimesUsed(stock, discount, timesUsed(stock, discount) + 1), short };
}
