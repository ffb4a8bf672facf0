import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { withoutDeals } from '../../domain/checkout/deals.ts';
import { MINUTE } from '../../domain/dates.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/stock/stock.stored.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { releaseCheckouts } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { finalize } from './finalize.ts';
import type { Purchase } from './purchase.ts';

type Outcome = 'cancelled' | 'paid' | 'processing';

/** Cancels a checkout's payment and only then frees its units. If it was paid after all, it makes the order. */
export async function cancelCheckout(shop: Shop, checkoutId: string): Promise<Outcome> {
  const outcome = await cancelPayment(shop, checkoutId);
  if (outcome === 'cancelled') await releaseCheckouts(shop, [checkoutId]);
  return outcome;
}

/** As `cancelCheckout`, but leaves the hold for the caller to release, perhaps with others in one write. */
export async function cancelPayment(shop: Shop, checkoutId: string): Promise<Outcome> {
  const checkout = await cancelIfNoPayment(shop, checkoutId);
  if (!checkout?.paymentId || checkout.cancelled) return 'cancelled';

  const payment = await shop.payments.cancel(checkout.paymentId);
  if (payment?.state === 'paid') {
    await finalize(shop, payment);
    return 'paid';
  }
  if (payment && payment.state !== 'cancelled') return 'processing';
  const latest = await shop.store.update(documents.checkout(checkoutId), (stored) =>
    stored?.paymentId === checkout.paymentId ? asCancelled(stored) : stored,
  );
  // Meanwhile it was placed for nothing, or it got a card payment.
  return latest && !latest.cancelled ? cancelPayment(shop, checkoutId) : 'cancelled';
}

/** Gives the ids of the checkouts whose units may now go to others. */
export async function cancelPayments(shop: Shop, holds: readonly Hold[]): Promise<string[]> {
  const ids = await inBatches(holds, async ({ checkoutId }) =>
    (await cancelPayment(shop, checkoutId)) === 'cancelled' ? [checkoutId] : [],
  );
  return ids.flat();
}

/** A checkout with no recorded payment has shown no secret to anyone, and once cancelled it never will. */
export function cancelIfNoPayment(shop: Shop, checkoutId: string): Promise<Checkout | null> {
  return shop.store.update(documents.checkout(checkoutId), (stored) =>
    stored && !stored.paymentId ? asCancelled(stored) : stored,
  );
}

/** A checkout that is open or sold. Null once it has come to nothing: a lapsed one can be paid until it is cancelled here. */
export async function cancelIfLapsed(shop: Shop, checkoutId: string): Promise<Checkout | null> {
  const doc = documents.checkout(checkoutId);
  let checkout = await shop.store.read(doc);
  if (checkout && !checkout.sold && !checkout.cancelled && hasLapsed(checkout, shop.now())) {
    await cancelCheckout(shop, checkoutId);
    checkout = await shop.store.read(doc);
  }
  return checkout?.cancelled ? null : checkout;
}

/** One that got no payment in its first minute is not taken up again, when little of its time would be left. */
export function isAbandoned({ cancelled, paymentId, openedAt }: Checkout, now: number): boolean {
  return cancelled || (paymentId === null && now - openedAt >= MINUTE);
}

function asCancelled(checkout: Checkout): Checkout {
  // Nobody's details stay in a checkout that came to nothing.
  const wholesale = checkout.wholesale && { ...checkout.wholesale, phone: '', instructions: '' };
  return checkout.cancelled
    ? checkout
    : { ...withoutDeals(checkout), cancelled: true, customer: null, wholesale };
}

/** Cancels a checkout that no longer fits its purchase, and frees the purchase for another. Refuses if it was paid. */
export async function cancelAndFreePurchase(
  shop: Shop,
  checkoutId: string,
  purchase: Purchase,
): Promise<void> {
  const outcome = await cancelCheckout(shop, checkoutId);
  if (outcome === 'paid') {
    const details = { paymentIntentId: (await shop.store.read(documents.checkout(checkoutId)))?.paymentId };
    throw new Refusal('already_paid', 'An earlier payment went through, and its order is confirmed.', {
      details,
    });
  }
  if (outcome === 'processing') {
    throw new Refusal('busy', 'An earlier payment is still being processed.', { retryAfterSeconds: 3 });
  }
  await purchase.release(checkoutId);
}
