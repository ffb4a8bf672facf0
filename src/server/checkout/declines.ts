import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { cancelCheckout } from './cancel.ts';

/** A shopper runs out of cards before this. Someone testing stolen ones must then pass the rate limit again. */
export const MAX_DECLINES = 8;

export async function countDecline(shop: Shop, payment: Payment, eventId: string): Promise<void> {
  if (payment.state !== 'open' || !payment.checkoutId) return;
  const checkout = await shop.store.update(documents.checkout(payment.checkoutId), (stored) =>
    stored && !stored.declines.includes(eventId)
      ? { ...stored, declines: [...stored.declines, eventId] }
      : stored,
  );
  if (checkout && checkout.declines.length >= MAX_DECLINES) await cancelCheckout(shop, checkout.id);
}
