import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { withoutDeals } from '../../domain/checkout/deals.ts';
import { Refusal } from '../../domain/refusal.ts';
import { releaseHolds } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { changeStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { finalize } from './finalize.ts';
import type { Purchase } from './purchase.ts';

type Outcome = 'cancelled' | 'paid' | 'processing';

/** Cancels a checkout's payment and only then frees its units. If it was paid after all, it makes the order. */
export async function cancelCheckout(shop: Shop, checkoutId: string): Promise<Outcome> {
  const outcome = await cancelPayment(shop, checkoutId);
  if (outcome === 'cancelled') await changeStock(shop, (stock) => releaseHolds(stock, [checkoutId]));
  return outcome;
}

/** As `cancelCheckout`, but leaves the hold for the caller to release, perhaps with others in one write. */
export async function cancelPayment(shop: Shop, checkoutId: string): Promise<Outcome> {
  const checkout = await cancelIfNoPayment(shop, checkoutId);
  if (!checkout?.paymentId || checkout.cancelled) return 'cancelled';

  const payment = await shop.payments.cancel(checkout.paymentId);
  if (payment?.state === 'paid') {
    await finalize(shop, payment);
    return 'paid';
  }
  if (payment && payment.state !== 'cancelled') return 'processing';
  const latest = await shop.store.update(documents.checkout(checkoutId), (stored) =>
    stored?.paymentId === checkout.paymentId ? asCancelled(stored) : stored,
  );
  // Meanwhile it was placed for nothing, or it got a card payment.
  return latest && !latest.cancelled ? cancelPayment(shop, checkoutId) : 'cancelled';
}

/** A checkout with no recorded payment has shown no secret to anyone, and once cancelled it never will. */
export function cancelIfNoPayment(shop: Shop, checkoutId: string): Promise<Checkout | null> {
  return shop.store.update(documents.checkout(checkoutId), (stored) =>
    stored && !stored.paymentId ? asCancelled(stored) : stored,
  );
}

function asCancelled(checkout: Checkout): Checkout {
  // Nobody's details stay in a checkout that came to nothing.
  const wholesale = checkout.wholesale && { ...checkout.wholesale, phone: '', instructions: '' };
  return checkout.cancelled
    ? checkout
    : { ...withoutDeals(checkout), cancelled: true, customer: null, wholesale };
}

/** Cancels a checkout that no longer fits its purchase, and frees the purchase for another. Refuses if it was paid. */
export async function cancelAndFreePurchase(
  shop: Shop,
  checkoutId: string,
  purchase: Purchase,
): Promise<void> {
  const outcome = await cancelCheckout(shop, checkoutId);
  if (outcome === 'paid') {
    const details = { paymentIntentId: (await shop.store.read(documents.checkout(checkoutId)))?.paymentId };
    throw new Refusal('already_paid', 'An earlier payment went through, and its order is confirmed.', {
      details,
    });
  }
  if (outcome === 'processing') {
    throw new Refusal('busy', 'An earlier payment is still being processed.', { retryAfterSeconds: 3 });
  }
  await purchase.release(checkoutId);
}
