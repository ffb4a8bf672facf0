import type { Order } from '../../domain/orders/order.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { finalize } from './finalize.ts';

/** For the success page. Arriving there proves nothing: Stripe is asked, and only for the browser that paid. */
export async function confirmPayment(shop: Shop, browserId: string, paymentId: string): Promise<Order> {
  const payment = await shop.payments.get(paymentId);
  const checkout = payment?.checkoutId ? await shop.store.read(documents.checkout(payment.checkoutId)) : null;
  if (!payment || checkout?.browserId !== browserId) noSuchPayment();
  if (payment.state === 'processing') {
    throw new Refusal('busy', 'Your payment is still being processed.', { retryAfterSeconds: 2 });
  }
  const order = await finalize(shop, payment);
  if (!order)
    throw new Refusal('not_paid', 'This payment did not go through, and you have not been charged.');
  return order;
}

export function noSuchPayment(): never {
  throw new Refusal('not_found', 'We found no such payment from this browser.');
}
