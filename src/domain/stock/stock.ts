import type { Product, StockedProduct, Variant } from '../catalogue/product.ts';
import { MINUTE } from '../dates.ts';
import { sum } from '../money.ts';
import type { Hold, Sale, Stock } from './stock.stored.ts';

export type Counted = Pick<Variant, 'sku' | 'openingStock'>;
export type Units = Hold['units'];

export const NO_STOCK: Stock = { shelf: {}, holds: [], sales: [], moves: [], lastOrderSerial: 100_000 };

/** Longer than any function can run, so that a straggler still finds the sale and cannot repeat it. */
const SALE_MEMORY = 5 * MINUTE;

export function onShelf(stock: Stock, { sku, openingStock }: Counted): number {
  return (Object.hasOwn(stock.shelf, sku) ? stock.shelf[sku] : undefined) ?? openingStock;
}

export function heldIn(holds: readonly Hold[], sku: string): number {
  return sum(
    holds.flatMap(({ units }) => units.filter((unit) => unit.sku === sku).map((unit) => unit.quantity)),
  );
}

export function hasLapsed({ expiresAt }: Pick<Hold, 'expiresAt'>, now: number): boolean {
  return expiresAt <= now;
}

export function liveHolds(stock: Stock, now: number): Hold[] {
  return stock.holds.filter((hold) => !hasLapsed(hold, now));
}

/** Available = on the shelf - held by `holds`. */
export function withStock(product: Product, stock: Stock, holds: readonly Hold[]): StockedProduct {
  const variants = product.variants.map(({ openingStock, ...variant }) => ({
    ...variant,
    available: Math.max(0, onShelf(stock, { ...variant, openingStock }) - heldIn(holds, variant.sku)),
  }));
  return { ...product, variants };
}

export function holdOf(stock: Stock, checkoutId: string): Hold | undefined {
  return stock.holds.find((hold) => hold.checkoutId === checkoutId);
}

export function saleOf(stock: Stock, checkoutId: string): Sale | undefined {
  return stock.sales.find((sale) => sale.checkoutId === checkoutId);
}

export function setShelf(stock: Stock, counts: Units): Stock {
  const changed = Object.fromEntries(counts.map(({ sku, quantity }) => [sku, quantity]));
  return { ...stock, shelf: { ...stock.shelf, ...changed } };
}

/** From its first hold on, a variant's count is the shop's own and no longer the file's. */
export function addHold(stock: Stock, hold: Hold, variants: readonly Counted[]): Stock {
  const counts = variants.map((variant) => ({ sku: variant.sku, quantity: onShelf(stock, variant) }));
  return { ...setShelf(stock, counts), holds: [...stock.holds, hold] };
}

export function releaseHolds(stock: Stock, checkoutIds: readonly string[]): Stock {
  const holds = stock.holds.filter((hold) => !checkoutIds.includes(hold.checkoutId));
  return holds.length === stock.holds.length ? stock : { ...stock, holds };
}

/** Turns a hold into a sale: the units leave the shelf and the order gets its number. Once only. */
export function sell(stock: Stock, checkoutId: string, units: Units): Stock {
  if (saleOf(stock, checkoutId)) return stock;
  const rest = releaseHolds(stock, [checkoutId]);
  // Without its hold, a sale gets only what nobody else is holding.
  const taken = units.map(({ sku, quantity }) => {
    const shelf = onShelf(rest, { sku, openingStock: 0 });
    const got = Math.min(quantity, Math.max(0, shelf - heldIn(rest.holds, sku)));
    return { sku, quantity: shelf - got, short: got < quantity };
  });
  const orderSerial = stock.lastOrderSerial + 1;
  const sale = { checkoutId, orderSerial, short: taken.some(({ short }) => short), finishedAt: null };
  return { ...setShelf(rest, taken), sales: [...stock.sales, sale], lastOrderSerial: orderSerial };
}

/** Takes a sale off the list of unfinished work, and forgets those finished long ago. */
export function finishSale(stock: Stock, checkoutId: string, now: number): Stock {
  if (saleOf(stock, checkoutId)?.finishedAt !== null) return stock;
  const sales = stock.sales
    .map((sale) => (sale.checkoutId === checkoutId ? { ...sale, finishedAt: now } : sale))
    .filter(({ finishedAt }) => finishedAt === null || finishedAt > now - SALE_MEMORY);
  return { ...stock, sales };
}
