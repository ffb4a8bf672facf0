import { MINUTE } from '../dates.ts';
import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Hold, Stock } from './stock.stored.ts';
import { onShelf, type SkuWithOpeningStock, type Units } from './stock.ts';

// Limits how much stock the unpaid checkouts of one network address can hold back from other shoppers. Phones
// often share an address, so an address's first few checkouts are exempt.

/** How many checkouts of a product one address can open before its share is enforced. */
const FREE_CHECKOUTS = 3;
/** The share of a product's units for sale that one address may hold. */
const SHARE = 1 / 4;
/** How long an address's unpaid checkouts are remembered after its last hold has expired. */
const FORGOTTEN_AFTER = 120 * MINUTE;

/** A checkout's request to hold stock. */
interface HoldRequest {
  at: number;
  expiresAt: number;
  /** A hash of the shopper's network address. */
  client: string;
  /** The most holds that one address may have at a time. */
  mostHolds: number;
  wanted: Units;
  products: readonly { id: number; name: string; variants: readonly SkuWithOpeningStock[] }[];
}

/**
 * Returns when a new hold must expire, or throws a refusal if its network address has held more than its
 * share.
 */
export function requireFairExpiry(stock: Stock, live: readonly Hold[], request: HoldRequest): number {
  const { at, expiresAt, client, wanted } = request;
  const own = live.filter((hold) => hold.client === client);
  if (own.length >= request.mostHolds)
    refuse('Too many checkouts are open from your network. Please try again in a few minutes.');

  const ends = request.products.map(({ id, name, variants }) => {
    const unitsIn = (units: Units): number =>
      sum(units.map(({ sku, quantity }) => (variants.some((each) => each.sku === sku) ? quantity : 0)));
    const open = own.map(({ units }) => unitsIn(units)).filter(Boolean);
    const share = Math.max(1, Math.floor(SHARE * sum(variants.map((variant) => onShelf(stock, variant)))));
    if (sum(open) + unitsIn(wanted) <= share) return expiresAt;

    const past = stock.unpaid[keyOf(client, id)];
    // An honest shopper who keeps changing their bag also opens several checkouts. So after `FREE_CHECKOUTS`, a
    // new hold is not refused at once, but expires as if it had begun with the address's first unpaid checkout.
    const hasUsedFreeCheckouts = past && past.until > at && past.count >= FREE_CHECKOUTS;
    const end = hasUsedFreeCheckouts ? past.since + expiresAt - at : expiresAt;
    if (open.length < FREE_CHECKOUTS && end > at) return end;
    const advice =
      share > sum(open)
        ? `You can check out with up to ${share - sum(open)}`
        : 'Please try again in a few minutes';
    return refuse(
      `Checkouts from your network have held their share of ${name}. ${advice}, or use another connection.`,
    );
  });
  return Math.min(expiresAt, ...ends);
}

/** Records one more unpaid checkout of each product for the address, and forgets expired records. */
export function recordUnpaidCheckout(stock: Stock, { at, expiresAt, client, products }: HoldRequest): Stock {
  const unpaid = Object.fromEntries(Object.entries(stock.unpaid).filter(([, { until }]) => until > at));
  for (const { id } of products) {
    const { count = 0, since = at } = unpaid[keyOf(client, id)] ?? {};
    unpaid[keyOf(client, id)] = { count: count + 1, since, until: expiresAt + FORGOTTEN_AFTER };
  }
  return { ...stock, unpaid };
}

/** Once a checkout is paid, subtracts it from the address's count of unpaid checkouts for each of its products. */
export function recordPaidCheckout(stock: Stock, client: string, productIds: readonly number[]): Stock {
  const paid = new Set(productIds.map((id) => keyOf(client, id)));
  const left = Object.entries(stock.unpaid).map(
    ([key, past]) => [key, { ...past, count: past.count - Number(paid.has(key)) }] as const,
  );
  return { ...stock, unpaid: Object.fromEntries(left.filter(([, { count }]) => count > 0)) };
}

function keyOf(client: string, productId: number): string {
  return `${client}-${productId}`;
}

function refuse(message: string): never {
  throw new Refusal('too_many_requests', message, {
    retryAfterSeconds: 60,
  });
}
