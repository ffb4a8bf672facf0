import { hasLapsed, releaseHolds } from '../../domain/stock/stock.ts';
import { doChores } from '../platform/chores.ts';
import type { Shop } from '../shop.ts';
import { changeStock, readStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { cancelPayment } from './cancel.ts';
import { finalize } from './finalize.ts';

/** Finishes half-done orders, settles lapsed holds, and finds the payments whose webhook was lost. */
export async function sweepCheckouts(shop: Shop, signal: AbortSignal): Promise<void> {
  const { holds, soldHolds } = await readStock(shop);
  const unfinished = soldHolds.filter(({ finishedAt }) => finishedAt === null);
  const cancelled: string[] = [];

  // Money that was certainly taken comes first; the holds are oldest first already.
  const chores = [...unfinished, ...holds].map((entry) => async () => {
    const { checkoutId } = entry;
    if (!('expiresAt' in entry && hasLapsed(entry, shop.now()))) return finalizeIfPaid(shop, checkoutId);
    if ((await cancelPayment(shop, checkoutId)) === 'cancelled') cancelled.push(checkoutId);
  });
  await doChores('housekeeping.checkout', chores, signal);
  if (cancelled.length > 0) await changeStock(shop, (stock) => releaseHolds(stock, cancelled));
}

async function finalizeIfPaid(shop: Shop, checkoutId: string): Promise<void> {
  const checkout = await shop.store.read(documents.checkout(checkoutId));
  const payment = checkout?.paymentId ? await shop.payments.get(checkout.paymentId) : null;
  if (payment) await finalize(shop, payment);
}
