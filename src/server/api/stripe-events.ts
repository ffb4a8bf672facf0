import type Stripe from 'stripe';
import type { Order } from '../../domain/orders/order.stored.ts';
import { countDecline } from '../checkout/declines.ts';
import { finalize } from '../checkout/finalize.ts';
import { catchUpWithStripe } from '../fulfilment/stripe-news.ts';
import type { Shop } from '../shop.ts';

/** Events repeat and come in any order, so one only says which payment to look at afresh. */
export async function receiveEvent(shop: Shop, event: Stripe.Event): Promise<void> {
  switch (event.type) {
    case 'payment_intent.succeeded':
      await orderOf(shop, event.data.object.id);
      return;
    case 'payment_intent.payment_failed':
      return countDecline(shop, event.data.object.id, event.id);
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed':
    case 'charge.refunded':
    case 'charge.dispute.created':
    case 'charge.dispute.closed': {
      const { payment_intent } = event.data.object;
      const order = typeof payment_intent === 'string' ? await orderOf(shop, payment_intent) : null;
      if (order) await catchUpWithStripe(shop, order);
      return;
    }
    default:
      return;
  }
}

/** Made now if need be: a refund's event can overtake its payment's. */
async function orderOf(shop: Shop, paymentId: string): Promise<Order | null> {
  const payment = await shop.payments.get(paymentId);
  return payment && finalize(shop, payment);
}
