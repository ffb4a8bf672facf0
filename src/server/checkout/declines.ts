import type { Payment } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { cancelCheckout } from './cancel.ts';

/**
 * A checkout is cancelled after this many declined cards. A real shopper runs out of cards sooner, and
 * someone testing stolen cards must open a new checkout, which is rate limited.
 */
const MAX_DECLINES = 8;

export async function countDecline(shop: Shop, payment: Payment, eventId: string): Promise<void> {
  if (payment.state !== 'open' || !payment.checkoutId) return;
  const checkout = await shop.store.update(documents.checkout(payment.checkoutId), (stored) =>
    stored && !stored.declines.includes(eventId)
      ? { ...stored, declines: [...stored.declines, eventId] }
      : stored,
  );
  if (checkout && checkout.declines.length >= MAX_DECLINES) await cancelCheckout(shop, checkout.id);
}
