import { detailsOf, settledBy } from '../../domain/checkout/attempts.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { amountDue } from '../../domain/pricing/amount-due.ts';
import { Refusal } from '../../domain/refusal.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import { paidDirectly } from '../platform/direct-payments.ts';
import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { finalizeCheckout, readForSale } from './finalize.ts';
import { completeFromStripe } from './from-stripe.ts';

/**
 * Returns the order for the checkout's success page, creating it if needed. Reaching that page proves
 * nothing, so the payment is checked with Stripe, and only the browser that paid gets the order. An order
 * that costs nothing is also placed here.
 */
export async function confirmPayment(shop: Shop, browserId: string, paymentId: string): Promise<Order> {
  const named = await shop.payments.get(paymentId);
  const stored = named?.checkoutId ? await readForSale(shop, named.checkoutId) : null;
  const found = named?.state === 'paid' ? await completeFromStripe(shop, stored, named) : stored;
  if (!named || found?.browserId !== browserId) noSuchPayment();
  if (named.state === 'processing')
    throw new Refusal('busy', 'Your payment is still being processed.', { retryAfterSeconds: 2 });

  const { checkout, payment } =
    named.kind === 'free' ? await placeFreeOrder(shop, found, named) : { checkout: found, payment: named };
  const order =
    payment.state === 'paid' && (await finalizeCheckout(shop, checkout, payment, { isShopperWaiting: true }));
  return order || notPaid();
}

/**
 * Marks a checkout with nothing left to pay as paid. Refuses unless `placeholder` is still the checkout's current payment, the
 * checkout is neither cancelled nor expired, and the buyer's details are known.
 */
async function placeFreeOrder(
  shop: Shop,
  found: Checkout,
  placeholder: Payment,
): Promise<{ checkout: Checkout; payment: Payment }> {
  const payment = paidDirectly('free', found.id, 0);
  const checkout = await shop.store.update(documents.checkout(found.id), (stored) => {
    const current = stored ?? noSuchPayment();
    if (current.paymentId === payment.id) return current;
    const isPayable =
      current.paymentId === placeholder.id && !current.cancelled && !hasLapsed(current, shop.now());
    const { customer, totals } = detailsOf(current, current.attemptId);
    if (!isPayable || !customer || amountDue(totals) > 0) notPaid();
    return settledBy(current, current.attemptId, payment.id);
  });
  return { checkout, payment };
}

function notPaid(): never {
  throw new Refusal('not_paid', 'This payment did not go through, and you have not been charged.');
}

export function noSuchPayment(): never {
  throw new Refusal('not_found', 'We found no such payment from this browser.');
}
