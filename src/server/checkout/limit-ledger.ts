import type { Product } from '../../domain/catalogue/product.ts';
import type { Checkout, Deal } from '../../domain/checkout/checkout.stored.ts';
import type { Purchases } from '../../domain/checkout/purchases.stored.ts';
import { normalizeAddress, normalizeEmail } from '../../domain/customers/normalize.ts';
import { tally } from '../../domain/lists.ts';
import { sum } from '../../domain/money.ts';
import { unitsCancelled } from '../../domain/orders/units.ts';
import { isPickUp } from '../../domain/pricing/delivery.ts';
import { inBatches } from '../platform/batches.ts';
import { idFor } from '../platform/ids.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import type { Doc } from '../storage/format.ts';

// Whose checkouts have had products with a limit for each customer. Their orders say how many units still count.

/** Of one card's earlier orders, so that a hoarder's next is no slower. */
const MAX_LOOKED_AT = 16;

export type Limits = NonNullable<Checkout['limits']>;
type Entry = Purchases[number];

export function limitsOf(products: readonly Product[] = []): Limits | undefined {
  const limits = products.flatMap(({ id, limitPerCustomer }) =>
    limitPerCustomer ? [[id, limitPerCustomer]] : [],
  );
  return limits.length > 0 ? Object.fromEntries(limits) : undefined;
}

export function purchasesOf(mark: string): Doc<Purchases> {
  return documents.purchases(idFor(mark));
}

export function emailIdentity(email: string): string {
  return `email ${normalizeEmail(email)}`;
}

/** What a customer is known by. A pick-up's address is the shop's own. */
export function identitiesOf({ customer, delivery }: Pick<Deal, 'customer' | 'delivery'>): string[] {
  if (!customer) return [];
  return [
    emailIdentity(customer.email),
    ...(isPickUp({ delivery }) ? [] : [`door ${normalizeAddress(customer.address)}`]),
  ];
}

export function entryOf({ id, lines }: Checkout, limits: Limits): Entry {
  const limited = lines.filter(({ productId }) => productId in limits);
  return {
    checkoutId: id,
    units: Object.fromEntries(tally(limited.map(({ productId, quantity }) => [String(productId), quantity]))),
  };
}

export function hasAnyOf(limits: Limits): (entry: Entry) => boolean {
  return ({ units }) => Object.keys(limits).some((id) => id in units);
}

/** The id of the first product of which these have too many between them. */
export function overLimit(entries: readonly Entry[], limits: Limits): string | undefined {
  return Object.entries(limits).find(
    ([id, most]) => sum(entries.map(({ units }) => units[id] ?? 0)) > most,
  )?.[0];
}

/** A sold checkout's entry, less the units that were cancelled before they left. */
export async function stillOrdered(shop: Shop, entry: Entry, { sold }: Checkout): Promise<Entry> {
  const order = sold && (await shop.store.read(documents.order(sold.orderSerial)));
  if (!order) return entry;
  const kept = order.lines.map(
    ({ productId, quantity }, line) => [String(productId), quantity - unitsCancelled(order, line)] as const,
  );
  return { ...entry, units: Object.fromEntries(tally(kept)) };
}

/** Notes a paid checkout under its card, and says whether earlier ones with that card take it past a limit. */
export async function sharesCard(shop: Shop, checkout: Checkout, { cardId }: Payment): Promise<boolean> {
  const { id, limits } = checkout;
  if (!limits || !cardId) return false;
  const own = entryOf(checkout, limits);
  const isOwn = ({ checkoutId }: Entry): boolean => checkoutId === id;
  const all = await shop.store.update(purchasesOf(`card ${cardId}`), (stored) =>
    stored?.some(isOwn) ? stored : [...(stored ?? []), own],
  );
  const earlier = all.slice(0, all.findIndex(isOwn)).filter(hasAnyOf(limits));
  const standing = await inBatches(earlier.slice(-MAX_LOOKED_AT), async (entry) => {
    const sold = await shop.store.read(documents.checkout(entry.checkoutId));
    return sold ? stillOrdered(shop, entry, sold) : entry;
  });
  return overLimit([...standing, own], limits) !== undefined;
}
