import { describeItem, type Options } from '../catalogue/product.ts';
import { minutesUntil } from '../dates.ts';
import { Refusal } from '../refusal.ts';
import { countOf } from '../words.ts';
import { shortageMessage } from './stock-labels.ts';
import type { Hold, Stock } from './stock.stored.ts';
import { firstLapse, hasLapsed, heldIn, onShelf, type SkuWithOpeningStock } from './stock.ts';

export interface Wanted extends SkuWithOpeningStock, Options {
  name: string;
  quantity: number;
}

/** Throws a refusal unless every wanted unit is in stock and is not reserved by one of `holds`. */
export function requireUnheld(
  stock: Stock,
  wanted: readonly Wanted[],
  holds: readonly Hold[],
  now: number,
): void {
  const gone = wanted.find((item) => onShelf(stock, item) < item.quantity);
  if (gone) throw new Refusal('not_enough_stock', shortageMessage(describeItem(gone), onShelf(stock, gone)));

  for (const item of wanted) {
    const free = onShelf(stock, item) - heldIn(holds, item.sku);
    if (free >= item.quantity) continue;
    const minutes = minutesUntil(firstLapse(holds, item.sku), now);
    const state =
      free > 0
        ? `${shortageMessage(describeItem(item), free)} The rest are in other bags.`
        : `All that is left of ${describeItem(item)} is in other bags.`;
    throw new Refusal('in_other_bags', `${state} Try again in ${countOf(minutes, 'minute')}.`, {
      details: { minutes, free: Math.max(0, free) },
    });
  }
}

/**
 * The expired holds (checkouts' stock reservations) that must be released so that the stock covers all the
 * remaining holds. Expired holds that are in nobody's way are not returned. A shopper can still pay after their
 * hold expires, so its units are not free until the caller has cancelled that payment.
 */
export function lapsedHoldsToCancel(stock: Stock, now: number): Hold[] {
  const held = new Map<string, number>();
  const heldUses = new Map<string, number>();
  const count = ({ units, code }: Hold, sign: number): void => {
    for (const { sku, quantity } of units) held.set(sku, (held.get(sku) ?? 0) + sign * quantity);
    if (code) heldUses.set(code, (heldUses.get(code) ?? 0) + sign);
  };
  const isOverHeld = ({ units, code }: Hold): boolean =>
    units.some(({ sku }) => (held.get(sku) ?? 0) > onShelf(stock, { sku, openingStock: 0 })) ||
    (code !== null && (heldUses.get(code) ?? 0) > (stock.usesLeft[code] ?? 0));

  for (const hold of stock.holds) count(hold, 1);
  const blocking: Hold[] = [];
  for (const hold of stock.holds) {
    if (!hasLapsed(hold, now) || !isOverHeld(hold)) continue;
    blocking.push(hold);
    count(hold, -1);
  }
  return blocking;
}

/**
 * How long a checkout's claim on an expired hold lasts: enough to cancel a payment even when Stripe is slow.
 */
const CLAIM_MS = 20_000;

/**
 * Claims expired holds for the checkout `claimant`, whose id is stored as each hold's `heir`. The holds are
 * briefly extended, so that they still count as taken for every other checkout.
 */
export function claimHolds(stock: Stock, lapsed: readonly Hold[], claimant: string, now: number): Stock {
  const claimed = new Set(lapsed.map(({ checkoutId }) => checkoutId));
  const isNew = (hold: Hold): boolean => claimed.has(hold.checkoutId) && hold.heir !== claimant;
  if (!stock.holds.some(isNew)) return stock;
  return {
    ...stock,
    holds: stock.holds.map((hold) =>
      isNew(hold) ? { ...hold, heir: claimant, expiresAt: now + CLAIM_MS } : hold,
    ),
  };
}

/** The stock as the checkout `claimant` sees it: the holds that it has claimed count as expired. */
export function withOwnClaimsExpired(stock: Stock, claimant: string, now: number): Stock {
  return {
    ...stock,
    holds: stock.holds.map((hold) => (hold.heir === claimant ? { ...hold, expiresAt: now } : hold)),
  };
}
