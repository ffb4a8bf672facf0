import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { releaseHolds } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { changeStock } from '../stock/stock.ts';
import { docs } from '../storage/documents.ts';
import { finalize } from './finalize.ts';

type Outcome = 'closed' | 'paid' | 'processing';

/** Ends a checkout: cancels its payment and only then frees its units, or makes the order if it was paid. */
export async function retire(shop: Shop, checkoutId: string): Promise<Outcome> {
  const outcome = await close(shop, checkoutId);
  if (outcome === 'closed') await changeStock(shop, (stock) => releaseHolds(stock, [checkoutId]));
  return outcome;
}

/** As `retire`, but leaves the hold for the caller to release, perhaps with others in one write. */
export async function close(shop: Shop, checkoutId: string): Promise<Outcome> {
  const checkout = await closeIfUnpayable(shop, checkoutId);
  if (!checkout?.paymentId || checkout.closed) return 'closed';

  const payment = await shop.payments.cancel(checkout.paymentId);
  if (payment?.state === 'paid') {
    await finalize(shop, payment);
    return 'paid';
  }
  if (payment && payment.state !== 'cancelled') return 'processing';
  await shop.store.update(docs.checkout(checkoutId), (stored) => stored && closed(stored));
  return 'closed';
}

/** A checkout with no recorded payment has shown no secret to anyone, and once closed it never will. */
export function closeIfUnpayable(shop: Shop, checkoutId: string): Promise<Checkout | null> {
  return shop.store.update(docs.checkout(checkoutId), (stored) =>
    stored && !stored.paymentId ? closed(stored) : stored,
  );
}

function closed(checkout: Checkout): Checkout {
  return checkout.closed ? checkout : { ...checkout, closed: true, customer: null };
}
