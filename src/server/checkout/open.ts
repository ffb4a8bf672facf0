import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { MAX_DEALS } from '../../domain/checkout/deals.ts';
import { MINUTE } from '../../domain/dates.ts';
import type { Cents } from '../../domain/money.ts';
import { DEFAULT_DELIVERY } from '../../domain/pricing/delivery.ts';
import { requireChargeable } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import { nothingToPayYet } from '../platform/direct-payments.ts';
import { newId } from '../platform/ids.ts';
import { logIfFails } from '../platform/log.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { releaseCheckouts } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { busyRefusal } from '../storage/store.ts';
import { cancelAndFreePurchase, cancelIfNoPayment, isAbandoned } from './cancel.ts';
import { scheduleCheckoutExpiry } from './expiry.ts';
import { holdStock } from './hold.ts';
import { limitsOf } from './limit-ledger.ts';
import { hasSameTerms, type Purchase } from './purchase.ts';

export interface Shopper {
  browserId: string;
  /** A hash of the shopper's network address, used to limit how many holds one network has. */
  client: string;
}

export interface OpenCheckout<P extends Purchase> {
  checkout: Checkout;
  payment: Payment;
  purchase: P;
}

/**
 * The most attempts to open a checkout. Each either succeeds or clears one obstacle, such as an outdated
 * checkout.
 */
const MAX_ROUNDS = 5;

/**
 * Opens a checkout for a bag or quote, with its stock held and a payment ready. Returns the existing checkout
 * if that still matches. `read` loads the purchase afresh for each attempt.
 */
export async function openCheckout<P extends Purchase>(
  shop: Shop,
  shopper: Shopper,
  read: () => Promise<P>,
): Promise<OpenCheckout<P>> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const purchase = await read();
    const checkout = await checkoutFor(shop, shopper, purchase);
    const payment = checkout && (await paymentFor(shop, shopper, checkout, purchase));
    if (checkout && payment) return { checkout, payment, purchase };
  }
  throw busyRefusal();
}

async function checkoutFor(shop: Shop, { browserId }: Shopper, purchase: Purchase): Promise<Checkout | null> {
  const { terms, endsAt = Infinity } = purchase;
  const known = purchase.checkoutId ? await shop.store.read(documents.checkout(purchase.checkoutId)) : null;
  if (known) {
    if (isCurrent(known, shop.now()) && hasSameTerms(known, terms)) {
      purchase.requireAllowed?.();
      return known;
    }
    await cancelAndFreePurchase(shop, known.id, purchase);
    return null;
  }

  // Holding the stock checks availability again. This early check avoids any write when an item is sold out.
  purchase.requirePayable?.();
  requireChargeable(terms.totals);
  const id = await purchase.claim(newId());
  if (!id) return null;

  const openedAt = shop.now();
  const shorter =
    purchase.products?.flatMap(({ holdMinutes }) => (holdMinutes ? openedAt + holdMinutes * MINUTE : [])) ??
    [];
  const expiresAt = Math.min(endsAt, openedAt + shop.config.holdSeconds * 1000, ...shorter);
  const fresh = {
    ...terms,
    id,
    browserId,
    openedAt,
    entered: null,
    expiresAt,
    customer: null,
    delivery: DEFAULT_DELIVERY,
    deals: {},
    lastDeal: null,
    paymentId: null,
    declines: [],
    limits: limitsOf(purchase.products),
    cancelled: false,
    sold: null,
  };
  const [checkout] = await Promise.all([
    shop.store.create(documents.checkout(id), fresh),
    logIfFails('checkout.expiry', scheduleCheckoutExpiry(shop, fresh)),
  ]);
  return !checkout.cancelled && hasSameTerms(checkout, terms) ? checkout : null;
}

function isCurrent(checkout: Checkout, now: number): boolean {
  return (
    !isAbandoned(checkout, now) && !hasLapsed(checkout, now) && Object.keys(checkout.deals).length < MAX_DEALS
  );
}

async function paymentFor(
  shop: Shop,
  { client }: Shopper,
  checkout: Checkout,
  purchase: Purchase,
): Promise<Payment | null> {
  if (!checkout.paymentId) {
    await holdStock(shop, checkout, client, purchase.products ?? []);
    return startPayment(shop, checkout);
  }
  const payment = await shop.payments.get(checkout.paymentId);
  if (payment?.state === 'open') return payment;
  await cancelAndFreePurchase(shop, checkout.id, purchase);
  return null;
}

/**
 * Creates the payment and records its id on the checkout. The payment, with its client secret, is returned
 * only after that, so the shop can find every payment that a shopper is able to pay.
 */
async function startPayment(shop: Shop, { id, totals }: Checkout): Promise<Payment | null> {
  const release = (): Promise<unknown> => releaseCheckouts(shop, [id]);
  let payment: Payment;
  try {
    payment = totals.total === 0 ? nothingToPayYet(id) : await createPayment(shop, id, totals.total);
  } catch (error) {
    // On a temporary failure, keep the stock hold: the page will retry, and the shopper must not lose the
    // units.
    if (error instanceof Refusal && error.code === 'busy') throw error;
    // The checkout's id is the idempotency key, so Stripe would repeat this failure on every retry. Cancel
    // the checkout, and release its units for other shoppers.
    const abandoned = cancelIfNoPayment(shop, id).then((checkout) =>
      checkout?.cancelled ? release() : null,
    );
    await logIfFails('checkout.abandon', abandoned);
    throw error;
  }

  const recorded = await shop.store.update(documents.checkout(id), (stored) =>
    stored && !stored.cancelled && !stored.paymentId ? { ...stored, paymentId: payment.id } : stored,
  );
  if (recorded && !recorded.cancelled) return recorded.paymentId === payment.id ? payment : null;
  await release();
  return null;
}

export function createPayment(shop: Shop, checkoutId: string, amount: Cents): Promise<Payment> {
  return shop.payments.create(checkoutId, amount, `${shop.settings.name} order`);
}
