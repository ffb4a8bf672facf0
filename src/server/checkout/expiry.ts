import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { DAY } from '../../domain/dates.ts';
import type { Job } from '../jobs/job-keys.ts';
import { scheduleJob } from '../jobs/queue.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { cancelIfLapsed } from './cancel.ts';
import { recordPurchase } from './limit-ledger.ts';

/** How long an unpaid checkout is stored after it was opened. */
const KEPT_FOR = 30 * DAY;
const SCANNED_PER_RUN = 1000;

export async function scheduleCheckoutExpiry(shop: Shop, { id, openedAt }: Checkout): Promise<void> {
  await scheduleJob(shop, 'checkout', id, openedAt + KEPT_FOR);
}

/**
 * Handles a queued `checkout` job by deleting an old unpaid checkout. Returns when to try again, or null when
 * done. A paid checkout is kept, because later Stripe events find their order through it.
 */
export async function expireCheckout(shop: Shop, { subject: id }: Job): Promise<number | null> {
  const doc = documents.checkout(id);
  const checkout = await shop.store.read(doc);
  // Record a paid checkout in the ledger behind per-customer limits. It is missing there if an earlier release of
  // the shop sold it, or if the request that sold it was cut off.
  if (checkout?.sold) await recordPurchase(shop, checkout);
  if (!checkout || checkout.sold) return null;
  if (checkout.openedAt + KEPT_FOR > shop.now()) return checkout.openedAt + KEPT_FOR;
  const mayBePaid = checkout.paymentId !== null && !checkout.cancelled;
  if (mayBePaid && (await cancelIfLapsed(shop, id))) return shop.now() + DAY;

  // Remove the checkout's id from its bag or quote, which would otherwise reuse the id for its next checkout.
  const detachCheckout = <Owner extends { checkoutId: string | null }>(owner: Owner | null): Owner | null =>
    owner?.checkoutId === id ? { ...owner, checkoutId: null } : owner;
  if (checkout.quoteSerial) await shop.store.update(documents.quote(checkout.quoteSerial), detachCheckout);
  else await shop.store.update(documents.bag(checkout.browserId), detachCheckout);
  await shop.store.delete(doc.key);
  return null;
}

/**
 * Handles a queued `checkout-scan` job. Releases 1 and 2 of the shop stored checkouts without an expiry job,
 * so this schedules one for every checkout, a batch in each run.
 */
export async function scanCheckouts(shop: Shop, { subject: lastScannedId }: Job): Promise<null> {
  const left = (await idsIn(shop.store, documents.checkout)).filter((id) => id > lastScannedId);
  const batch = left.slice(0, SCANNED_PER_RUN);
  // The due time is part of a job's key. It is always 0 here, so two concurrent scans write the same keys and
  // create no duplicate jobs.
  await inBatches(batch, (id) => scheduleJob(shop, 'checkout', id, 0), 20);
  if (left.length > batch.length) await scheduleJob(shop, 'checkout-scan', batch.at(-1) ?? lastScannedId, 0);
  return null;
}
