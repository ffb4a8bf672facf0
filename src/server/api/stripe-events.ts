import type { Order } from '../../domain/orders/order.stored.ts';
import { countDecline } from '../checkout/declines.ts';
import { finalize } from '../checkout/finalize.ts';
import { syncOrderWithStripe } from '../fulfilment/stripe-sync.ts';
import type { PaymentEvent } from '../platform/payment-event.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';

/** Events repeat and come in any order, so one only says which payment to look at afresh. */
export async function receiveEvent(shop: Shop, event: PaymentEvent): Promise<void> {
  switch (event.type) {
    case 'payment_intent.succeeded':
      await orderOf(shop, event);
      return;
    case 'payment_intent.payment_failed': {
      const payment = await paymentOf(shop, event);
      if (payment) await countDecline(shop, payment, event.id);
      return;
    }
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed':
    case 'charge.refunded':
    case 'charge.dispute.created':
    case 'charge.dispute.updated':
    case 'charge.dispute.closed': {
      const order = await orderOf(shop, event);
      if (order) await syncOrderWithStripe(shop, order);
      return;
    }
    default:
      return;
  }
}

/** Made now if need be: a refund's event can overtake its payment's. */
async function orderOf(shop: Shop, event: PaymentEvent): Promise<Order | null> {
  const payment = await paymentOf(shop, event);
  return payment && finalize(shop, payment);
}

async function paymentOf(shop: Shop, event: PaymentEvent): Promise<Payment | null> {
  const id = await event.paymentId();
  return id ? shop.payments.get(id) : null;
}
