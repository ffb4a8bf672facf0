import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { withoutAttempts } from '../../domain/checkout/attempts.ts';
import { withoutNotes } from '../../domain/orders/anonymous.ts';
import { withoutGifts } from '../../domain/pricing/gift-card-line.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/stock/stock.stored.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import { inBatches } from '../platform/batches.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { releaseCheckouts } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { finalize } from './finalize.ts';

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
  // If the checkout is still not cancelled, its payment was replaced meanwhile by another press on Pay,
  // so start again.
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
 * Cancels the checkout if it has no payment. Stripe need not be called: no browser has a client secret that
 * works, and none will be given one once the checkout is cancelled.
 */
function cancelIfNoPayment(shop: Shop, checkoutId: string): Promise<Checkout | null> {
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

function asCancelled(checkout: Checkout): Checkout {
  // A cancelled checkout keeps no personal details.
  return checkout.cancelled
    ? checkout
    : {
        ...withoutAttempts(checkout),
        cancelled: true,
        customer: null,
        wholesale: withoutNotes(checkout.wholesale),
        lines: withoutGifts(checkout.lines),
      };
}

/** Like `cancelPayment`, but refuses if the checkout was paid, or its payment is still processing. */
export async function cancelPaymentOrRefuse(shop: Shop, checkoutId: string): Promise<void> {
  const outcome = await cancelPayment(shop, checkoutId);
  if (outcome === 'paid') alreadyPaid((await shop.store.read(documents.checkout(checkoutId)))?.paymentId);
  if (outcome === 'processing') stillProcessing();
}

/**
 * Refuses if a checkout's earlier payment is processing or paid. If it is paid, its order is created first.
 */
export async function finalizeAndRefuseIfPaid(shop: Shop, payment: Payment | null): Promise<void> {
  if (payment?.state === 'processing') stillProcessing();
  if (payment?.state !== 'paid') return;
  await finalize(shop, payment);
  alreadyPaid(payment.id);
}

function alreadyPaid(paymentIntentId: string | null | undefined): never {
  throw new Refusal('already_paid', 'An earlier payment went through, and its order is confirmed.', {
    details: { paymentIntentId },
  });
}

function stillProcessing(): never {
  throw new Refusal('busy', 'An earlier payment is still being processed.', { retryAfterSeconds: 3 });
}
