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

/**
 * Cancels a checkout's payment, and only then releases the stock that it holds. If the payment turns out to
 * have succeeded, creates the order instead.
 */
export async function cancelCheckout(shop: Shop, checkoutId: string): Promise<Outcome> {
  const outcome = await cancelPayment(shop, checkoutId);
  if (outcome === 'cancelled') await releaseCheckouts(shop, [checkoutId]);
  return outcome;
}

/**
 * Like `cancelCheckout`, but leaves the stock hold for the caller to release, so that many can be released in
 * one write.
 */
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
  // If the checkout is still not cancelled, its payment was replaced meanwhile (by a free order or a new card
  // payment), so start again with the new payment.
  return latest && !latest.cancelled ? cancelPayment(shop, checkoutId) : 'cancelled';
}

/**
 * Cancels the payments of these holds. Returns the ids of the cancelled checkouts, whose units can now be
 * sold.
 */
export async function cancelPayments(shop: Shop, holds: readonly Hold[]): Promise<string[]> {
  const ids = await inBatches(holds, async ({ checkoutId }) =>
    (await cancelPayment(shop, checkoutId)) === 'cancelled' ? [checkoutId] : [],
  );
  return ids.flat();
}

/**
 * Cancels the checkout if it has no payment yet. Stripe need not be called: no browser has been given a
 * client secret for this checkout, and none will be once it is cancelled.
 */
export function cancelIfNoPayment(shop: Shop, checkoutId: string): Promise<Checkout | null> {
  return shop.store.update(documents.checkout(checkoutId), (stored) =>
    stored && !stored.paymentId ? asCancelled(stored) : stored,
  );
}

/**
 * Cancels the checkout if its hold has expired, since it could otherwise still be paid. Returns the checkout,
 * or null if it is cancelled or missing.
 */
export async function cancelIfLapsed(shop: Shop, checkoutId: string): Promise<Checkout | null> {
  const doc = documents.checkout(checkoutId);
  let checkout = await shop.store.read(doc);
  if (checkout && !checkout.sold && !checkout.cancelled && hasLapsed(checkout, shop.now())) {
    await cancelCheckout(shop, checkoutId);
    checkout = await shop.store.read(doc);
  }
  return checkout?.cancelled ? null : checkout;
}

/**
 * Whether a checkout is cancelled, or still has no payment a minute after it opened. Such a checkout is not
 * resumed, because too little of its hold would be left.
 */
export function isAbandoned({ cancelled, paymentId, openedAt }: Checkout, now: number): boolean {
  return cancelled || (paymentId === null && now - openedAt >= MINUTE);
}

function asCancelled(checkout: Checkout): Checkout {
  // A cancelled checkout keeps no personal details.
  const wholesale = checkout.wholesale && { ...checkout.wholesale, phone: '', instructions: '' };
  return checkout.cancelled
    ? checkout
    : { ...withoutDeals(checkout), cancelled: true, customer: null, wholesale };
}

/**
 * Cancels an outdated checkout and detaches it from its bag or quote, which can then open a new one. Refuses
 * if the checkout was paid, or its payment is still processing.
 */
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
