import type { Product } from '../../domain/catalogue/product.ts';
import type { Checkout, OrderDetails } from '../../domain/checkout/checkout.stored.ts';
import type { Purchases } from '../../domain/checkout/purchases.stored.ts';
import { hasOwnAddress } from '../../domain/customers/account.ts';
import { normalizeAddress, normalizeEmail } from '../../domain/customers/normalize.ts';
import { tally } from '../../domain/lists.ts';
import { sum } from '../../domain/money.ts';
import { unitsCancelled } from '../../domain/orders/units.ts';
import { isSame } from '../../domain/same.ts';
import { inBatches } from '../platform/batches.ts';
import { idFor } from '../platform/ids.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import type { Doc } from '../storage/format.ts';

// The records behind per-customer product limits. For each identity (an e-mail address, a postal address or a
// card), one document lists its checkouts and their units. Purchases of products without a limit are recorded too,
// since a limit may be set later. Once a checkout is paid, its order says how many of its units still count.

/** How many of a card's latest orders are checked, so that a card with many orders does not slow a sale. */
const MAX_EARLIER_ORDERS_CHECKED = 16;

export type Limits = NonNullable<Checkout['limits']>;
type Entry = Purchases[number];

/** The per-customer limits by product id, or undefined if none of the products has one. */
export function limitsOf(products: readonly Product[] = []): Limits | undefined {
  const limits = products.flatMap(({ id, limitPerCustomer }) =>
    limitPerCustomer ? [[id, limitPerCustomer]] : [],
  );
  return limits.length > 0 ? Object.fromEntries(limits) : undefined;
}

export function limitLedgerDoc(identity: string): Doc<Purchases> {
  return documents.purchases(idFor(identity));
}

export function emailIdentity(email: string): string {
  return `email ${normalizeEmail(email)}`;
}

/**
 * The keys that identify a customer: the normalized e-mail address and postal address (stored with the prefix
 * "door"). A pick-up order has only the first, because its address is the shop's own.
 */
export function identitiesOf({ customer, delivery }: Pick<OrderDetails, 'customer' | 'delivery'>): string[] {
  if (!customer) return [];
  return [
    emailIdentity(customer.email),
    ...(hasOwnAddress({ customer, delivery }) ? [`door ${normalizeAddress(customer.address)}`] : []),
  ];
}

export function ledgerEntryOf({ id, lines }: Checkout): Entry {
  return {
    checkoutId: id,
    units: Object.fromEntries(tally(lines.map(({ productId, quantity }) => [String(productId), quantity]))),
  };
}

/** Records a shopper's paid checkout under their e-mail and postal address. Safe to repeat. */
export async function recordPurchase(shop: Shop, checkout: Checkout): Promise<void> {
  if (checkout.quoteSerial !== null || checkout.entered) return;
  const own = ledgerEntryOf(checkout);
  const record = (identity: string): Promise<void> =>
    shop.store.updateWithResult(
      limitLedgerDoc(identity),
      (stored) => {
        const others = stored?.filter(({ checkoutId }) => checkoutId !== own.checkoutId) ?? [];
        return {
          next: stored?.some((entry) => isSame(entry, own)) ? stored : [...others, own],
          result: undefined,
        };
      },
      { isLikelyNew: true },
    );
  await Promise.all(identitiesOf(checkout).map(record));
}

export function hasAnyOf(limits: Limits): (entry: Entry) => boolean {
  return ({ units }) => Object.keys(limits).some((id) => id in units);
}

/** The id of the first product whose units, summed over `entries`, exceed its limit. */
export function productOverLimit(entries: readonly Entry[], limits: Limits): string | undefined {
  return Object.entries(limits).find(
    ([id, most]) => sum(entries.map(({ units }) => units[id] ?? 0)) > most,
  )?.[0];
}

/** A paid checkout's entry, minus the units that were cancelled before shipping. */
export async function withoutCancelledUnits(shop: Shop, entry: Entry, { sold }: Checkout): Promise<Entry> {
  const order = sold && (await shop.store.read(documents.order(sold.orderSerial)));
  if (!order) return entry;
  const kept = order.lines.map(
    ({ productId, quantity }, line) => [String(productId), quantity - unitsCancelled(order, line)] as const,
  );
  return { ...entry, units: Object.fromEntries(tally(kept)) };
}

/**
 * Records a paid checkout under its card, and returns whether it exceeds a per-customer limit when added to
 * that card's earlier orders.
 */
export async function recordCardAndCheckLimits(
  shop: Shop,
  checkout: Checkout,
  { cardId }: Payment,
): Promise<boolean> {
  const { id, limits } = checkout;
  if (!limits || !cardId) return false;
  const own = ledgerEntryOf(checkout);
  const isOwn = ({ checkoutId }: Entry): boolean => checkoutId === id;
  const all = await shop.store.update(limitLedgerDoc(`card ${cardId}`), (stored) =>
    stored?.some(isOwn) ? stored : [...(stored ?? []), own],
  );
  const earlier = all.slice(0, all.findIndex(isOwn)).filter(hasAnyOf(limits));
  const stillCounted = await inBatches(earlier.slice(-MAX_EARLIER_ORDERS_CHECKED), async (entry) => {
    const sold = await shop.store.read(documents.checkout(entry.checkoutId));
    return sold ? withoutCancelledUnits(shop, entry, sold) : entry;
  });
  return productOverLimit([...stillCounted, own], limits) !== undefined;
}
