import { MINUTE } from '../dates.ts';
import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Hold, Stock } from './stock.stored.ts';
import { onShelf, type Counted, type Units } from './stock.ts';

// How much one network may keep from everyone else. Phones share addresses, so its first checkouts are free of this.

const FREE_CHECKOUTS = 3;
const SHARE = 1 / 4;
/** After a network's last hold has run out. */
const FORGOTTEN_AFTER = 30 * MINUTE;

/** A checkout that wants a hold. */
interface Asking {
  at: number;
  expiresAt: number;
  client: string;
  mostHolds: number;
  wanted: Units;
  products: readonly { id: number; name: string; variants: readonly Counted[] }[];
}

export function requireFairShare(stock: Stock, live: readonly Hold[], asking: Asking): void {
  const { at, expiresAt, client, wanted } = asking;
  const own = live.filter((hold) => hold.client === client);
  if (own.length >= asking.mostHolds) refuse('Too many checkouts are open from your network.');

  for (const { id, name, variants } of asking.products) {
    const unitsIn = (units: Units): number =>
      sum(units.map(({ sku, quantity }) => (variants.some((each) => each.sku === sku) ? quantity : 0)));
    const open = own.map(({ units }) => unitsIn(units)).filter(Boolean);
    const past = stock.unpaid[keyOf(client, id)];
    // Someone who only changes their bag opens several checkouts too, but within one hold's time.
    const isRenewing =
      past && past.until > at && past.count >= FREE_CHECKOUTS && at - past.since >= expiresAt - at;
    const share = Math.max(1, SHARE * sum(variants.map((variant) => onShelf(stock, variant))));
    if ((open.length >= FREE_CHECKOUTS || isRenewing) && sum(open) + unitsIn(wanted) > share)
      refuse(`Checkouts from your network have held their share of ${name}.`);
  }
}

export function countUnpaid(stock: Stock, { at, expiresAt, client, products }: Asking): Stock {
  const unpaid = Object.fromEntries(Object.entries(stock.unpaid).filter(([, { until }]) => until > at));
  for (const { id } of products) {
    const { count = 0, since = at } = unpaid[keyOf(client, id)] ?? {};
    unpaid[keyOf(client, id)] = { count: count + 1, since, until: expiresAt + FORGOTTEN_AFTER };
  }
  return { ...stock, unpaid };
}

export function countPaid(stock: Stock, client: string, productIds: readonly number[]): Stock {
  const paid = new Set(productIds.map((id) => keyOf(client, id)));
  const left = Object.entries(stock.unpaid).map(
    ([key, past]) => [key, { ...past, count: past.count - Number(paid.has(key)) }] as const,
  );
  return { ...stock, unpaid: Object.fromEntries(left.filter(([, { count }]) => count > 0)) };
}

function keyOf(client: string, productId: number): string {
  return `${client}-${productId}`;
}

function refuse(reason: string): never {
  throw new Refusal('too_many_requests', `${reason} Please try again in a few minutes.`, {
    retryAfterSeconds: 60,
  });
}
