import type Stripe from 'stripe';
import { docs } from '../docs.ts';
import type { Shop } from '../shop.ts';
import { finalize } from './finalize.ts';
import { retire } from './retire.ts';

/** A shopper runs out of cards before this. Someone testing stolen ones must then pass the rate limit again. */
const MOST_DECLINES = 8;

/** Events repeat and come in any order, so one only says which payment to look at afresh. */
export async function receiveEvent(shop: Shop, event: Stripe.Event): Promise<void> {
  if (event.type === 'payment_intent.succeeded') {
    const payment = await shop.payments.get(event.data.object.id);
    if (payment) await finalize(shop, payment);
  }
  if (event.type === 'payment_intent.payment_failed')
    await countDecline(shop, event.data.object.id, event.id);
}

async function countDecline(shop: Shop, paymentId: string, eventId: string): Promise<void> {
  const payment = await shop.payments.get(paymentId);
  if (payment?.state !== 'open' || !payment.checkoutId) return;
  const checkout = await shop.store.update(docs.checkout(payment.checkoutId), (stored) =>
    stored && !stored.declines.includes(eventId)
      ? { ...stored, declines: [...stored.declines, eventId] }
      : stored,
  );
  if (checkout && checkout.declines.length >= MOST_DECLINES) await retire(shop, checkout.id);
}
