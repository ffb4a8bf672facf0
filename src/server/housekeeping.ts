import { hasLapsed } from '../domain/stock.ts';
import { finalize } from './checkout/finalize.ts';
import { retire } from './checkout/retire.ts';
import { docs, idsIn } from './docs.ts';
import { tellWaitlist } from './stock/waitlist.ts';
import { deliver } from './mail/outbox.ts';
import { attempt } from './platform/log.ts';
import type { Shop } from './shop.ts';
import { readStock } from './stock/stock.ts';

/** Finishes what requests left undone. */
export async function keepHouse(shop: Shop): Promise<void> {
  const { holds, sales } = await readStock(shop);
  for (const { checkoutId } of sales.filter(({ finishedAt }) => finishedAt === null)) {
    await attempt('housekeeping.sale', finalizeIfPaid(shop, checkoutId));
  }
  for (const hold of holds) {
    const settle = hasLapsed(hold, shop.now()) ? retire : finalizeIfPaid;
    await attempt('housekeeping.hold', settle(shop, hold.checkoutId));
  }
  await tellWaitlist(shop);
  for (const id of await idsIn(shop.store, docs.outbox))
    await attempt('housekeeping.mail', deliver(shop, id));
}

async function finalizeIfPaid(shop: Shop, checkoutId: string): Promise<void> {
  const checkout = await shop.store.read(docs.checkout(checkoutId));
  const payment = checkout?.paymentId ? await shop.payments.get(checkout.paymentId) : null;
  if (payment) await finalize(shop, payment);
}
