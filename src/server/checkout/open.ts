import { MAX_ATTEMPTS } from '../../domain/checkout/attempts.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { MINUTE } from '../../domain/dates.ts';
import { DEFAULT_DELIVERY } from '../../domain/pricing/delivery.ts';
import { requireChargeable } from '../../domain/pricing/pricing.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import { newId } from '../platform/ids.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { releaseCheckouts } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { busyRefusal } from '../storage/refusals.ts';
import { cancelCheckout, cancelPaymentOrRefuse, finalizeAndRefuseIfPaid } from './cancel.ts';
import { scheduleCheckoutExpiry } from './expiry.ts';
import { holdStock } from './hold.ts';
import { limitsOf } from './limit-ledger.ts';
import { hasSameTerms, readCheckout, type Purchase } from './purchase.ts';

export interface Shopper {
  browserId: string;
  /** A hash of the shopper's network address, used to limit how many holds one network has. */
  client: string;
}

export interface OpenCheckout {
  checkout: Checkout;
  purchase: Purchase;
  /** The payment from an earlier press on Pay, if it can still be paid. */
  payment: Payment | null;
}

/**
 * The most tries at opening a checkout. Each either succeeds or clears one obstacle, such as an outdated
 * checkout.
 */
const MAX_ROUNDS = 5;

/**
 * Opens a checkout for a bag or quote and holds its stock, or returns the open one if that still matches.
 * Stripe is called only if the shopper has pressed Pay before.
 */
export async function openCheckout(
  shop: Shop,
  shopper: Shopper,
  asFirstRead: Purchase,
): Promise<OpenCheckout> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const purchase = round === 0 ? asFirstRead : await asFirstRead.reread();
    const known =
      purchase.checkout && isCurrent(purchase.checkout, purchase, shop.now()) ? purchase.checkout : null;
    if (known) purchase.requireAllowed?.();
    const checkout = known ?? (await createCheckout(shop, shopper, purchase));
    if (!checkout) continue;

    const payment = checkout.paymentId ? await shop.payments.get(checkout.paymentId) : null;
    await finalizeAndRefuseIfPaid(shop, payment);
    const isHeld = (known && purchase.isHeld) ?? checkout.paymentId !== null;
    if (!isHeld) {
      await holdStock(shop, checkout, shopper.client, purchase);
      shop.defer('checkout.release', releaseIfCancelled(shop, checkout.id));
    }
    // Check that a quote still points to this checkout. If staff changed the quote just before the checkout
    // was stored, their change found no checkout to cancel, so it is cancelled here.
    if ((await purchase.stillNames?.(checkout.id)) ?? true)
      return { checkout, purchase, payment: payment?.state === 'open' ? payment : null };
    await cancelCheckout(shop, checkout.id);
  }
  throw busyRefusal();
}

/** Whether a checkout can still be paid, for the purchase as it now is. */
function isCurrent(checkout: Checkout, purchase: Purchase, now: number): boolean {
  const isOver =
    checkout.cancelled || hasLapsed(checkout, now) || Object.keys(checkout.attempts).length >= MAX_ATTEMPTS;
  // A checkout's expiry is fixed when it opens. If it still has no stock reserved after a minute, it is
  // replaced, so that the shopper gets the full time to pay.
  const hasWaitedTooLong =
    purchase.isHeld === false && !checkout.paymentId && now - checkout.openedAt >= MINUTE;
  return !isOver && !hasWaitedTooLong && hasSameTerms(checkout, purchase.terms);
}

/**
 * Stores a new checkout for the purchase, after cancelling its earlier one. The earlier checkout's stock
 * stays reserved until the new hold replaces it, so that a shopper who enters a discount code does not lose
 * scarce units. Returns null if another request has changed the purchase meanwhile.
 */
async function createCheckout(
  shop: Shop,
  { browserId }: Shopper,
  purchase: Purchase,
): Promise<Checkout | null> {
  const { checkout: earlier, terms, products = [], endsAt = Infinity } = purchase;
  const replaces = earlier ? [earlier.id, ...earlier.replaces].slice(0, MAX_ROUNDS) : [];
  if (earlier) await cancelPaymentOrRefuse(shop, earlier.id);
  try {
    // Holding the stock checks availability again. This early check avoids any write when an item is sold
    // out.
    purchase.requirePayable?.();
    requireChargeable(terms.totals);
  } catch (refusal) {
    await releaseCheckouts(shop, replaces);
    if (earlier) await purchase.release(earlier.id);
    throw refusal;
  }
  const id = await purchase.claim(newId());
  if (!id) return null;

  const openedAt = shop.now();
  const shorter = products.flatMap(({ holdMinutes }) => (holdMinutes ? openedAt + holdMinutes * MINUTE : []));
  const checkout = await shop.store.create(documents.checkout(id), {
    ...terms,
    id,
    browserId,
    openedAt,
    replaces,
    entered: null,
    expiresAt: Math.min(endsAt, openedAt + shop.config.holdSeconds * 1000, ...shorter),
    customer: null,
    delivery: DEFAULT_DELIVERY,
    attempts: {},
    attemptId: null,
    paymentId: null,
    taxCalculations: [],
    declines: [],
    limits: limitsOf(products),
    cancelled: false,
    sold: null,
  });
  shop.defer('checkout.expiry', scheduleCheckoutExpiry(shop, checkout));
  return !checkout.cancelled && hasSameTerms(checkout, terms) ? checkout : null;
}

/**
 * Releases the checkout's hold if the checkout has been cancelled. Another tab may have cancelled it just
 * before the hold was written, when there was nothing to release yet.
 */
async function releaseIfCancelled(shop: Shop, checkoutId: string): Promise<void> {
  if ((await readCheckout(shop, checkoutId))?.cancelled) await releaseCheckouts(shop, [checkoutId]);
}
