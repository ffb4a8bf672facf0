import { MINUTE } from '../dates.ts';
import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Hold, Stock } from './stock.stored.ts';
import { onShelf, type Counted, type Units } from './stock.ts';

// How much one network may keep from everyone else. Phones share addresses, so its first checkouts are free of this.

const FREE_CHECKOUTS = 3;
const SHARE = 1 / 4;
/** After a network's last hold has run out. */
const FORGOTTEN_AFTER = 120 * MINUTE;

/** A checkout that wants a hold. */
interface Asking {
  at: number;
  expiresAt: number;
  client: string;
  mostHolds: number;
  wanted: Units;
  products: readonly { id: number; name: string; variants: readonly Counted[] }[];
}

/** Refuses a hold that is past the network's share, or else says when it must run out. */
export function fairExpiry(stock: Stock, live: readonly Hold[], asking: Asking): number {
  const { at, expiresAt, client, wanted } = asking;
  const own = live.filter((hold) => hold.client === client);
  if (own.length >= asking.mostHolds)
    refuse('Too many checkouts are open from your network. Please try again in a few minutes.');

  const ends = asking.products.map(({ id, name, variants }) => {
    const unitsIn = (units: Units): number =>
      sum(units.map(({ sku, quantity }) => (variants.some((each) => each.sku === sku) ? quantity : 0)));
    const open = own.map(({ units }) => unitsIn(units)).filter(Boolean);
    const share = Math.max(1, Math.floor(SHARE * sum(variants.map((variant) => onShelf(stock, variant)))));
    if (sum(open) + unitsIn(wanted) <= share) return expiresAt;

    const past = stock.unpaid[keyOf(client, id)];
    // Someone who only changes their bag opens several checkouts too. They keep the time that the first one had.
    const end =
      past && past.until > at && past.count >= FREE_CHECKOUTS ? past.since + expiresAt - at : expiresAt;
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

function refuse(message: string): never {
  throw new Refusal('too_many_requests', message, {
    retryAfterSeconds: 60,
  });
}
