import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { dealOf, withoutDeals } from '../../domain/checkout/deals.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import { paidDirectly } from '../platform/direct-payments.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { finalize } from './finalize.ts';

/**
 * Returns the order for the checkout's success page, creating it if needed. Reaching that page proves
 * nothing, so the payment is checked with Stripe, and only the browser that paid gets the order. An order
 * that costs nothing is also placed here.
 */
export async function confirmPayment(shop: Shop, browserId: string, paymentId: string): Promise<Order> {
  const named = await shop.payments.get(paymentId);
  const found = named?.checkoutId ? await shop.store.read(documents.checkout(named.checkoutId)) : null;
  if (!named || found?.browserId !== browserId) noSuchPayment();
  const own =
    named.id === found.paymentId ? named : await shop.payments.get(found.paymentId ?? noSuchPayment());
  const payment = (await placeIfFree(shop, found)) ?? own;
  if (payment?.state === 'processing')
    throw new Refusal('busy', 'Your payment is still being processed.', { retryAfterSeconds: 2 });
  const order = payment && (await finalize(shop, payment));
  if (!order)
    throw new Refusal('not_paid', 'This payment did not go through, and you have not been charged.');
  return order;
}

/**
 * If the checkout's last saved total is zero, cancels any card payment and records the checkout as paid for
 * free. Returns the free payment, or the earlier payment if that could not be replaced. Returns null if the
 * checkout is not free or no longer open.
 */
async function placeIfFree(shop: Shop, checkout: Checkout): Promise<Payment | null> {
  const { id, paymentId, lastDeal } = checkout;
  const deal = dealOf(checkout, lastDeal);
  if (
    !paymentId ||
    !lastDeal ||
    deal.totals.total > 0 ||
    checkout.cancelled ||
    hasLapsed(checkout, shop.now())
  )
    return null;
  const earlier = await shop.payments.cancel(paymentId);
  if (earlier?.state !== 'cancelled') return earlier;
  const free = paidDirectly('free', id, 0);
  const placed = await shop.store.update(documents.checkout(id), (stored) => {
    const current = stored ?? noSuchPayment();
    if (current.cancelled || current.paymentId !== paymentId) return current;
    return { ...withoutDeals(current), ...deal, paymentId: free.id };
  });
  return placed.paymentId === free.id ? free : earlier;
}

export function noSuchPayment(): never {
  throw new Refusal('not_found', 'We found no such payment from this browser.');
}
