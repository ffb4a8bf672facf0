import type { Product, StockedProduct, Variant } from '../catalogue/product.ts';
import { sum } from '../money.ts';
import { setTimesUsed, timesUsed, type LimitedCode } from './code-uses.ts';
import type { Hold, Stock } from './stock.stored.ts';

export type Counted = Pick<Variant, 'sku' | 'openingStock'>;
export type Units = Hold['units'];

export const NO_STOCK: Stock = {
  shelf: {},
  usesLeft: {},
  usesFrom: {},
  lastCount: {},
  lacking: {},
  holds: [],
  unpaid: {},
  queue: { lease: null, decided: [] },
  soldHolds: [],
  requests: [],
  changes: [],
  lastChange: 0,
  lastOrderSerial: 100_000,
};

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

/** When the first of the holds on a SKU runs out. */
export function firstLapse(holds: readonly Hold[], sku: string): number {
  return Math.min(...holds.filter((hold) => heldIn([hold], sku) > 0).map(({ expiresAt }) => expiresAt));
}

/** Available = on the shelf - held by `holds`. */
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

/** From its first hold on, a variant's count is the shop's own and no longer the file's. So are a code's uses. */
export function addHold(
  stock: Stock,
  hold: Omit<Hold, 'units' | 'code'>,
  wanted: readonly (Counted & { quantity: number })[],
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
