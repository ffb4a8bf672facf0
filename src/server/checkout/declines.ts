import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { cancelCheckout } from './cancel.ts';

/** A shopper runs out of cards before this. Someone testing stolen ones must then pass the rate limit again. */
const MOST_DECLINES = 8;

export async function countDecline(shop: Shop, paymentId: string, eventId: string): Promise<void> {
  const payment = await shop.payments.get(paymentId);
  if (payment?.state !== 'open' || !payment.checkoutId) return;
  const checkout = await shop.store.update(documents.checkout(payment.checkoutId), (stored) =>
    stored && !stored.declines.includes(eventId)
      ? { ...stored, declines: [...stored.declines, eventId] }
      : stored,
  );
  if (checkout && checkout.declines.length >= MOST_DECLINES) await cancelCheckout(shop, checkout.id);
}
