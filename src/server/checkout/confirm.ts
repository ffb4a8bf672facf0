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
 * For the success page. Arriving there proves nothing: Stripe is asked, and only for the browser that paid.
 * An order that costs nothing is placed here.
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

/** If its last details came to nothing, cancels any card payment and then records it as paid. Gives the payment as it then is. */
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
