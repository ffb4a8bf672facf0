import type { Product, StockedProduct, Variant } from '../catalogue/product.ts';
import { sum } from '../money.ts';
import { setTimesUsed, timesUsed, type LimitedCode } from './code-uses.ts';
import type { Hold, Stock } from './stock.stored.ts';

/**
 * A variant's SKU and its opening stock from the catalogue, which applies until `Stock.shelf` has a count for
 * the SKU.
 */
export type SkuWithOpeningStock = Pick<Variant, 'sku' | 'openingStock'>;
export type Units = Hold['units'];

export const NO_STOCK: Stock = {
  shelf: {},
  usesLeft: {},
  usesFrom: {},
  lastCount: {},
  soldSinceCount: [],
  lacking: {},
  preOrders: {},
  holds: [],
  unpaid: {},
  queue: { lease: null, decided: [] },
  soldHolds: [],
  requests: [],
  changes: [],
  lastChange: 0,
  lastOrderSerial: 100_000,
};

/** A variant's units for sale, including those held by checkouts. */
export function onShelf(stock: Stock, { sku, openingStock }: SkuWithOpeningStock): number {
  return forSku(stock.shelf, sku) ?? openingStock;
}

/** Looks a SKU up in a record. A plain lookup would find a SKU such as "constructor" in every record. */
export function forSku<T>(record: Record<string, T>, sku: string): T | undefined {
  return Object.hasOwn(record, sku) ? record[sku] : undefined;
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

/** When the earliest of the holds on a SKU expires. */
export function firstLapse(holds: readonly Hold[], sku: string): number {
  return Math.min(...holds.filter((hold) => heldIn([hold], sku) > 0).map(({ expiresAt }) => expiresAt));
}

/**
 * The product with each variant's `available` units: those for sale, less those in `holds`. If all of a
 * variant's units are held, `heldUntil` is when the first of those holds expires.
 */
export function withStock(product: Product, stock: Stock, holds: readonly Hold[]): StockedProduct {
  const variants = product.variants.map(({ openingStock, ...variant }) => {
    const shelf = onShelf(stock, { ...variant, openingStock });
    const available = Math.max(0, shelf - heldIn(holds, variant.sku));
    return {
      ...variant,
      available,
      ...(available === 0 && shelf > 0 && { heldUntil: firstLapse(holds, variant.sku) }),
    };
  });
  return { ...product, variants };
}

export function holdOf(stock: Stock, checkoutId: string): Hold | undefined {
  return stock.holds.find((hold) => hold.checkoutId === checkoutId);
}

/**
 * Adds a checkout's hold. It also copies each variant's count into the stock, so that from then on the
 * catalogue's opening stock no longer applies. A discount code's uses are copied in likewise.
 */
export function addHold(
  stock: Stock,
  hold: Omit<Hold, 'units' | 'code'>,
  wanted: readonly (SkuWithOpeningStock & { quantity: number })[],
  discount: LimitedCode | null,
): Stock {
  const taken = Object.fromEntries(wanted.map((variant) => [variant.sku, onShelf(stock, variant)]));
  const counted = { ...stock, shelf: { ...stock.shelf, ...taken } };
  const units = wanted.map(({ sku, quantity }) => ({ sku, quantity }));
  return {
    ...(discount ? setTimesUsed(counted, discount, timesUsed(stock, discount)) : counted),
    holds: [...stock.holds, { ...hold, units, code: discount?.code ?? null }],
  };
}

export function releaseHolds(stock: Stock, checkoutIds: readonly string[]): Stock {
  const holds = stock.holds.filter((hold) => !checkoutIds.includes(hold.checkoutId));
  return holds.length === stock.holds.length ? stock : { ...stock, holds };
}
