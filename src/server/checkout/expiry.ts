import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { DAY } from '../../domain/dates.ts';
import type { Job } from '../jobs/job-keys.ts';
import { scheduleJob } from '../jobs/queue.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { cancelIfLapsed } from './cancel.ts';

/** How long an unpaid checkout is stored after it was opened. */
const KEPT_FOR = 30 * DAY;
const SCANNED_PER_RUN = 1000;

export async function scheduleCheckoutExpiry(shop: Shop, { id, openedAt }: Checkout): Promise<void> {
  await scheduleJob(shop, 'checkout', id, openedAt + KEPT_FOR);
}

/** The handler of a checkout job. A paid checkout stays, because Stripe's later events find its order through it. */
export async function expireCheckout(shop: Shop, { subject: id }: Job): Promise<number | null> {
  const doc = documents.checkout(id);
  const checkout = await shop.store.read(doc);
  if (!checkout || checkout.sold) return null;
  if (checkout.openedAt + KEPT_FOR > shop.now()) return checkout.openedAt + KEPT_FOR;
  const mayBePaid = checkout.paymentId !== null && !checkout.cancelled;
  if (mayBePaid && (await cancelIfLapsed(shop, id))) return shop.now() + DAY;

  // A bag or quote that still named the checkout would open its next one under the same id.
  const forget = <Owner extends { checkoutId: string | null }>(owner: Owner | null): Owner | null =>
    owner?.checkoutId === id ? { ...owner, checkoutId: null } : owner;
  if (checkout.quoteSerial) await shop.store.update(documents.quote(checkout.quoteSerial), forget);
  else await shop.store.update(documents.bag(checkout.browserId), forget);
  await shop.store.delete(doc.key);
  return null;
}

/** The handler of a checkout-scan job. It gives the checkouts of releases 1 and 2 their jobs, a batch in each run. */
export async function scanCheckouts(shop: Shop, { subject: reached }: Job): Promise<null> {
  const left = (await idsIn(shop.store, documents.checkout)).filter((id) => id > reached);
  const batch = left.slice(0, SCANNED_PER_RUN);
  // With a fixed due time, two scans at once schedule the same jobs.
  await inBatches(batch, (id) => scheduleJob(shop, 'checkout', id, 0), 20);
  if (left.length > batch.length) await scheduleJob(shop, 'checkout-scan', batch.at(-1) ?? reached, 0);
  return null;
}
