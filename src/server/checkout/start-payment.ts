// Each press of the Pay button is stored on the checkout as an attempt (the customer, delivery and totals),
// and each attempt gets one payment. A payment is cancelled before another takes its place, so a checkout is
// paid at most once, and for exactly what the shopper saw at one press.
import { detailsOf, draftOf } from '../../domain/checkout/attempts.ts';
import type { Attempt, Checkout } from '../../domain/checkout/checkout.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { changeBag } from '../bag/bag.ts';
import { logIfFails } from '../platform/log.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { busyRefusal } from '../storage/refusals.ts';
import { prepareAttempt, type Press } from './attempt.ts';
import { finalizeAndRefuseIfPaid } from './cancel.ts';
import { limitsOf } from './limit-ledger.ts';
import { openCheckout, type OpenCheckout, type Shopper } from './open.ts';
import type { Purchase } from './purchase.ts';

/** How many times a press is tried while other tabs keep changing the checkout. */
const MAX_ROUNDS = 3;

export interface StartedPayment extends OpenCheckout {
  payment: Payment;
  attempt: Attempt;
}

/**
 * Opens the checkout and reserves its stock if needed, and returns the payment for this press. Repeating a
 * press with the same details returns the same payment.
 */
export async function startPayment(
  shop: Shop,
  shopper: Shopper,
  purchase: Purchase,
  press: Press,
): Promise<StartedPayment> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const opened = await openCheckout(shop, shopper, round === 0 ? purchase : await purchase.reread());
    const attempt = await prepareAttempt(shop, opened, press).catch(async (error: unknown) => {
      const productId = error instanceof Refusal && error.details?.removedProductId;
      if (productId) {
        await changeBag(shop, shopper.browserId, (bag) => ({
          ...bag,
          lines: bag.lines.filter((line) => line.productId !== productId),
        }));
        await openCheckout(shop, shopper, await purchase.reread());
      }
      throw error;
    });
    const payment = (!press.buyer && opened.payment) || (await paymentFor(shop, shopper, opened, attempt));
    if (payment) return { ...opened, payment, attempt };
  }
  throw busyRefusal();
}

/** Finds or makes the attempt's payment. Null if another call has changed the checkout meanwhile. */
async function paymentFor(
  shop: Shop,
  { browserId }: Shopper,
  { checkout, purchase, payment: earlier }: OpenCheckout,
  attempt: Attempt,
): Promise<Payment | null> {
  const isRepeatOf = (stored: Checkout, attemptId: string | null): boolean =>
    stored.browserId === browserId &&
    isSame({ ...detailsOf(stored, attemptId), taxId: attempt.taxId }, attempt);

  if (earlier?.takesEveryMethod && isRepeatOf(checkout, earlier.attemptId)) return earlier;
  if (earlier) await finalizeAndRefuseIfPaid(shop, await shop.payments.cancel(earlier.id));

  // Store this attempt as the checkout's latest, with no payment yet. `waiting` is the resulting checkout, or
  // null if it has meanwhile been deleted, cancelled, sold or given another payment.
  const waiting = await shop.store.updateWithResult(documents.checkout(checkout.id), (stored) => {
    const hasOtherPayment = ![null, checkout.paymentId].includes(stored?.paymentId ?? null);
    if (!stored || stored.cancelled || stored.sold || hasOtherPayment) return { next: stored, result: null };
    if (!stored.paymentId && stored.attemptId && isRepeatOf(stored, stored.attemptId))
      return { next: stored, result: stored };

    const attemptId = String(Object.keys(stored.attempts).length + 1);
    const attempts = { ...stored.attempts, [attemptId]: attempt };
    // Several browsers can open a quote's link, and the order belongs to the one that pays.
    const next = {
      ...stored,
      browserId,
      limits: limitsOf(purchase.products),
      attempts,
      attemptId,
      paymentId: null,
    };
    return { next, result: next };
  });
  return waiting?.attemptId ? createPayment(shop, waiting, waiting.attemptId) : null;
}

/**
 * Creates an attempt's payment and records it on the checkout. Only a recorded payment is returned, so the
 * shop can find every payment whose client secret a shopper has.
 */
async function createPayment(shop: Shop, checkout: Checkout, attemptId: string): Promise<Payment | null> {
  const updateIfStillWaiting = (change: Partial<Checkout>): Promise<Checkout | null> =>
    shop.store.update(documents.checkout(checkout.id), (stored) =>
      stored?.attemptId === attemptId && !stored.paymentId ? { ...stored, ...change } : stored,
    );

  const payment = await shop.payments
    .create({
      checkoutId: checkout.id,
      attemptId,
      description: `${shop.settings.name} order`,
      taxId: checkout.attempts[attemptId]?.taxId ?? null,
      draft: { format: 1, shop: shop.settings.name, site: shop.siteUrl, ...draftOf(checkout, attemptId) },
    })
    .catch(async (error: unknown) => {
      // The attempt's id is part of the idempotency key, and Stripe replays a failure for the same key. So
      // clear `attemptId`, which makes the next press start a new attempt.
      const isBusy = error instanceof Refusal && error.code === 'busy';
      if (!isBusy) await logIfFails('checkout.attempt', updateIfStillWaiting({ attemptId: null }));
      throw error;
    });

  const recorded = await updateIfStillWaiting({ paymentId: payment.id });
  return recorded?.paymentId === payment.id && !recorded.cancelled ? payment : null;
}
